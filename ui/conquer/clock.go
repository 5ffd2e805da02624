package conquer

import (
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"gridcade/games/conquer/client"
	"gridcade/ui/look"
	"gridcade/ui/sound"
	"gridcade/ui/widgets"
)

const finalStretch = 10 * time.Second

// clock shows the time left or, without a limit, the time played. It reads the
// wall clock, since a match goes on while this window stalls.
type clock struct {
	object  *fyne.Container
	figure  *widgets.Stopwatch
	speaker *sound.Speaker
	began   time.Time
	left    time.Duration
}

func newClock(speaker *sound.Speaker) *clock {
	unknown := widgets.NewFigure("Time")
	unknown.SetText("–")
	return &clock{object: container.NewStack(unknown), speaker: speaker}
}

func (c *clock) update(state *client.State) {
	if state.Phase != client.Playing {
		return
	}
	limited := !state.Deadline.IsZero()
	if c.began.IsZero() {
		c.begin(limited)
	}
	if !limited {
		c.figure.Set(c.played())
		return
	}
	left := max(0, time.Until(state.Deadline)+time.Second-1).Truncate(time.Second)
	if left != c.left && left <= finalStretch {
		c.figure.Color = look.Danger
		c.speaker.Play(tickSound)
	}
	c.left = left
	c.figure.Set(left)
}

func (c *clock) begin(limited bool) {
	label := "Time played"
	if limited {
		label = "Time left"
	}
	c.began, c.figure = time.Now(), widgets.NewStopwatch(label)
	c.object.Objects[0] = c.figure
	c.object.Refresh()
}

// stop ends the clock with the match, and returns how long that took.
func (c *clock) stop(state *client.State) time.Duration {
	if c.began.IsZero() {
		return 0
	}
	if timeIsUp(state) {
		c.figure.Set(0)
	}
	return c.played()
}

func (c *clock) played() time.Duration { return time.Since(c.began) }

// timeIsUp allows for a deadline that a rejoin has rounded.
func timeIsUp(state *client.State) bool {
	return !state.Deadline.IsZero() && time.Until(state.Deadline) <= time.Second
}
