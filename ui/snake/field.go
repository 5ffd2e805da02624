package snake

import (
	"image"
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"gridcade/games/snake"
	"gridcade/ui/look"
	"gridcade/ui/snake/internal/art"
	"gridcade/ui/widgets"
)

// field is the board, with the points of a meal floating over it and a veil for a pause.
type field struct {
	widgets.Board
	painter art.Painter
	scene   art.Scene
	points  string // shown over scene.Meal unless empty
	veiled  bool
	// steady keeps the room of the largest board, so that a form beside it does
	// not move from under the pointer as its values change.
	steady bool
}

func newField(options snake.Options) *field {
	f := &field{}
	f.Columns, f.Rows = options.Width/snake.Step, options.Height/snake.Step
	f.Paint = func(frame *image.RGBA) {
		if f.scene.Path != nil {
			f.painter.Paint(frame, &f.scene, look.IsDark())
		}
	}
	f.ExtendBaseWidget(f)
	return f
}

func (f *field) Fit(space fyne.Size) fyne.Size {
	if f.steady {
		const most = snake.MaxSide / snake.Step
		return (&widgets.Board{Columns: most, Rows: most}).Fit(space)
	}
	return f.Board.Fit(space)
}

func (f *field) show(scene art.Scene) {
	f.scene, f.Columns, f.Rows = scene, scene.Size.X, scene.Size.Y
	f.Refresh()
}

func (f *field) setVeiled(veiled bool) {
	f.veiled = veiled
	f.Refresh()
}

func (f *field) CreateRenderer() fyne.WidgetRenderer {
	board := f.Board.CreateRenderer()
	points := &canvas.Text{TextStyle: fyne.TextStyle{Bold: true}, Alignment: fyne.TextAlignCenter}
	veil := &canvas.Rectangle{}
	paused := widgets.NewHeading("Paused", look.Title).Centered()
	return (&widgets.Renderer{
		Widget: f,
		Parts:  append(board.Objects(), points, veil, paused),
		Least:  board.MinSize,
		Arrange: func(size fyne.Size) {
			board.Layout(size)
			f.placePoints(points, size)
			veil.CornerRadius = min(size.Width, size.Height) * art.Rounding
			veil.Resize(size)
			widgets.Place(paused, 0, f.awayFromHead()*size.Height, size.Width, size.Height/2)
		},
		Update: func() {
			points.Text, points.Color, points.Hidden = f.points, look.Amber.Color(), f.points == ""
			ground := look.Color(look.Ground)
			veil.FillColor = color.NRGBA{R: ground.R, G: ground.G, B: ground.B, A: 0x80}
			veil.Hidden, paused.Hidden = !f.veiled, !f.veiled
		},
	}).Ready()
}

// awayFromHead returns where the half of the board without the head begins, as a
// share of its height. A player who resumes needs to see which way it points.
func (f *field) awayFromHead() float32 {
	if len(f.scene.Path) > 0 && f.scene.Path[0].Y < f.Rows/2 {
		return 0.5
	}
	return 0
}

// placePoints floats the points up from the meal, or down where the wall is near.
func (f *field) placePoints(points *canvas.Text, size fyne.Size) {
	if points.Hidden {
		return
	}
	cell, meal := size.Width/float32(f.Columns), f.scene.Meal
	points.TextSize = max(look.Large, float32(int(cell*0.7)))
	text := points.MinSize()
	rise := cell/2 + text.Height*(0.8-0.6*float32(f.scene.Pop*f.scene.Pop))
	x, y := (float32(meal.X)+0.5)*cell, (float32(meal.Y)+0.5)*cell
	if y < cell/2+1.3*text.Height {
		rise = -rise
	}
	widgets.Place(points, min(max(x-text.Width/2, 0), size.Width-text.Width), y-rise-text.Height/2, text.Width, text.Height)
}
