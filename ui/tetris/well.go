package tetris

import (
	"image"
	"math"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/widget"

	"gridcade/games"
	"gridcade/games/tetris"
	"gridcade/ui/internal/motion"
	"gridcade/ui/look"
	"gridcade/ui/tetris/internal/blocks"
	"gridcade/ui/widgets"
)

const (
	// rim is the width of the well's frame.
	rim       = 6
	lockFlash = 150 * time.Millisecond
)

// well is the board in its frame, and what appears over it.
type well struct {
	widget.BaseWidget
	points *floatingPoints
	cards  []fyne.CanvasObject // such as the result and the pause menu, which show over the board
	// clearTicks is how long the game's cleared lines take to vanish.
	clearTicks int
	clock      *motion.Clock
	effects

	grid    *widgets.Board // measures only: the rim is in the same picture, to save a layer
	picture *canvas.Raster
	painter blocks.Well
	scene   blocks.Scene
}

// effects is what a well shows of the latest events.
type effects struct {
	locked              tetris.Piece
	cleared             blocks.Lines
	risen               int
	flash, streak, heat motion.Tween
	greyed              motion.Glide
}

func newWell(style func() blocks.Style, clock *motion.Clock, rows int) *well {
	w := &well{grid: widgets.NewBoard(tetris.Columns, rows, nil), clock: clock}
	w.points = newFloatingPoints(w, clock)
	w.picture = widgets.NewPicture(func(dst *image.RGBA) {
		cell := int(w.cell()*widgets.PixelScale() + 0.5)
		w.painter.Paint(dst, &w.scene, cell, style())
	})
	w.ExtendBaseWidget(w)
	return w
}

// onLock must be called as the piece locks, while its lines are still in the game.
func (w *well) onLock(game *tetris.Game, lock tetris.Event) {
	switch {
	case lock.Clear.Lines == 0:
		w.locked, w.flash = lock.Piece, w.clock.Flourish(lockFlash)
	case w.clearTicks == 0: // lines that take time have a flash of their own
		w.cleared, w.streak, w.flash = blocks.FullLines(game), w.clock.Flourish(motion.Brief), motion.Tween{}
	}
}

// onRise lights rows of garbage, and jolts the well.
func (w *well) onRise(rows int) {
	w.risen, w.heat, w.flash = rows, w.clock.Flourish(motion.Brief), motion.Tween{}
}

// show draws a game, or an empty well if that is hidden.
func (w *well) show(game *tetris.Game, hidden bool) {
	if game.Status() == games.Playing {
		w.greyed = motion.Glide{} // a rollback can bring a player back in
	} else {
		w.greyed.To(1, w.clock.Tween(motion.Brief))
	}
	scene := blocks.Compose(game, blocks.Moment{
		Locked: w.locked, Flash: w.flash.Left(), Cleared: w.cleared, Streak: w.streak.Left(),
		Risen: w.risen, Heat: w.heat.Left(), ClearTicks: w.clearTicks,
		Greyed: w.greyed.Value(), Hidden: hidden, Calm: w.clock.Reduced,
	})
	if scene != w.scene {
		w.scene = scene
		w.picture.Refresh()
	}
	if at := fyne.NewPos(0, -w.jolt()); at != w.picture.Position() {
		w.picture.Move(at)
	}
}

// jolt returns how far rising garbage has knocked the well up: less than its rim.
func (w *well) jolt() float32 {
	const bounces = 1.5
	bounce := w.heat.Left() * math.Cos(2*math.Pi*bounces*w.heat.Progress())
	return float32(math.Round(bounce * float64(min(2+w.risen, rim))))
}

// clear takes away what an earlier moment left on the board.
func (w *well) clear() { w.effects, w.points.showing = effects{}, motion.Tween{} }

// close lets go of the backdrop and the sprites.
func (w *well) close() { w.painter = blocks.Well{} }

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
				width = max(min(width, size.Width+2*look.Unit), tightWidth(card)) // off the panels beside the well
				widgets.Place(card, (size.Width-width)/2, (size.Height-least.Height)*2/5, width, least.Height)
			}
		},
	}
}
