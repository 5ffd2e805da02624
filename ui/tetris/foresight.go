package tetris

import (
	"gridcade/games"
	"gridcade/games/tetris"
)

// outlook is all that ticks alone can change in the picture of a game.
type outlook struct {
	piece                          tetris.Piece
	pieces, vanishing, level, time int
	status                         games.Status
}

func outlookOf(game *tetris.Game) outlook {
	return outlook{game.Piece(), game.Pieces(), game.Vanishing(), game.Level(), shownTime(game), game.Status()}
}

// StillTicks implements solo.Foreseeing, by playing a copy of the game.
func (v *view) StillTicks(most int) int {
	now := outlookOf(v.game)
	v.ahead = *v.game.Clone()
	for ticks := range most {
		if v.ahead.Tick(); outlookOf(&v.ahead) != now {
			return ticks
		}
	}
	return most
}
