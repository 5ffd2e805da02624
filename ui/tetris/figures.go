package tetris

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"gridcade/games"
	"gridcade/games/tetris"
	"gridcade/ui/internal/say"
	"gridcade/ui/look"
	"gridcade/ui/widgets"
)

// figures are the numbers beside the well. Each mode shows some of them.
type figures struct {
	mode                       tetris.Mode
	score, level, lines, clock *widgets.Figure
	technique                  *technique
	pace                       *pace // nil unless a race is being played
	shown                      counts
}

// counts is what the figures are made from. Comparing them spares a frame the cost
// of writing out numbers that have not changed.
type counts struct {
	score, level, lines, pieces, seconds int
	status                               games.Status
}

func newFigures(mode tetris.Mode) *figures {
	linesLabel := say.Message("Lines")
	switch features := mode.Features(); {
	case features.Race:
		linesLabel = "Lines to go"
	case features.LineGoal > 0:
		linesLabel = "To go (lines)"
	}
	f := &figures{
		mode:  mode,
		score: widgets.NewFigure(say.Text("Score")), level: widgets.NewFigure(say.Text("Level")), lines: widgets.NewFigure(say.Text(linesLabel)),
		clock: widgets.NewFigure(say.Text("Time")), technique: newTechnique("Pieces/s", "Keys/piece", "Faults (of finesse)"),
	}
	if f.score.Color = look.Accented; mode.Features().Race {
		f.lines.Color = look.Accented
	}
	f.setZoom(1)
	return f
}

func (f *figures) setZoom(factor float32) {
	size := look.Heading * factor
	f.score.TextSize, f.level.TextSize, f.lines.TextSize, f.clock.TextSize = size, size, size, size
	if f.technique.setZoom(factor); f.pace != nil {
		f.pace.gap.TextSize = size
	}
}

func (f *figures) leftPanel() fyne.CanvasObject {
	if f.mode == tetris.Classic {
		return panel(f.lines)
	}
	return panel(f.clock, f.technique.content)
}

// rightPanel has neither score nor level in a race, where they decide nothing.
func (f *figures) rightPanel() fyne.CanvasObject {
	switch {
	case f.mode == tetris.Classic:
		return panel(f.score, f.level)
	case f.pace != nil:
		return panel(f.lines, f.pace.content)
	case f.mode.Features().Race:
		return panel(f.lines)
	}
	return panel(f.score, widgets.Even(1, f.level, f.lines))
}

func panel(rows ...fyne.CanvasObject) fyne.CanvasObject {
	return container.NewStack(widgets.NewSurface(look.Panel), widgets.Pad(1.5, 1.25, widgets.Column(0.5, rows...)))
}

// shownTime returns the ticks on a running clock. A race's moves a few at a time:
// nobody reads faster, and each change has the whole window drawn again.
func shownTime(game *tetris.Game) int {
	stride := games.TicksPerSecond
	if game.Mode().Features().Race {
		stride = 4
	}
	return game.Ticks() - game.Ticks()%stride
}

// showRaceTime is exact once the clock stands.
func (f *figures) showRaceTime(game *tetris.Game, running bool) {
	ticks := game.Ticks()
	if running {
		ticks = shownTime(game)
	}
	f.clock.SetText(widgets.RaceTime(games.Duration(ticks)))
	if f.pace != nil {
		f.pace.follow(ticks)
	}
}

func (f *figures) show(game *tetris.Game, running bool) {
	features := f.mode.Features()
	if features.Race {
		f.showRaceTime(game, running)
	}
	now := counts{int(game.Score()), game.Level(), game.Lines(), game.Pieces(), game.Ticks() / games.TicksPerSecond, game.Status()}
	if game.LineGoal() > 0 {
		now.lines = game.LinesToGo()
	}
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
	f.technique.show(game)
	switch ticks := now.seconds * games.TicksPerSecond; {
	case features.TimeLimit > 0:
		f.clock.SetText(widgets.Clock(games.Duration(features.TimeLimit - ticks)))
	case !features.Race:
		f.clock.SetText(widgets.Clock(games.Duration(ticks)))
	}
}
