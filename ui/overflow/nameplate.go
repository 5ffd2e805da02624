package overflow

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"gridcade/ui/internal/focus"
	"gridcade/ui/internal/input"
	"gridcade/ui/internal/say"
	"gridcade/ui/look"
	"gridcade/ui/widgets"
)

// nameplate names the chosen map. While it has the focus, Left and Right browse
// instead of leading to the buttons beside it, and Down leads to Play.
type nameplate struct {
	widgets.Control
	title, details *widgets.Text
	browse         func(by int)
	play           *widgets.Button
}

func newNameplate(browse func(by int), play *widgets.Button) *nameplate {
	n := &nameplate{
		title: widgets.NewHeading("", look.Large).Centered().Shortened(), details: widgets.NewCaption("").Centered(),
		browse: browse, play: play,
	}
	n.ExtendBaseWidget(n)
	return n
}

// Press implements input.Handler.
func (n *nameplate) Press(event input.Event) bool {
	switch across, down := event.Command.Step(); {
	case across != 0:
		n.browse(across)
	case down > 0 && n.Focused() && !n.play.Disabled():
		focus.Set(n.play)
	default:
		return false
	}
	return true
}

func (n *nameplate) CreateRenderer() fyne.WidgetRenderer {
	surface := widgets.NewSurface(look.Panel)
	content := container.NewStack(surface, widgets.Pad(0.5, 0.5, widgets.Row(1,
		widgets.NewQuietButton("", theme.NavigateBackIcon(), func() { n.browse(-1) }).Labelled(say.Text("Previous map")),
		widgets.AtLeast(28*look.Unit, 0, widgets.Column(0, n.title, n.details)),
		widgets.NewQuietButton("", theme.NavigateNextIcon(), func() { n.browse(1) }).Labelled(say.Text("Next map")))))
	return (&widgets.Renderer{
		Widget: n, Parts: []fyne.CanvasObject{content}, Least: content.MinSize, Arrange: content.Resize,
		Update: func() {
			if surface.Outline = ""; n.Focused() {
				surface.Outline = look.Ink
			}
		},
	}).Ready()
}
