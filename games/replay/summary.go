package replay

import (
	"encoding/json"

	"gridcade/games"
	"gridcade/internal/jsonobject"
)

// Summarize plays a recording to its end and returns the last state as one JSON
// object: what every game reports, then the game's own fields.
func Summarize[O any, E games.Engine](rules games.Rules[O, E], file File) (json.RawMessage, error) {
	player, err := NewPlayer(rules, file)
	if err != nil {
		return nil, err
	}
	player.RunTo(file.Ticks)

	return jsonobject.Join(struct {
		Game   games.ID     `json:"game"`
		Ticks  int          `json:"ticks"`
		Status games.Status `json:"status"`
		Score  float64      `json:"score"`
	}{rules.ID, player.ticks, player.engine.Status(), player.engine.Score()}, player.engine)
}
