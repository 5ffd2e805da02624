package tetris

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"

	"gridcade/games/tetris"
	"gridcade/ui/look"
	"gridcade/ui/widgets"
)

// zoom lays out the stage, and lets what is beside the well grow with it in a
// large window. It goes in steps, since each size of text is drawn afresh.
type zoom struct {
	factor float32
	side   float32 // the width of each side at a factor of 1
	rows   int
	parts  []zoomable
}

type zoomable interface{ setZoom(factor float32) }

func newZoom(mode tetris.Mode, parts ...zoomable) *zoom {
	z := &zoom{factor: 1, side: 18 * look.Unit, rows: mode.Features().Rows, parts: parts}
	if mode == tetris.Classic { // fewer rows make larger cells, and so a wider well
		z.side = 16 * look.Unit
	}
	return z
}

// stage puts the well between its two sides.
func (z *zoom) stage(left fyne.CanvasObject, w *well, right fyne.CanvasObject) fyne.CanvasObject {
	side := sideLayout{layout.NewStackLayout(), z}
	return container.New(z, widgets.NewStage(container.New(side, left), w, container.New(side, right)))
}

func (*zoom) MinSize(objects []fyne.CanvasObject) fyne.Size { return objects[0].MinSize() }

func factorFor(size fyne.Size) float32 {
	const plainWidth, plainHeight, steps, greatest = 640, 600, 4, 2
	room := min(size.Width/plainWidth, size.Height/plainHeight, greatest)
	return max(1, float32(int(room*steps))/steps)
}

// wellHeight returns about how high the well is on a stage of that size.
func (z *zoom) wellHeight(size fyne.Size) float32 {
	const gap = 2 * look.Unit
	width := size.Width - 2*(z.side*factorFor(size)+gap)
	return min(size.Height, width*float32(z.rows)/tetris.Columns)
}

func (z *zoom) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	if factor := factorFor(size); factor != z.factor {
		z.factor = factor
		for _, part := range z.parts {
			part.setZoom(factor)
		}
		defer objects[0].Refresh()
	}
	objects[0].Resize(size)
}

// sideLayout gives both sides one width, so that the well is in the middle.
type sideLayout struct {
	stack fyne.Layout
	zoom  *zoom
}

func (l sideLayout) MinSize(objects []fyne.CanvasObject) fyne.Size {
	return l.stack.MinSize(objects).Max(fyne.NewSize(l.zoom.side*l.zoom.factor, 0))
}

func (l sideLayout) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	l.stack.Layout(objects, size)
}
