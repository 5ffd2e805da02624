package tetris

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"gridcade/games/tetris"
	"gridcade/ui/internal/motion"
	"gridcade/ui/look"
	"gridcade/ui/widgets"
)

// floatingPoints shows what a piece scored, rising from where it locked.
type floatingPoints struct {
	well  *well
	clock *motion.Clock
	label *fyne.Container
	text  *widgets.Text
	row   int // the top of the piece
	// With reduced motion the points still show, but do not rise.
	showing, rising motion.Tween
}

func newFloatingPoints(w *well, clock *motion.Clock) *floatingPoints {
	p := &floatingPoints{well: w, clock: clock, text: widgets.NewHeading("", look.Body+1).Centered()}
	p.text.Color = look.OnAccent
	p.label = container.NewStack(widgets.NewSurface(look.Accented), widgets.Pad(1.25, 0.25, p.text))
	p.label.Hide()
	return p
}

func (p *floatingPoints) launch(lock tetris.Event) {
	if lock.Clear.Points > 0 {
		cells := lock.Piece.Cells()
		p.row, p.showing, p.rising = min(cells[0].Y, cells[3].Y), p.clock.Tween(motion.Brief), p.clock.Flourish(motion.Brief)
		p.text.SetText("+" + widgets.Thousands(lock.Clear.Points))
	}
}

func (p *floatingPoints) update(hidden bool) {
	if widgets.SetVisible(p.label, !hidden && p.showing.Running()); !p.label.Visible() {
		return
	}
	const rowsRisen = 1.5
	row, size := float32(p.row)-rowsRisen*float32(motion.EaseOut(p.rising.Progress())), p.label.MinSize()
	at := fyne.NewPos((p.well.Size().Width-size.Width)/2, rim+max(0, row*p.well.cell()-size.Height/2))
	if at != p.label.Position() || size != p.label.Size() {
		widgets.Place(p.label, at.X, at.Y, size.Width, size.Height)
	}
}
