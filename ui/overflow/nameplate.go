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

const leastNameWidth = 28 * look.Unit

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
	content := container.NewStack(surface, widgets.Pad(0.5, 0.5, widgets.Beside(1,
		widgets.NewQuietButton("", theme.NavigateBackIcon(), func() { n.browse(-1) }).Labelled(say.Text("Previous map")),
		widgets.AtLeast(leastNameWidth, 0, widgets.Column(0, n.title, n.details)),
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

// between puts the plate in the middle of the top row, where a long name widens it up to its neighbours.
func (n *nameplate) between(left, right fyne.CanvasObject) *fyne.Container {
	return widgets.Pad(2, 2, container.New(nameplateLayout{n, left, right}, n))
}

type nameplateLayout struct {
	plate       *nameplate
	left, right fyne.CanvasObject
}

func (l nameplateLayout) MinSize([]fyne.CanvasObject) fyne.Size { return l.plate.MinSize() }

func (l nameplateLayout) Layout(_ []fyne.CanvasObject, space fyne.Size) {
	least, title := l.plate.MinSize(), l.plate.title
	wanted := least.Width - leastNameWidth + fyne.MeasureText(title.Text, title.TextSize, fyne.TextStyle{Bold: true}).Width
	room := space.Width - 2*(max(l.left.MinSize().Width, l.right.MinSize().Width)+look.Unit)
	width := max(least.Width, min(wanted, room))
	widgets.Place(l.plate, (space.Width-width)/2, 0, width, least.Height)
}
