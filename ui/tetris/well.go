package tetris

import (
	"image"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/widget"

	"gridcade/games/tetris"
	"gridcade/ui/internal/motion"
	"gridcade/ui/internal/overlay"
	"gridcade/ui/internal/prefs"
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
	result *overlay.Result
	cards  []fyne.CanvasObject // the result and the pause menu, which show over the board

	grid    *widgets.Board // measures only: the rim is in the same picture, to save a layer
	picture *canvas.Raster
	painter blocks.Well
	scene   blocks.Scene
}

func newWell(p *prefs.Prefs, clock *motion.Clock, rows int) *well {
	w := &well{grid: widgets.NewBoard(tetris.Columns, rows, nil), result: overlay.NewResult(clock)}
	w.points, w.cards = newFloatingPoints(w, clock), []fyne.CanvasObject{w.result.Card}
	w.picture = widgets.NewPicture(func(dst *image.RGBA) {
		cell := int(w.cell()*widgets.PixelScale() + 0.5)
		w.painter.Paint(dst, &w.scene, cell, blocks.ThemeStyle(p.Marks()))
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

func (w *well) showResult(game *tetris.Game) {
	if !w.result.Card.Visible() {
		w.result.Show(verdict(game))
		w.Refresh()
	}
}

// clear takes away what an earlier moment of a replay left over the board.
func (w *well) clear() {
	w.points.showing = motion.Tween{}
	w.result.Card.Hide()
}

// Children implements focus.Parent.
func (w *well) Children() []fyne.CanvasObject { return w.cards }

// Fit implements widgets.Fitter.
func (w *well) Fit(space fyne.Size) fyne.Size {
	return w.grid.Fit(space.SubtractWidthHeight(2*rim, 2*rim)).AddWidthHeight(2*rim, 2*rim)
}

func (w *well) cell() float32 { return (w.Size().Width - 2*rim) / tetris.Columns }

func (w *well) CreateRenderer() fyne.WidgetRenderer {
	return &widgets.Renderer{
		Widget: w,
		Parts:  append([]fyne.CanvasObject{w.picture, w.points.label}, w.cards...),
		Least:  func() fyne.Size { return fyne.NewSize(tetris.Columns, float32(w.grid.Rows)) },
		Arrange: func(size fyne.Size) {
			w.picture.Resize(size)
			for _, card := range w.cards {
				least := card.MinSize()
				width := max(least.Width, min(size.Width-4*look.Unit, 30*look.Unit))
				widgets.Place(card, (size.Width-width)/2, (size.Height-least.Height)*2/5, width, least.Height)
			}
		},
	}
}
