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
	v := overlay.Verdict{Title: say.Text("Game over"), Detail: say.Count("%d points", int(game.Score())), Won: game.Status() == games.Won}
	switch {
	case mode.Features().Race && v.Won:
		v.Title, v.Detail = say.Text("Finished!"), widgets.RaceTime(games.Duration(game.Ticks()))
	case mode.Features().Race:
		v.Detail = say.Count("%[2]d of %[1]d lines", game.LineGoal(), linesDone(game))
	case v.Won && mode.Features().TimeLimit > 0:
		v.Title = say.Text("Time! (it is up)")
	case v.Won:
		v.Title = say.Text("You won!")
	}
	return v
}
