package conquer

// Event is one thing that happened in a match.
type Event struct {
	Kind   EventKind
	Box    Box
	Player Player
}

// EventKind says what an Event's Player did.
type EventKind uint8

// The kinds of event.
const (
	Held     EventKind = iota // began to hold the box
	Claimed                   // now owns the box, and no longer holds it
	Released                  // no longer holds the box
	Denied                    // was refused a hold or a claim of the box
	Won                       // won the match; Nobody for a tie
)
