package arena

// Event is something that happened to a seat's snake.
type Event struct {
	Kind EventKind
	Seat int
	// At is where the head was then.
	At Pose
}

// EventKind says what happened.
type EventKind uint8

// The kinds of event.
const (
	Ate     EventKind = iota
	Turned            // in a step, which may be some ticks after the key
	WentOut           // Snake.Fate says how
)

func (g *Game) report(kind EventKind, seat int) {
	g.Emit(seat, int(kind), Event{kind, seat, g.snakes[seat].Head()})
}

// Fate says how a snake went out.
type Fate struct {
	Cause Cause
	// By is the rival's seat, or the snake's own if no rival had a part in it.
	By int
	// At is the cell that the head ran into. After HitWall and Quit it is the last
	// cell that the head was on.
	At   Pose
	Tick int
}

// Cause is a way to go out.
type Cause uint8

// The causes. The zero Cause is that of a snake which is still in.
const (
	HitWall  Cause = iota + 1
	HitSelf        // its own body
	HitRival       // another's body
	HeadOn         // the head of one as long or longer
	Quit
)
