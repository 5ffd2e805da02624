// Package match runs a round among two to four seats, of any game: it judges
// the end, goes back in time when an input arrives late, and plays replays and
// bots. An action comes from a seat, and nothing here knows what fills that.
package match

import (
	"encoding/json"

	"gridcade/games"
	"gridcade/games/replay"
)

// The number of seats that a match can have. They count from 0.
const (
	MinSeats = replay.MinSeats
	MaxSeats = replay.MaxSeats
)

// Quit is the action that every game has. It puts the seat out.
const Quit games.Action = 255

// Engine is a game's rules for several seats. Like a solo engine it reads no
// clock and does no I/O. It need not judge the end: State does that.
type Engine interface {
	// Apply is never called for a seat that is out. The action may be Quit.
	Apply(seat int, action games.Action)
	Tick()
	IsOut(seat int) bool
	// TimeUp ends the match with several seats still in. Merit then ranks them.
	TimeUp() bool
	Merit(seat int) int

	// Clone returns a copy that has no listener.
	Clone() Engine
	// CopyFrom takes the state of a clone, or of the engine that was cloned, and
	// keeps its own listener. It must not allocate.
	CopyFrom(Engine)
	// SetSilent comes from embedding Events.
	SetSilent(bool)

	// MarshalJSON and MarshalSeat write the game's own part of a replay's summary,
	// each as one object.
	json.Marshaler
	MarshalSeat(seat int) (json.RawMessage, error)
}

// Input is a seat's action, applied once Tick ticks have run.
type Input struct {
	Tick, Seat int
	Action     games.Action
}
