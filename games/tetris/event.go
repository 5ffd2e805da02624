package tetris

// EventType says what happened.
type EventType uint8

// The things that a game reports.
const (
	Moved     EventType = iota // sideways
	Turned                     // by a quarter or a half
	Held                       // a piece went into the hold
	Locked                     // a piece joined the stack
	LevelRose                  // after the Locked that caused it, if one did
	Ended                      // won or lost
)

// Event is something that sound or animation may follow.
type Event struct {
	Type EventType
	// For Locked: the piece, the rows that it was hard dropped, and the result.
	Piece   Piece
	Dropped int
	Clear   Clear
}

// Listen has every later event passed to listener, which must only read the game.
func (g *Game) Listen(listener func(Event)) { g.listener = listener }

func (g *Game) emit(event Event) {
	if g.referee != nil {
		g.referee.Observe(event)
	}
	if g.listener != nil {
		g.listener(event)
	}
}
