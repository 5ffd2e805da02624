package viewer

import (
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"

	"gridcade/games"
	"gridcade/ui/internal/say"
	"gridcade/ui/look"
	"gridcade/ui/widgets"
)

var speeds = []widgets.Option[float64]{
	{Label: "½×", Value: 0.5}, {Label: "1×", Value: 1}, {Label: "2×", Value: 2}, {Label: "4×", Value: 4}, {Label: "8×", Value: 8},
}

// transport is the viewer's bar: pause, the place in the replay, and speed.
type transport struct {
	length          int
	paused          bool
	back, pause, on *widgets.Button
	slider          *widgets.Slider
	time            *widgets.Text
	speed           *widgets.Choice[float64]
}

func newTransport(length int, speed float64, togglePause func(), step, seek func(ticks int)) *transport {
	span := float64(max(1, length))
	return &transport{
		length: length,
		pause:  widgets.NewButton("", theme.MediaPauseIcon(), togglePause).Labelled(say.Text("Pause")),
		back:   widgets.NewQuietButton("", theme.MediaSkipPreviousIcon(), func() { step(-1) }).Labelled(say.Text("One frame back")),
		on:     widgets.NewQuietButton("", theme.MediaSkipNextIcon(), func() { step(1) }).Labelled(say.Text("One frame on")),
		slider: widgets.NewSlider(0, skipTicks/span, func(share float64) { seek(int(share * span)) }),
		time:   widgets.NewText("", look.Small+1, look.Quiet).Centered(),
		speed:  widgets.NewChoice(speeds, speed, func(float64) {}),
	}
}

func (t *transport) content(primary, hints fyne.CanvasObject) fyne.CanvasObject {
	bar := widgets.Row(1, widgets.Row(0, t.back, t.pause, t.on), widgets.AtLeast(14*look.Unit, 0, t.time), layout.NewSpacer(), t.speed, primary)
	return widgets.Limit(150*look.Unit, 0, widgets.Column(1, widgets.Column(0, container.New(thinLayout{}, t.slider), bar), hints))
}

// thinLayout takes less height than a control asks for, which leaves it to the picture.
type thinLayout struct{}

func (thinLayout) MinSize([]fyne.CanvasObject) fyne.Size { return fyne.NewSize(0, 3.5*look.Unit) }

func (thinLayout) Layout(objects []fyne.CanvasObject, size fyne.Size) { objects[0].Resize(size) }

func (t *transport) scale(elapsed time.Duration) time.Duration {
	return time.Duration(float64(elapsed) * t.speed.Value())
}

// changeSpeed stops at the ends, where the choice itself would go round.
func (t *transport) changeSpeed(by int) {
	end := speeds[0]
	if by > 0 {
		end = speeds[len(speeds)-1]
	}
	if t.speed.Value() != end.Value {
		t.speed.Step(by)
	}
}

// show reports whether the replay has paused or resumed since the last call.
func (t *transport) show(ticks int, paused bool) bool {
	position, icon, label := widgets.Clock, theme.MediaPauseIcon(), say.Message("Pause")
	if paused {
		position, icon, label = widgets.RaceTime, theme.MediaPlayIcon(), "Play (a replay)" // so that a step shows
	}
	t.slider.SetValue(float64(ticks) / float64(max(1, t.length)))
	t.time.SetText(position(games.Duration(ticks)) + " / " + widgets.Clock(games.Duration(t.length)))
	if paused == t.paused {
		return false
	}
	t.paused = paused
	t.pause.Labelled(say.Text(label)).SetIcon(icon)
	return true
}
