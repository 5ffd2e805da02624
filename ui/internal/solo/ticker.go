package solo

import (
	"time"

	"gridcade/games"
)

// ticker turns the uneven times between frames into whole ticks.
type ticker struct {
	// owed is in units of a tick's 1/time.Second, so that nothing is rounded away.
	owed time.Duration
}

// advance returns how many ticks are due after more time has passed.
func (t *ticker) advance(elapsed time.Duration) int {
	t.owed += elapsed * games.TicksPerSecond
	ticks := t.owed / time.Second
	t.owed %= time.Second
	return int(ticks)
}

// fraction returns how much of the next tick has passed.
func (t *ticker) fraction() float64 { return t.owed.Seconds() }
