package tetris

import (
	"math"
	"testing"

	"gridcade/games"
	"gridcade/games/replay"
)

// bot is a simple player that spends pace ticks on each piece.
type bot struct {
	pace int
	// forTetrises keeps the right column open for tetrises, and holds soft drop down.
	forTetrises bool
}

// record plays until the game ends or that many ticks have run.
func (b bot) record(t testing.TB, mode Mode, seed games.Seed, ticks int) replay.File {
	t.Helper()
	options := Rules.Defaults
	options.Mode = mode
	recorder, err := replay.Record(Rules, seed, options)
	if err != nil {
		t.Fatal(err)
	}
	g := recorder.Engine()
	if b.forTetrises {
		recorder.Apply(PressSoftDrop)
	}
	for !recorder.Ended() && recorder.Ticks() < ticks {
		pieces := g.pieces
		for _, action := range b.bestActions(g) {
			recorder.Apply(action)
		}
		for i := 0; i < b.pace && g.pieces == pieces; i++ {
			recorder.Tick()
		}
		if g.pieces == pieces {
			recorder.Apply(HardDrop)
		}
		for g.vanishing > 0 {
			recorder.Tick()
		}
	}
	return recorder.File()
}

// bestActions tries every turn and column, with and without the hold.
func (b bot) bestActions(g *Game) (best []games.Action) {
	least := math.MaxInt
	for _, hold := range [][]games.Action{nil, {Hold}} {
		for _, turns := range [][]games.Action{nil, {TurnClockwise}, {TurnClockwise, TurnClockwise}, {TurnCounterClockwise}} {
			for shift := -5; shift <= 5; shift++ {
				actions := append(append([]games.Action(nil), hold...), turns...)
				for range -shift {
					actions = append(actions, PressLeft, ReleaseLeft)
				}
				for range shift {
					actions = append(actions, PressRight, ReleaseRight)
				}
				if cost := b.costOf(*g, actions); cost < least {
					least, best = cost, actions
				}
			}
		}
		if !g.CanHold() {
			break
		}
	}
	return best
}

// costOf plays the actions on a copy of the game, and judges how high the piece
// lands and how ragged it leaves the stack.
func (b bot) costOf(g Game, actions []games.Action) int {
	for _, action := range actions {
		g.Apply(action)
	}
	top, bottom := g.Ghost().rows()
	g.board.add(g.Ghost())
	lines, _ := g.board.countFullRows()
	g.board.collapse()

	cost := -22*(top+bottom) - 34*lines
	if b.forTetrises && lines < 4 && top > g.rules.Rows/2 {
		cost += 900 * lines
		for y := range g.rules.Rows {
			cost += 900 * count(g.Row(y)[Columns-1] != None)
			g.board.row(y)[Columns-1] = I
		}
	} else if b.forTetrises && lines == 4 {
		cost -= 9000
	}
	for x := range Columns {
		covered, depth := false, 0
		for y := range g.rules.Rows {
			if g.board.solid(Point{x, y}) {
				covered, depth = true, 0
				continue
			}
			left, right := g.board.solid(Point{x - 1, y}), g.board.solid(Point{x + 1, y})
			if left && right {
				depth++
				cost += 34 * depth
			}
			cost += 32*count(left, right) + 93*count(g.board.solid(Point{x, y - 1}), g.board.solid(Point{x, y + 1})) + 79*count(covered)
		}
	}
	return cost
}

func count(facts ...bool) (n int) {
	for _, fact := range facts {
		if fact {
			n++
		}
	}
	return n
}
