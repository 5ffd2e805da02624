package tetris

import (
	"gridcade/games"
	"gridcade/games/tetris"
	"gridcade/ui/internal/overlay"
	"gridcade/ui/internal/say"
	"gridcade/ui/widgets"
)

// verdict says how a game ended.
func verdict(game *tetris.Game) overlay.Verdict {
	mode := game.Mode()
	v := overlay.Verdict{Title: say.Text("Game over"), Detail: widgets.Points(game.Score()) + " points", Won: game.Status() == games.Won}
	switch {
	case mode.Features().Race && v.Won:
		v.Title, v.Detail = say.Text("Finished!"), widgets.RaceTime(games.Duration(game.Ticks()))
	case mode.Features().Race:
		v.Detail = say.Text("%d of %d lines", linesDone(game), game.LineGoal())
	case v.Won && mode.Features().TimeLimit > 0:
		v.Title = say.Text("Time!")
	case v.Won:
		v.Title = say.Text("You won!")
	}
	return v
}
