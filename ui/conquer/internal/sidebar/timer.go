package sidebar

import (
	"cmp"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"gridcade/ui/conquer/internal/scene"
	"gridcade/ui/internal/say"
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
	left    time.Duration
}

func newTimer(speaker *sound.Speaker) *timer {
	return &timer{object: container.NewStack(newUnknownFigure("Time")), speaker: speaker}
}

func (t *timer) draw(s *scene.Scene) {
	const warnAt = 10 * time.Second
	now, deadline := cmp.Or(s.Ended, s.Now), s.Deadline
	if s.Began.IsZero() {
		return
	}
	if t.figure == nil {
		label := say.Text("Time left")
		if deadline.IsZero() {
			label = say.Text("Time played")
		}
		t.figure = widgets.NewStopwatch(label)
		t.object.Objects[0] = t.figure
		t.object.Refresh()
	}
	if deadline.IsZero() {
		t.figure.Set(now.Sub(s.Began))
		return
	}
	left := max(0, deadline.Sub(now)+time.Second-1).Truncate(time.Second)
	if s.TimeIsUp() {
		left = 0
	} else if left != t.left && left <= warnAt {
		t.figure.Color = look.Danger
		t.speaker.Play(tickSound)
	}
	t.left = left
	t.figure.Set(left)
}
