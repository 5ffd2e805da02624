package snake

import (
	"image"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"gridcade/games/snake"
	"gridcade/ui/look"
	"gridcade/ui/snake/internal/art"
	"gridcade/ui/widgets"
)

// board is the picture of the game, with the points of a meal floating over it.
type board struct {
	widgets.Board
	painter art.Painter
	scene   art.Scene
	points  string // shown over the scene's pop unless empty
	// fixedRoom takes the room of the largest board, so that a form beside it does
	// not move from under the pointer as its values change.
	fixedRoom bool
}

func newBoard(columns, rows int) *board {
	b := &board{}
	b.Columns, b.Rows = columns, rows
	b.Paint = func(frame *image.RGBA) {
		if b.scene.Size != (image.Point{}) {
			b.painter.Paint(frame, &b.scene, look.IsDark())
		}
	}
	b.ExtendBaseWidget(b)
	return b
}

func (b *board) Fit(space fyne.Size) fyne.Size {
	if b.fixedRoom {
		const most = snake.MaxSide / snake.Step
		return (&widgets.Board{Columns: most, Rows: most}).Fit(space)
	}
	return b.Board.Fit(space)
}

func (b *board) show(scene art.Scene) {
	b.scene, b.Columns, b.Rows = scene, scene.Size.X, scene.Size.Y
	b.Refresh()
}

// free drops the painter's sprites, which take megabytes.
func (b *board) free() { b.painter = art.Painter{} }

func (b *board) CreateRenderer() fyne.WidgetRenderer {
	picture := b.Board.CreateRenderer()
	points := &canvas.Text{TextStyle: fyne.TextStyle{Bold: true}, Alignment: fyne.TextAlignCenter}
	return (&widgets.Renderer{
		Widget: b,
		Parts:  append(picture.Objects(), points),
		Least:  picture.MinSize,
		Arrange: func(size fyne.Size) {
			picture.Layout(size)
			b.placePoints(points, size)
		},
		Update: func() { points.Text, points.Color, points.Hidden = b.points, look.Amber.Color(), b.points == "" },
	}).Ready()
}

// placePoints floats the points up from the meal, or down where the wall is near.
func (b *board) placePoints(points *canvas.Text, size fyne.Size) {
	if points.Hidden {
		return
	}
	cell, meal, pop := size.Width/float32(b.Columns), b.scene.Pops[0].Cell, b.scene.Pops[0].Size
	points.TextSize = max(look.Large, float32(int(cell*0.7)))
	text := points.MinSize()
	rise := cell/2 + text.Height*(0.8-0.6*float32(pop*pop))
	x, y := (float32(meal.X)+0.5)*cell, (float32(meal.Y)+0.5)*cell
	if y < cell/2+1.3*text.Height {
		rise = -rise
	}
	widgets.Place(points, min(max(x-text.Width/2, 0), size.Width-text.Width), y-rise-text.Height/2, text.Width, text.Height)
}
