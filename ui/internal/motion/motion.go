// Package motion times every effect in the arcade by one clock, which moves
// with the frames and knows whether the player wants reduced motion.
package motion

import "time"

// Brief is how long an ordinary effect lasts: over before it can get in the way.
const Brief = 280 * time.Millisecond

// Clock is the time that has been drawn. The shell advances it once a frame.
type Clock struct {
	// Reduced says that shakes, flashes and idle movement are unwanted.
	Reduced bool
	now     time.Duration
	busyTo  time.Duration // the end of the last tween
}

// Advance moves the clock on.
func (c *Clock) Advance(elapsed time.Duration) { c.now += elapsed }

// Idle reports whether every tween has ended.
func (c *Clock) Idle() bool { return c.now >= c.busyTo }

// Tween starts an effect that tells the player something, and so always runs.
func (c *Clock) Tween(length time.Duration) Tween {
	return Tween{clock: c, start: c.now, length: length}.After(0)
}

// Flourish starts an effect that only decorates. With reduced motion it is over at once.
func (c *Clock) Flourish(length time.Duration) Tween {
	if c.Reduced {
		return Tween{}
	}
	return c.Tween(length)
}

// Tween is the course of one effect. It needs no updating, and the zero Tween is over.
type Tween struct {
	clock         *Clock
	start, length time.Duration
}

// After returns the same tween, starting later.
func (t Tween) After(delay time.Duration) Tween {
	if t.start += delay; t.clock != nil {
		t.clock.busyTo = max(t.clock.busyTo, t.start+t.length)
	}
	return t
}

// Progress goes from 0 at the start to 1 at the end, and stays there.
func (t Tween) Progress() float64 {
	if t.length <= 0 {
		return 1
	}
	return min(max(float64(t.clock.now-t.start)/float64(t.length), 0), 1)
}

// Left goes from 1 at the start to 0 at the end.
func (t Tween) Left() float64 { return 1 - t.Progress() }

// Running reports whether the end is still to come.
func (t Tween) Running() bool { return t.Progress() < 1 }

// EaseOut bends progress so that it starts fast and settles gently.
func EaseOut(progress float64) float64 { return 1 - (1-progress)*(1-progress) }

// Glide is a number that eases to each new target. The zero Glide rests at 0.
type Glide struct {
	from, to float64
	tween    Tween
}

// To sets off from the present value, unless that target is already set.
func (g *Glide) To(target float64, tween Tween) {
	if target != g.to {
		*g = Glide{from: g.Value(), to: target, tween: tween}
	}
}

// Value returns where the number is now.
func (g *Glide) Value() float64 {
	return g.to + (g.from-g.to)*(1-EaseOut(g.tween.Progress()))
}
