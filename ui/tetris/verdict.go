package tetris

import (
	"fmt"

	"gridcade/games"
	"gridcade/games/tetris"
	"gridcade/ui/internal/overlay"
	"gridcade/ui/widgets"
)

// verdict says how a game ended.
func verdict(game *tetris.Game) overlay.Verdict {
	mode := game.Mode()
	v := overlay.Verdict{Title: "Game over", Detail: widgets.Points(game.Score()) + " points", Won: game.Status() == games.Won}
	switch {
	case mode.Features().Race && v.Won:
		v.Title, v.Detail = "Finished!", widgets.RaceTime(games.Duration(game.Ticks()))
	case mode.Features().Race:
		v.Detail = fmt.Sprintf("%d of %d lines", linesDone(game), game.LineGoal())
	case v.Won && mode.Features().TimeLimit > 0:
		v.Title = "Time!"
	case v.Won:
		v.Title = "You won!"
	}
	return v
}
