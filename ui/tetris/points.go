package tetris

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"gridcade/games/tetris"
	"gridcade/ui/look"
	"gridcade/ui/widgets"
)

// riseTicks has the points gone by the time the next piece enters.
const riseTicks = tetris.VanishTicks

// floatingPoints shows what a piece scored, rising from where it locked.
type floatingPoints struct {
	well *well
	pill *fyne.Container
	text *widgets.Text
	from lock
}

func newFloatingPoints(w *well) *floatingPoints {
	p := &floatingPoints{well: w, text: widgets.NewHeading("", look.Body+1).Centered()}
	p.text.Color = look.OnAccent
	p.pill = container.NewStack(widgets.NewSurface(look.Accented), widgets.Pad(1.25, 0.25, p.text))
	p.pill.Hide()
	return p
}

func (p *floatingPoints) launch(from lock) {
	if from.Clear.Points > 0 {
		p.from = from
		p.text.SetText("+" + widgets.Thousands(from.Clear.Points))
	}
}

func (p *floatingPoints) clear() { p.from = lock{} }

func (p *floatingPoints) follow(ticks int, hidden, calm bool) {
	age := ticks - p.from.at
	visible := !hidden && p.from.Clear.Points > 0 && age < riseTicks
	widgets.SetVisible(p.pill, visible)
	if !visible {
		return
	}
	var toRise float32 // eases from 1 to 0
	if !calm {
		toRise = float32(riseTicks-age) / riseTicks
	}
	cells, size := p.from.Piece.Cells(), p.pill.MinSize()
	row := float32(min(cells[0].Y, cells[3].Y)) - 1.5*(1-toRise*toRise)
	at := fyne.NewPos((p.well.Size().Width-size.Width)/2, rim+max(0, row*p.well.cell()-size.Height/2))
	if at != p.pill.Position() || size != p.pill.Size() {
		widgets.Place(p.pill, at.X, at.Y, size.Width, size.Height)
	}
}
