package seats

import (
	"image"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"gridcade/ui/internal/say"
	"gridcade/ui/internal/stencil"
	"gridcade/ui/look"
	"gridcade/ui/widgets"
)

// Badge shows a seat's mark on its colour.
type Badge struct {
	Object fyne.CanvasObject
	seat   int
	faded  bool
}

// NewBadge makes a badge of a side in units.
func NewBadge(side float32, seat int) *Badge {
	b := &Badge{seat: seat}
	picture := widgets.NewPicture(b.paint)
	picture.SetMinSize(fyne.NewSquareSize(side * look.Unit))
	b.Object = container.NewCenter(picture)
	return b
}

// Show makes it another seat's badge, or fades it for a player who is absent or out.
func (b *Badge) Show(seat int, faded bool) {
	if seat != b.seat || faded != b.faded {
		b.seat, b.faded = seat, faded
		b.Object.Refresh()
	}
}

func (b *Badge) paint(frame *image.RGBA) {
	side, opacity := min(frame.Rect.Dx(), frame.Rect.Dy()), 1.0
	if b.faded {
		opacity = 0.35
	}
	clear(frame.Pix)
	stencil.New(side, stencil.RoundedBox(0.46, 0.46, 0.16)).Paint(frame, Color(b.seat), opacity)
	stencil.New(side, Mark(b.seat).Scaled(1.25)).Paint(frame, MarkInk, 0.75*opacity)
}

// NewYouTag marks the player's own seat.
func NewYouTag() fyne.CanvasObject {
	pill, word := widgets.NewSurface(look.Accented), widgets.NewHeading(say.Upper(say.Text("You (a tag on the player's own seat)")), look.Small-1)
	pill.Radius, word.Color = look.Unit, look.OnAccent
	return container.NewCenter(container.NewStack(pill, widgets.Pad(0.75, 0.125, word)))
}
