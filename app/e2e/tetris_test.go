//go:build linux

package e2e

import (
	"math"
	"slices"
	"testing"

	"gridcade/app/e2e/internal/desktop"
	"gridcade/games"
	"gridcade/games/tetris"
	"gridcade/storage"
)

func TestTetrisToInitialsAndAfterRestart(t *testing.T) {
	t.Parallel()
	p := newPlayer(t)
	p.startTetris()
	title, emptyTable, buttons := p.Picture(p.band(0, 0.15)), p.Picture(p.band(0.2, 0.8)), p.Picture(p.band(0.8, 1))

	points := p.clearLine()
	p.finishBy("d")

	p.Await("the menu, with the popup in the Play button's place", func() bool {
		return p.Change(title) == 0 && p.Change(buttons) > 0.05
	})
	p.Press("Ctrl+a")
	p.Type("zoey")
	p.Press("Enter")
	p.Close()

	p.startTetris()
	p.Await("the menu, with a row in its table", func() bool { return p.Change(title) == 0 && p.Change(emptyTable) > 0 })
	got := p.scores()
	if len(got) != 1 || got[0].Game != "tetris" || got[0].Table != "classic" || got[0].Name != "ZOE" || got[0].Score < points {
		t.Errorf("the scores are %+v, want one for ZOE of at least %v", got, points)
	}
}

// startTetris skips the intro with a key that means nothing to the menu behind it.
func (p *player) startTetris() {
	p.start("tetris")
	p.Press("x")
	p.settle()
}

// clearLine starts a game of Classic and plays until it has a score, which it returns.
func (p *player) clearLine() float64 {
	for {
		p.play()
		p.Press("Space") // a pause saves the game, and so tells its seed
		if keys, score := planLine(p.tb, p.awaitSaved("tetris").Seed); score > 0 {
			p.Press("Space")
			p.Press(keys...)
			return score
		}
		p.Press("Esc")
		must(p.tb, p.store.Abandon(storage.Table{Game: "tetris", Name: "classic"}))
	}
}

// classicKeys are the keys for the actions that a plan uses.
var classicKeys = map[games.Action]desktop.Key{
	tetris.PressLeft: "Left", tetris.PressRight: "Right", tetris.TurnClockwise: "Up", tetris.HardDrop: "d",
}

// planLine returns keys that clear a first line in Classic, and the score then.
// About one seed in a thousand defeats it, and gives no score.
func planLine(tb testing.TB, seed games.Seed) (keys []desktop.Key, score float64) {
	var plan []games.Action
	for score == 0 {
		var best []games.Action
		least := math.MaxInt
		for _, move := range placements() {
			if cost := untidiness(playOut(tb, seed, slices.Concat(plan, move))); cost < least {
				best, least = move, cost
			}
		}
		plan = append(plan, best...)
		game := playOut(tb, seed, plan)
		if score = game.Score(); game.Status() != games.Playing {
			return nil, 0
		}
	}
	for _, action := range plan {
		if key, ok := classicKeys[action]; ok {
			keys = append(keys, key)
		}
	}
	return keys, score
}

// placements lists the ways to turn, shift and drop a piece.
func placements() (moves [][]games.Action) {
	for turns := range 4 {
		for shift := range tetris.Columns/2 + 1 {
			for _, step := range [][]games.Action{{tetris.PressLeft, tetris.ReleaseLeft}, {tetris.PressRight, tetris.ReleaseRight}} {
				turning := slices.Repeat([]games.Action{tetris.TurnClockwise}, turns)
				moves = append(moves, slices.Concat(turning, slices.Repeat(step, shift), []games.Action{tetris.HardDrop}))
			}
		}
	}
	return moves
}

func playOut(tb testing.TB, seed games.Seed, plan []games.Action) *tetris.Game {
	game, err := tetris.Rules.New(seed, tetris.Rules.Defaults)
	must(tb, err)
	for _, action := range plan {
		game.Apply(action)
	}
	return game
}

// untidiness counts how high the blocks lie, and the holes under them.
func untidiness(game *tetris.Game) (cost int) {
	rows := tetris.Classic.Features().Rows
	for x := range tetris.Columns {
		covered := false
		for y := range rows {
			if game.Row(y)[x] != tetris.None {
				covered, cost = true, cost+rows-y
			} else if covered {
				cost += 20
			}
		}
	}
	return cost - int(game.Score())
}
