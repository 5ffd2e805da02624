package tetris

import (
	"fmt"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"gridcade/games"
	"gridcade/games/tetris"
	"gridcade/ui/look"
	"gridcade/ui/widgets"
)

// figures are the numbers beside the well.
type figures struct {
	mode                      tetris.Mode
	score, level, lines, pace *widgets.Figure
	clock                     *widgets.Stopwatch
	shown                     counts
}

// counts is what the figures are made from. Comparing them spares a frame the cost
// of writing out numbers that have not changed.
type counts struct{ score, level, lines, pieces, seconds int }

func newFigures(mode tetris.Mode) *figures {
	linesLabel := "Lines"
	if goal := mode.Features().LineGoal; goal > 0 {
		linesLabel = fmt.Sprintf("Lines of %d", goal)
	}
	f := &figures{
		mode:  mode,
		score: widgets.NewFigure("Score"), level: widgets.NewFigure("Level"), lines: widgets.NewFigure(linesLabel),
		pace: widgets.NewFigure("Pieces/s"), clock: widgets.NewStopwatch("Time"),
	}
	f.score.Color = look.Accented
	f.setZoom(1)
	return f
}

func (f *figures) setZoom(factor float32) {
	large, small := look.Heading*factor, look.Large*factor
	f.score.TextSize, f.level.TextSize, f.lines.TextSize = large, large, large
	f.pace.TextSize, f.clock.TextSize = small, small
}

func (f *figures) rightPanel() fyne.CanvasObject { return panel(f.score, f.level) }

// leftPanel has no clock in Classic.
func (f *figures) leftPanel() fyne.CanvasObject {
	if f.mode == tetris.Classic {
		return panel(f.lines)
	}
	return panel(f.lines, widgets.Even(1, f.clock, f.pace))
}

func panel(rows ...fyne.CanvasObject) fyne.CanvasObject {
	return container.NewStack(widgets.NewSurface(look.Panel), widgets.Pad(1.5, 1.25, widgets.Column(0.5, rows...)))
}

func (f *figures) show(game *tetris.Game) {
	now := counts{int(game.Score()), game.Level(), game.Lines(), game.Pieces(), game.Ticks() / games.TicksPerSecond}
	if now == f.shown {
		return
	}
	f.shown = now
	f.score.SetNumber(now.score)
	f.level.SetNumber(now.level)
	f.lines.SetNumber(now.lines)
	if f.mode == tetris.Classic {
		return
	}
	clock := time.Duration(now.seconds) * time.Second
	if limit := f.mode.Features().TimeLimit; limit > 0 {
		clock = games.Duration(limit) - clock
	}
	f.clock.Set(clock)
	f.pace.SetText(piecesASecond(game))
}

func piecesASecond(game *tetris.Game) string {
	return fmt.Sprintf("%.2f", float64(game.Pieces())/max(1, games.Duration(game.Ticks()).Seconds()))
}
