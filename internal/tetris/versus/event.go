package versus

import "gridcade/games/tetris"

// EventType says what happened.
type EventType uint8

// The things that a match reports.
const (
	Played    EventType = iota // Solo happened in the seat's game
	Sent                       // Rows left the seat for Rival
	Cancelled                  // the seat's attack took Rows off its own meter
	Arrived                    // Rows from Rival joined the seat's meter
	Rose                       // Rows rose under the seat's stack
	WentOut
	eventTypes
)

// Event is something that sound or animation may follow. It is told once, however
// often rollback runs it.
type Event struct {
	Type EventType
	Seat int
	// Solo is told at the moment that it happens, so at a tetris.Locked the lines
	// that it clears are still on the board.
	Solo        tetris.Event
	Rival, Rows int
}

func (s *Seat) emit(event Event) {
	kind := int(event.Type)
	if event.Type == Played {
		kind = int(eventTypes) + int(event.Solo.Type)
	}
	event.Seat = s.number
	s.match.Emit(s.number, kind, event)
}
