package tetris_test

import (
	"testing"

	"gridcade/games/tetris"
	"gridcade/internal/tetris/bot"
	"gridcade/internal/tetris/field"
)

// oneMove is a chooser that always wants the same.
type oneMove field.Move

func (m oneMove) Choose(*bot.View, bool) ([]field.Move, error) {
	return []field.Move{field.Move(m)}, nil
}
func (oneMove) Pause() {}
func (oneMove) Close() {}

func TestADriverStopsInMidAirForATuck(t *testing.T) {
	var game tetris.VersusGame
	if err := game.Start(1, tetris.Rules.Defaults, nil); err != nil {
		t.Fatal(err)
	}
	tetris.Draw(t, &game.Game, tetris.O, "####...... ####...... ##........ ##........ ####...... ####......")
	driver := bot.NewDriver(oneMove{Piece: field.Piece{Kind: tetris.O, X: 2, Y: 2}}, 2)
	for presses := 0; game.Pieces() == 0; game.Tick() {
		actions, _ := driver.Act(bot.Look(&game, 0, presses))
		for _, action := range actions {
			if game.Apply(action); tetris.Rules.Actions[action][0] != '-' {
				presses++
			}
		}
	}
	tetris.WantPicture(t, &game.Game, ".......... "+tetris.Tower(6, "####......"))
	tetris.Equal(t, "it took under two seconds", game.Ticks() < 120, true)
}
