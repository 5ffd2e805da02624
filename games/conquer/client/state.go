package client

import (
	"time"

	"gridcade/games/conquer"
)

// Phase is the stage that a session has reached.
type Phase uint8

// The phases, in their usual order.
const (
	Connecting Phase = iota
	Lobby
	Countdown
	Playing
	Result
	Ended // for good; State.Err says why
)

// State is everything that a screen draws. It is a plain value that shares
// nothing with the client, so it may be kept and read on any goroutine. Its
// times are on the clock that Client.Now reads.
type State struct {
	Phase Phase
	// Rejoining is set while the connection is lost and being made again.
	Rejoining bool
	Err       error

	Me    conquer.Player
	Seats [conquer.MaxPlayers]Seat
	Count int // 3, 2 or 1, during the Countdown

	Board    conquer.Board
	Target   int
	Deadline time.Time // zero when there is no time limit

	Winner conquer.Player // in the Result; Nobody for a tie
	// MissedEnd says that the Result came after a rejoin, so Board may be old.
	MissedEnd bool
	// MatchKey names the Result. It is the same on all the clients of a match.
	MatchKey string
}

// Seat is what is known of one player.
type Seat struct {
	Name      string
	Taken     bool
	Connected bool
	InMatch   bool // plays in this match, or played in the one whose Result shows

	// Holding says that the player has held Box since the time Since.
	Holding bool
	Box     conquer.Box
	Since   time.Time
}

// Holder returns who holds the box, or Nobody.
func (s *State) Holder(box conquer.Box) conquer.Player {
	for player, seat := range s.Seats {
		if seat.Holding && seat.Box == box {
			return conquer.Player(player)
		}
	}
	return conquer.Nobody
}

// Event says what has just changed the State, for sounds and effects.
type Event struct {
	Kind   EventKind
	Player conquer.Player
	Box    conquer.Box
	Robbed conquer.Player // whose box a Claimed one was, or Nobody
}

// EventKind tells events apart.
type EventKind uint8

// The kinds of event.
const (
	Changed  EventKind = iota // nothing to remark on: just draw the State
	Joined                    // Player took a seat, or came back to it
	Left                      // Player left or dropped
	Counted                   // State.Count is new
	Started                   // a match began
	Held                      // Player began to hold Box
	Released                  // Player let go of Box
	Claimed                   // Player now owns Box
	Denied                    // the server refused our press on Box
	Finished                  // the match has its result; once for each match
)
