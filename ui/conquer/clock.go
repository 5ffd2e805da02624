package conquer

import (
	"time"

	"gridcade/games/conquer/client"
	"gridcade/ui/look"
	"gridcade/ui/widgets"
)

const lastSeconds = 10 * time.Second

// clock shows the time left or, without a limit, the time played. It reads the
// wall clock, since a match goes on while this window stalls.
type clock struct {
	figure *widgets.Figure
	began  time.Time
	shown  time.Duration
}

func newClock() *clock {
	c := &clock{figure: widgets.NewFigure("Time"), shown: -1}
	c.figure.SetText("–")
	return c
}

// update reports whether one of the last seconds has just begun.
func (c *clock) update(state *client.State) (urgent bool) {
	if state.Phase != client.Playing {
		return false
	}
	if c.began.IsZero() {
		c.began = time.Now()
	}
	now, limited := c.played().Truncate(time.Second), !state.Deadline.IsZero()
	if limited {
		now = max(0, time.Until(state.Deadline)+time.Second-1).Truncate(time.Second)
	}
	if now == c.shown {
		return false
	}
	if urgent = limited && now <= lastSeconds; urgent {
		c.figure.Color = look.Danger
	}
	c.shown = now
	c.figure.SetText(widgets.Clock(now))
	return urgent
}

func (c *clock) played() time.Duration {
	if c.began.IsZero() {
		return 0
	}
	return time.Since(c.began)
}
