package snake

import "image"

// Event is something that happened at a cell.
type Event struct {
	Kind   EventKind
	Cell   image.Point
	Points float64 // what a banana was worth
}

// EventKind says what happened.
type EventKind uint8

// The kinds of event.
const (
	Ate     EventKind = iota
	Crashed           // into Cell, which may be beyond the wall
	Filled            // the board, and so won
)

// Listen has every later event passed to the listener as it happens.
func (g *Game) Listen(listener func(Event)) { g.listener = listener }

func (g *Game) report(event Event) {
	if g.listener != nil {
		g.listener(event)
	}
}
