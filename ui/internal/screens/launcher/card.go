package launcher

import (
	"image"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver/desktop"

	"gridcade/ui/internal/focus"
	"gridcade/ui/internal/input"
	"gridcade/ui/internal/say"
	"gridcade/ui/internal/screen"
	"gridcade/ui/look"
	"gridcade/ui/widgets"
)

// card is one game on the launcher.
type card struct {
	widgets.Control
	game          screen.Game
	onFocus, open func()
	picture       *canvas.Raster
	best          *widgets.Text
	// outline is refreshed alone, so that choosing a card repaints no picture.
	outline *canvas.Rectangle
}

func newCard(game screen.Game, onFocus, open func()) *card {
	c := &card{
		game: game, onFocus: onFocus, open: open,
		best:    widgets.NewText("", look.Small+1, look.Quiet).Shortened(),
		outline: &canvas.Rectangle{StrokeWidth: 3, CornerRadius: look.Radius + 1},
	}
	c.picture = widgets.NewPicture(func(frame *image.RGBA) {
		c.game.Picture(frame)
		widgets.RoundCorners(frame, (look.Radius-look.Unit/2)*widgets.PixelScale())
	})
	c.best.Align = fyne.TextAlignTrailing
	c.outline.Hide()
	c.ExtendBaseWidget(c)
	return c
}

func (c *card) FocusGained() {
	widgets.SetVisible(c.outline, true)
	c.onFocus()
}

func (c *card) Press(event input.Event) bool {
	if event.Activates() {
		c.open()
	}
	return event.Activates()
}

func (c *card) FocusLost()                     { c.outline.Hide() }
func (c *card) Tapped(*fyne.PointEvent)        { c.open() }
func (*card) Cursor() desktop.Cursor           { return desktop.PointerCursor }
func (*card) MouseIn(*desktop.MouseEvent)      {}
func (*card) MouseOut()                        {}
func (c *card) MouseMoved(*desktop.MouseEvent) { focus.Set(c) }

func (c *card) CreateRenderer() fyne.WidgetRenderer {
	title := &canvas.Text{Text: c.game.Title, TextSize: look.Large, TextStyle: fyne.TextStyle{Bold: true}}
	blurb := newBlurb(say.Text(c.game.Blurb))
	caption := widgets.Pad(1, 0, widgets.Column(0, widgets.Beside(1, title, c.best, nil), blurb.content))
	face := container.NewStack(widgets.NewSurface(look.Panel), widgets.Pad(1, 1, widgets.Sandwich(1, nil, c.picture, widgets.Pad(0, 0.25, caption))))
	return (&widgets.Renderer{
		Widget: c,
		Parts:  []fyne.CanvasObject{face, c.outline},
		Least:  face.MinSize,
		Arrange: func(size fyne.Size) {
			blurb.fit(size.Width - 4*look.Unit)
			face.Resize(size)
			widgets.Place(c.outline, -1, -1, size.Width+2, size.Height+2)
		},
		Update: func() { title.Color, c.outline.StrokeColor = c.game.Accent.Color(), c.game.Accent.Color() },
	}).Ready()
}
