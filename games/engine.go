// Package games defines what every game's rules have in common. A game is a
// deterministic state machine: its options, seed and actions decide everything.
package games

import (
	"encoding/json"
	"time"
)

// TicksPerSecond is the rate of every game's clock.
const TicksPerSecond = 60

// Duration converts a count of ticks to time played.
func Duration(ticks int) time.Duration {
	return time.Duration(ticks) * time.Second / TicksPerSecond
}

// Action is one thing a player can do. Each game numbers its own from zero.
type Action uint8

// Engine is a solo game in progress. It reads no clock and does no I/O, and
// once its status is no longer Playing, Apply and Tick change nothing.
type Engine interface {
	Apply(Action)
	Tick()
	Status() Status
	Score() float64
	// Marshaler writes the game's own part of a replay summary, as one object.
	json.Marshaler
}

// Status says whether a game goes on, and if not, how it ended.
type Status uint8

// The states of a game.
const (
	Playing Status = iota
	Over
	Won
)

func (s Status) String() string {
	return [...]string{Playing: "playing", Over: "over", Won: "won"}[s]
}

// MarshalText writes the status as its name.
func (s Status) MarshalText() ([]byte, error) {
	return []byte(s.String()), nil
}
