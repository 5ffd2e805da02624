package motion

import (
	"time"

	"gridcade/games"
)

// Moment is where a game stands in one frame.
type Moment struct {
	// Ticks have run, and Fraction of the next one, for gliding.
	Ticks    int
	Fraction float64
	// Elapsed is the real time since the last frame, for cameras.
	Elapsed time.Duration
	Paused  bool
	// Counting says that a match has yet to start. Its state is then a stand-in
	// with the right options and seats, and the wrong seed.
	Counting bool
}

// Ticker turns the uneven times between frames into whole ticks.
type Ticker struct {
	// owed is in units of a tick's 1/time.Second, so that nothing is rounded away.
	owed time.Duration
}

// Advance returns how many ticks are due after more time has passed.
func (t *Ticker) Advance(elapsed time.Duration) int {
	t.owed += elapsed * games.TicksPerSecond
	ticks := t.owed / time.Second
	t.owed %= time.Second
	return int(ticks)
}

// Fraction returns how much of the next tick has passed.
func (t *Ticker) Fraction() float64 { return t.owed.Seconds() }

// Until returns how long it is until so many more ticks are due.
func (t *Ticker) Until(ticks int) time.Duration {
	return (time.Duration(ticks)*time.Second - t.owed + games.TicksPerSecond - 1) / games.TicksPerSecond
}
