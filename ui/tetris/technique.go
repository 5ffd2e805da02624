package tetris

import (
	"fyne.io/fyne/v2"

	"gridcade/games"
	"gridcade/games/tetris"
	"gridcade/ui/internal/say"
	"gridcade/ui/look"
	"gridcade/ui/widgets"
)

// technique is three lines on how quickly and how cleanly a game is played.
type technique struct {
	content             *fyne.Container
	speed, keys, faults *widgets.Figure
}

func newTechnique(speed, keys, faults say.Message) *technique {
	t := &technique{content: widgets.Column(0)}
	line := func(label say.Message) *widgets.Figure {
		figure := widgets.NewFigure("")
		figure.Align = fyne.TextAlignTrailing
		t.content.Add(widgets.Beside(0.5, widgets.NewText(say.Text(label), look.Small+1, look.Quiet), widgets.AtLeast(4.25*look.Unit, 0, figure), nil))
		return figure
	}
	t.speed, t.keys, t.faults = line(speed), line(keys), line(faults)
	t.setZoom(1)
	return t
}

func (t *technique) setZoom(factor float32) {
	size := look.Body * factor
	t.speed.TextSize, t.keys.TextSize, t.faults.TextSize = size, size, size
}

func (t *technique) show(game *tetris.Game) {
	t.speed.SetText(piecesASecond(game))
	t.keys.SetText(say.Decimal(float64(game.Presses())/float64(max(1, game.Pieces())), 2))
	t.faults.SetNumber(game.Faults())
}

func piecesASecond(game *tetris.Game) string {
	return say.Decimal(float64(game.Pieces())/max(1, games.Duration(game.Ticks()).Seconds()), 2)
}
