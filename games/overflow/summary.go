package overflow

import (
	"encoding/json"

	"gridcade/games/overflow/terrain"
)

type faceJSON struct {
	Block  [3]int `json:"block"`
	Normal [3]int `json:"normal"`
}

func newFaceJSON(face terrain.Face) faceJSON {
	return faceJSON{Block: face.Block.Array(), Normal: face.Normal.Vec().Array()}
}

type itemJSON struct {
	Kind string `json:"kind"`
	faceJSON
	Value int `json:"value"`
}

// MarshalJSON writes the game's part of a replay summary.
func (g *Game) MarshalJSON() ([]byte, error) {
	body := make([]faceJSON, g.Segments())
	for i := range body {
		body[i] = newFaceJSON(g.Segment(i).Face)
	}
	items := make([]itemJSON, len(g.Items()))
	for i, item := range g.Items() {
		items[i] = itemJSON{Kind: item.Kind.String(), faceJSON: newFaceJSON(item.Face), Value: item.Value}
	}
	return json.Marshal(struct {
		Body         []faceJSON `json:"body"`
		Heading      [3]int     `json:"heading"`
		Length       int        `json:"length"`
		Moves        int        `json:"moves"`
		Speed        int        `json:"speed"`
		Invulnerable bool       `json:"invulnerable"`
		Items        []itemJSON `json:"items"`
	}{body, g.Segment(0).Heading.Vec().Array(), g.Length(), g.moves, g.Speed(), g.ShieldLeft() > 0, items})
}
