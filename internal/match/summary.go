package match

import (
	"encoding/json"

	"gridcade/games"
	"gridcade/games/replay"
	"gridcade/internal/jsonobject"
)

// Summarize plays a recording to its end and returns the last state as one JSON object.
func (r *Rules) Summarize(file replay.File) (json.RawMessage, error) {
	t, err := NewTimeline(r, file)
	if err != nil {
		return nil, err
	}
	t.RunTo(file.Ticks)
	return t.Summary()
}

// Summary returns the present state as one JSON object: what every game reports,
// then the game's own fields.
func (t *Timeline) Summary() (json.RawMessage, error) {
	s := t.now
	summary := struct {
		Game   games.ID          `json:"game"`
		Ticks  int               `json:"ticks"`
		Status games.Status      `json:"status"`
		Winner *int              `json:"winner"`
		Seats  []json.RawMessage `json:"seats"`
	}{Game: t.rules.ID, Ticks: s.ticks, Seats: make([]json.RawMessage, s.seats)}
	if s.over {
		summary.Status, summary.Winner = games.Over, new(s.Winner())
	}
	for seat := range s.seats {
		var err error
		if summary.Seats[seat], err = t.seatSummary(seat); err != nil {
			return nil, err
		}
	}
	return jsonobject.Join(summary, s.engine)
}

func (t *Timeline) seatSummary(seat int) (json.RawMessage, error) {
	common := struct {
		Name string `json:"name"`
		Out  *int   `json:"out"`
	}{Name: t.setup.Seats[seat].Name}
	if ticks, out := t.now.OutAt(seat); out {
		common.Out = &ticks
	}
	own, err := t.now.engine.MarshalSeat(seat)
	if err != nil {
		return nil, err
	}
	return jsonobject.Join(common, own)
}
