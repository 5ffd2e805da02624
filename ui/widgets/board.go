package widgets

import (
	"image"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"gridcade/ui/internal/focus"
	"gridcade/ui/internal/pictures"
)

// NewPicture makes a picture that is painted in device pixels, so it is sharp on
// any screen, and only after a Refresh or a change of size. The image given to
// paint is reused, and keeps its pixels until its size changes or its screen closes.
func NewPicture(paint func(*image.RGBA)) *canvas.Raster {
	return pictures.New(paint)
}

// Board is a picture of a grid. It is as large as its place allows, in square
// cells of whole pixels, so a cell's side is the image's width over the columns.
// It takes the focus only to hand the keys back to its screen.
type Board struct {
	Control
	Columns, Rows int
	// Paint draws the board, as for NewPicture.
	Paint func(*image.RGBA)
}

// NewBoard makes a board. A widget that embeds Board sets its fields instead.
func NewBoard(columns, rows int, paint func(*image.RGBA)) *Board {
	b := &Board{Columns: columns, Rows: rows, Paint: paint}
	b.ExtendBaseWidget(b)
	return b
}

// Fit returns the size that the grid takes in a space.
func (b *Board) Fit(space fyne.Size) fyne.Size {
	const slack = 0.01 // so that a size from Fit fits itself, despite rounding
	scale := PixelScale()
	pixels := min(space.Width/float32(b.Columns), space.Height/float32(b.Rows)) * scale
	cell := float32(max(1, int(pixels+slack))) / scale
	return fyne.NewSize(cell*float32(b.Columns), cell*float32(b.Rows))
}

// CellAt returns the cell under a position in the widget, if there is one.
func (b *Board) CellAt(position fyne.Position) (column, row int, ok bool) {
	size := b.Fit(b.Size())
	x := (position.X - (b.Size().Width-size.Width)/2) / size.Width
	y := (position.Y - (b.Size().Height-size.Height)/2) / size.Height
	return int(x * float32(b.Columns)), int(y * float32(b.Rows)), x >= 0 && x < 1 && y >= 0 && y < 1
}

// Children implements focus.Parent. With none, the directions pass the board by,
// since it could not show that it has the focus.
func (*Board) Children() []fyne.CanvasObject { return nil }

// CreateRenderer implements fyne.Widget.
func (b *Board) CreateRenderer() fyne.WidgetRenderer {
	picture := NewPicture(func(frame *image.RGBA) {
		if frame.Rect.Dx() >= b.Columns && frame.Rect.Dy() >= b.Rows {
			b.Paint(frame)
		}
	})
	return &Renderer{
		Widget: b,
		Parts:  []fyne.CanvasObject{picture},
		Least:  func() fyne.Size { return fyne.NewSize(float32(b.Columns), float32(b.Rows)) },
		Arrange: func(space fyne.Size) {
			size := b.Fit(space)
			Place(picture, (space.Width-size.Width)/2, (space.Height-size.Height)/2, size.Width, size.Height)
		},
	}
}

// PixelScale returns the number of device pixels in one of Fyne's units.
func PixelScale() float32 {
	const ruler = 10_000
	c := focus.Canvas()
	if c == nil {
		return 1
	}
	pixels, _ := c.PixelCoordinateForPosition(fyne.NewPos(ruler, 0))
	return float32(pixels) / ruler
}
