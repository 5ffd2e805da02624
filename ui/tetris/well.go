package tetris

import (
	"image"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/widget"

	"gridcade/games/tetris"
	"gridcade/ui"
	"gridcade/ui/look"
	"gridcade/ui/tetris/internal/blocks"
	"gridcade/ui/widgets"
)

// rim is the width of the well's frame.
const rim = 6

// well is the board in its frame, and what appears over it.
type well struct {
	widget.BaseWidget
	points *floatingPoints
	notice *notice

	grid    *widgets.Board // measures only: the rim is in the same picture, to save a layer
	picture *canvas.Raster
	painter blocks.Well
	scene   blocks.Scene
}

func newWell(shell *ui.Shell, rows int) *well {
	w := &well{grid: widgets.NewBoard(tetris.Columns, rows, nil), notice: newNotice()}
	w.points = newFloatingPoints(w)
	w.picture = widgets.NewPicture(func(dst *image.RGBA) {
		cell := int(w.cell()*widgets.PixelScale() + 0.5)
		w.painter.Paint(dst, &w.scene, cell, style(shell.Marks()))
	})
	w.ExtendBaseWidget(w)
	return w
}

func (w *well) show(scene blocks.Scene) {
	if scene != w.scene {
		w.scene = scene
		w.picture.Refresh()
	}
}

// Fit implements widgets.Fitter.
func (w *well) Fit(space fyne.Size) fyne.Size {
	return w.grid.Fit(space.SubtractWidthHeight(2*rim, 2*rim)).AddWidthHeight(2*rim, 2*rim)
}

func (w *well) cell() float32 { return (w.Size().Width - 2*rim) / tetris.Columns }

func (w *well) CreateRenderer() fyne.WidgetRenderer {
	return &widgets.Renderer{
		Widget: w,
		Parts:  []fyne.CanvasObject{w.picture, w.points.pill, w.notice.card},
		Least:  func() fyne.Size { return fyne.NewSize(tetris.Columns, float32(w.grid.Rows)) },
		Arrange: func(size fyne.Size) {
			w.picture.Resize(size)
			width, height := min(size.Width-2*look.Unit, 30*look.Unit), w.notice.card.MinSize().Height
			widgets.Place(w.notice.card, (size.Width-width)/2, (size.Height-height)*2/5, width, height)
		},
	}
}
