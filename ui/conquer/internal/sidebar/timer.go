package sidebar

import (
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"gridcade/ui/look"
	"gridcade/ui/sound"
	"gridcade/ui/widgets"
)

var tickSound = sound.Effect{{Voice: sound.Pluck, Pitch: 88, Length: 70 * time.Millisecond, Gain: 0.5}}

// timer shows the time left or, without a limit, the time played.
type timer struct {
	object  *fyne.Container
	figure  *widgets.Stopwatch // nil until play begins
	speaker *sound.Speaker
	began   time.Time
	left    time.Duration
}

func newTimer(speaker *sound.Speaker) *timer {
	return &timer{object: container.NewStack(newUnknownFigure("Time")), speaker: speaker}
}

func (t *timer) draw(now, deadline time.Time) {
	const warnAt = 10 * time.Second
	if t.began.IsZero() {
		label := "Time left"
		if deadline.IsZero() {
			label = "Time played"
		}
		t.began, t.figure = now, widgets.NewStopwatch(label)
		t.object.Objects[0] = t.figure
		t.object.Refresh()
	}
	if deadline.IsZero() {
		t.figure.Set(now.Sub(t.began))
		return
	}
	left := max(0, deadline.Sub(now)+time.Second-1).Truncate(time.Second)
	if left != t.left && left <= warnAt {
		t.figure.Color = look.Danger
		t.speaker.Play(tickSound)
	}
	t.left = left
	t.figure.Set(left)
}
