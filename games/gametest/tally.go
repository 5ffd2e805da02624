// Package gametest helps to test games, and the code that all games share.
package gametest

import (
	"encoding/json"
	"fmt"

	"gridcade/games"
)

// Tally is the smallest of games. A point is scored by Add, and in every tick
// between Grip and LetGo; Quit loses, and reaching the goal wins.
type Tally struct {
	Points, Goal int
	Gripped      bool
	quit         bool
}

// TallyOptions are the options of Tally.
type TallyOptions struct {
	Goal int `json:"goal"`
}

// The actions of Tally.
const (
	Add games.Action = iota
	Grip
	LetGo
	Quit
)

// TallyRules describes Tally.
var TallyRules = games.Rules[TallyOptions, *Tally]{
	ID:       "tally",
	Actions:  []string{Add: "add", Grip: "+grip", LetGo: "-grip", Quit: "quit"},
	Defaults: TallyOptions{Goal: 10_000},
	New: func(_ games.Seed, options TallyOptions) (*Tally, error) {
		if options.Goal < 1 {
			return nil, fmt.Errorf("goal %d is below 1", options.Goal)
		}
		return &Tally{Goal: options.Goal}, nil
	},
}

// Apply implements games.Engine.
func (t *Tally) Apply(action games.Action) {
	switch action {
	case Add:
		t.Points++
	case Grip, LetGo:
		t.Gripped = action == Grip
	case Quit:
		t.quit = true
	}
}

// Tick implements games.Engine.
func (t *Tally) Tick() {
	if t.Gripped {
		t.Points++
	}
}

// Status implements games.Engine.
func (t *Tally) Status() games.Status {
	switch {
	case t.Points >= t.Goal:
		return games.Won
	case t.quit:
		return games.Over
	}
	return games.Playing
}

// Score implements games.Engine.
func (t *Tally) Score() float64 { return float64(t.Points) }

// MarshalJSON implements games.Engine.
func (t *Tally) MarshalJSON() ([]byte, error) {
	return json.Marshal(map[string]bool{"gripped": t.Gripped})
}
