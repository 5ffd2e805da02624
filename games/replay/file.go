// Package replay reads and writes recorded games as JSON. It also records solo
// games and plays them back.
package replay

import (
	"encoding/json"
	"fmt"
	"time"

	"gridcade/games"
	"gridcade/internal/phrase"
)

// The versions of the file format, and its limits.
const (
	Format      = 1 // a solo game
	MatchFormat = 2
	MaxBytes    = 32 << 20
	MaxTicks    = 24 * 60 * 60 * games.TicksPerSecond
)

// File is everything that decides a game.
type File struct {
	Format  int             `json:"format"`
	Game    games.ID        `json:"game"`
	Seed    games.Seed      `json:"seed"`
	Options json.RawMessage `json:"options"`
	Ticks   int             `json:"ticks"`
	Seats   []Seat          `json:"seats,omitempty"` // of a match
	// Name and At say who played and when. They decide nothing, and may be missing.
	Name   string    `json:"name,omitempty"`
	At     time.Time `json:"at,omitzero"`
	Inputs []Input   `json:"inputs"`

	// Ignored names the fields that were read and mean nothing, which may be slips.
	Ignored []string `json:"-"`
}

// Encode returns the file as one line of JSON.
func (f File) Encode() ([]byte, error) {
	if f.IsMatch() {
		return f.encodeMatch()
	}
	if f.Inputs == nil {
		f.Inputs = []Input{}
	}
	data, err := json.Marshal(f)
	return append(data, '\n'), err
}

// Input is an action, by name, applied once Tick ticks have run.
type Input struct {
	Tick   int
	Action string
	Seat   int // in a match
}

// MarshalJSON writes the input as [tick, "action"].
func (in Input) MarshalJSON() ([]byte, error) {
	action, err := json.Marshal(in.Action)
	return fmt.Appendf(nil, "[%d,%s]", in.Tick, action), err
}

// UnmarshalJSON reads [tick, "action"].
func (in *Input) UnmarshalJSON(data []byte) error {
	var pair []json.RawMessage
	if json.Unmarshal(data, &pair) != nil || len(pair) != 2 || string(pair[0]) == "null" ||
		json.Unmarshal(pair[0], &in.Tick) != nil || json.Unmarshal(pair[1], &in.Action) != nil {
		return phrase.Errorf(`an input is not [tick, "action"] with a whole number of ticks`)
	}
	return nil
}
