// Package gameclock tells the time of a game that can be paused. What keeps a
// connection alive must not use it: pings and deadlines go by real time.
package gameclock

import (
	"math"
	"sync"
	"time"
)

// Clock runs like the real one, but stands still while it is paused, and so do
// its timers. Any goroutine may use it.
type Clock struct {
	mu       sync.Mutex
	pausedAt time.Time     // in real time; zero while the clock runs
	behind   time.Duration // the length of all earlier pauses
	// due holds the timers that are set, and some that have fired since.
	due map[*time.Timer]time.Time
}

// New returns a running clock that shows the real time.
func New() *Clock {
	return &Clock{due: map[*time.Timer]time.Time{}}
}

// Now returns the real time, less all the time spent paused.
func (c *Clock) Now() time.Time {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.now()
}

// SetPaused stops the clock, or lets it go on from where it stopped.
func (c *Clock) SetPaused(paused bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	switch {
	case paused == c.paused():
	case paused:
		c.pausedAt = time.Now()
		for timer := range c.due {
			if !timer.Stop() {
				delete(c.due, timer) // it has fired, and must not fire again
			}
		}
	default:
		c.behind += time.Since(c.pausedAt)
		c.pausedAt = time.Time{}
		for timer, due := range c.due {
			timer.Reset(due.Sub(c.now()))
		}
	}
}

// Step moves a paused clock on by hand, and reports whether it was paused. It
// fires no timer.
func (c *Clock) Step(elapsed time.Duration) bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.paused() {
		c.behind -= elapsed
	}
	return c.paused()
}

func (c *Clock) paused() bool { return !c.pausedAt.IsZero() }

func (c *Clock) now() time.Time {
	if c.paused() {
		return c.pausedAt.Add(-c.behind)
	}
	return time.Now().Add(-c.behind)
}

// Timer fires once when its clock reaches the time that it was set to.
type Timer struct {
	C     <-chan time.Time
	clock *Clock
	timer *time.Timer
}

// NewTimer returns a timer, not yet set, that fires by sending on C.
func (c *Clock) NewTimer() *Timer {
	timer := time.NewTimer(math.MaxInt64)
	timer.Stop()
	return &Timer{C: timer.C, clock: c, timer: timer}
}

// Set makes the timer fire at a time on its clock, in place of any earlier one.
func (t *Timer) Set(due time.Time) {
	c := t.clock
	c.mu.Lock()
	defer c.mu.Unlock()
	c.due[t.timer] = due
	if !c.paused() {
		t.timer.Reset(due.Sub(c.now()))
	}
}

// Stop keeps the timer from firing until it is set again.
func (t *Timer) Stop() {
	t.clock.mu.Lock()
	defer t.clock.mu.Unlock()
	delete(t.clock.due, t.timer)
	t.timer.Stop()
}
