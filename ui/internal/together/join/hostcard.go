package join

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver/desktop"

	"gridcade/ui/internal/input"
	"gridcade/ui/look"
	"gridcade/ui/widgets"
)

// hostCard stays in place as the list changes, and so keeps the focus.
type hostCard struct {
	widgets.Control
	name, game *widgets.Text
	chosen     func()
}

func newHostCard(chosen func()) *hostCard {
	c := &hostCard{name: widgets.NewHeading("", look.Body).Shortened(), game: widgets.NewCaption("").Shortened(), chosen: chosen}
	c.ExtendBaseWidget(c)
	return c
}

// Press implements input.Handler.
func (c *hostCard) Press(event input.Event) bool {
	if event.Activates() {
		c.chosen()
	}
	return event.Activates()
}

// Tapped implements fyne.Tappable.
func (c *hostCard) Tapped(*fyne.PointEvent) { c.chosen() }

// Cursor implements desktop.Cursorable.
func (*hostCard) Cursor() desktop.Cursor { return desktop.PointerCursor }

// CreateRenderer implements fyne.Widget.
func (c *hostCard) CreateRenderer() fyne.WidgetRenderer {
	face := widgets.NewSurface(look.Raised)
	face.Radius = look.Unit
	all := container.NewStack(face, widgets.Pad(1.5, 0.75, widgets.Column(0, c.name, c.game)))
	return (&widgets.Renderer{
		Widget:  c,
		Parts:   []fyne.CanvasObject{all},
		Least:   all.MinSize,
		Arrange: all.Resize,
		Update: func() {
			if face.Outline = ""; c.Focused() {
				face.Outline = look.Ink
			}
		},
	}).Ready()
}
