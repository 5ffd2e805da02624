package tbp

import (
	"cmp"
	"encoding/json"
	"slices"

	"gridcade/games/tetris"
	"gridcade/internal/phrase"
	"gridcade/internal/tetris/field"
)

// The messages of a program.
const (
	infoType       messageType = "info"
	readyType      messageType = "ready"
	errorType      messageType = "error"
	suggestionType messageType = "suggestion"
)

// reply is a message from the program, or why there will be no more.
type reply struct {
	kind   messageType
	offers []offer
	err    error
}

// offer is a suggested move. One that is off the board has the kind None.
type offer struct {
	spelling spelling
	move     field.Move
}

// spelling is a move as the protocol writes it.
type spelling struct {
	Location struct {
		Type        string `json:"type"`
		Orientation string `json:"orientation"`
		X           *int32 `json:"x"`
		Y           *int32 `json:"y"`
	} `json:"location"`
	Spin string `json:"spin"`
}

var (
	orientations = []string{"north", "east", "south", "west"}
	spins        = []string{tetris.NoSpin: "none", tetris.MiniSpin: "mini", tetris.FullSpin: "full"}
)

func parseReply(line []byte) reply {
	nonsense := func(why phrase.Message) reply {
		return reply{err: phrase.Errorf("the bot program wrote nonsense (%s): %.60q", why, line)}
	}
	// The type comes first, since a type that we do not know may have any fields.
	var head struct{ Type messageType }
	if json.Unmarshal(line, &head) != nil || head.Type == "" {
		return nonsense("not a JSON object with a type")
	}
	r := reply{kind: head.Type}
	switch head.Type {
	case errorType:
		var body struct{ Reason string }
		if json.Unmarshal(line, &body) != nil {
			return nonsense("a reason that is not text")
		}
		r.err = phrase.Errorf("the bot program refused to play: %.60q", cmp.Or(body.Reason, "no reason given"))
	case suggestionType:
		var body struct{ Moves []spelling }
		if json.Unmarshal(line, &body) != nil {
			return nonsense("not a list of moves")
		}
		for _, s := range body.Moves {
			s.Spin = cmp.Or(s.Spin, spins[tetris.NoSpin])
			move, known := s.move()
			if !known {
				return nonsense("a move without a known piece, orientation, place or spin")
			}
			r.offers = append(r.offers, offer{s, move})
		}
	}
	return r
}

func (s spelling) move() (m field.Move, known bool) {
	at := s.Location
	kind := tetris.I
	for kind <= tetris.Z && kind.String() != at.Type {
		kind++
	}
	turns, spin := slices.Index(orientations, at.Orientation), slices.Index(spins, s.Spin)
	if kind > tetris.Z || turns < 0 || spin < 0 || at.X == nil || at.Y == nil {
		return m, false
	}
	var cells [4]field.Cell
	for i, cell := range aboutCentre(kind) {
		for range turns {
			cell = field.Cell{X: cell.Y, Y: -cell.X}
		}
		cells[i] = field.Cell{X: cell.X + int(*at.X), Y: cell.Y + int(*at.Y)}
	}
	if piece, onBoard := field.Covering(kind, cells); onBoard {
		m = field.Move{Piece: piece, Spin: tetris.Spin(spin)}
	}
	return m, true
}

// aboutCentre returns a piece's cells as it faces north. The protocol's centre is in
// the lowest row: in the second column, or in an O's first.
func aboutCentre(kind tetris.Kind) [4]field.Cell {
	if kind == tetris.O {
		return field.Piece{Kind: kind}.Cells()
	}
	return field.Piece{Kind: kind, X: -1}.Cells()
}
