package netgame

import (
	"time"

	"gridcade/games/conquer"
)

// View is what a window knows of a round. It is a plain value, and its times are
// those of presence.Presence.Now.
type View struct {
	Board  conquer.Board // with no boxes until the round starts
	Target int
	Grips  [conquer.MaxPlayers]Grip
	// Began and Ended are when this window heard of them, and zero until then.
	Began, Ended time.Time
	Deadline     time.Time // zero when there is no time limit
	// MissedEnd says that the round ended while the connection was down, so Board may be old.
	MissedEnd bool
}

// Grip says whether a player is Holding a Box, and Since when.
type Grip struct {
	Holding bool
	Box     conquer.Box
	Since   time.Time
}

// Holder returns who holds the box, or Nobody.
func (v *View) Holder(box conquer.Box) conquer.Player {
	for player, grip := range v.Grips {
		if grip.Holding && grip.Box == box {
			return conquer.Player(player)
		}
	}
	return conquer.Nobody
}

// Event says what has just changed, for sounds and effects.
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
	Changed  EventKind = iota // nothing to remark on
	Joined                    // Player took a seat, or came back to it
	Left                      // Player left or dropped
	Counted                   // the countdown went on
	Started                   // a round began
	Held                      // Player began to hold Box
	Released                  // Player let go of Box
	Claimed                   // Player now owns Box
	Denied                    // the host refused the press of Player, at this window, on Box
	Finished                  // Player has won, or Nobody; once for each round
)
