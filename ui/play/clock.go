package play

import (
	"time"

	"gridcade/games"
)

// clock turns the uneven times between frames into whole ticks.
type clock struct {
	// owed is in units of a tick's 1/time.Second, so that nothing is rounded away.
	owed time.Duration
}

// advance returns how many ticks are due after more time has passed.
func (c *clock) advance(elapsed time.Duration) int {
	c.owed += elapsed * games.TicksPerSecond
	ticks := c.owed / time.Second
	c.owed %= time.Second
	return int(ticks)
}

// fraction returns how much of the next tick has passed.
func (c *clock) fraction() float64 { return c.owed.Seconds() }
