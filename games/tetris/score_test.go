package tetris

import (
	"fmt"
	"testing"
)

func TestLinePoints(t *testing.T) {
	for _, level := range []int{1, 7} {
		for mode, points := range map[Mode][]int{
			Classic:  {0, level*40 + 40, level*100 + 100, level*300 + 300, level*1200 + 1200},
			Marathon: {0, level * 100, level * 300, level * 500, level * 800},
		} {
			for lines, want := range points {
				g := start(t, mode)
				g.level = level
				got := lastClear(g)
				clearLines(t, g, lines)
				what := fmt.Sprintf("%s level %d, %d lines", mode, level, lines)
				equal(t, what, *got, Clear{Lines: lines, Points: want})
				equal(t, what, g.Score(), float64(want))
				equal(t, what, g.Lines(), lines)
			}
		}
	}
}

func TestLevels(t *testing.T) {
	for _, test := range []struct {
		mode               Mode
		score, lines, want int
	}{
		{Classic, 4919, 500, 1},
		{Classic, 4920, 0, 2},
		{Classic, 489_919, 0, 98},
		{Classic, 489_920, 0, 99},
		{Classic, 9_000_000, 0, 99},
		{Marathon, 90_000, 8, 1},
		{Marathon, 0, 9, 2},
		{Marathon, 0, 139, 15},
		{Ultra, 0, 189, 20},
		{Ultra, 0, 400, 20},
	} {
		g := start(t, test.mode)
		g.score, g.lines = test.score, test.lines
		got := lastClear(g)
		clearLines(t, g, 1)
		equal(t, fmt.Sprintf("%+v", test), g.Level(), test.want)
		equal(t, "points at the level before", got.Points, map[Mode]int{Classic: 80, Marathon: 100, Ultra: 100}[test.mode])
	}
}

const spinDouble = `
	###o......
	##oo.#####
	###o######`

func TestTSpins(t *testing.T) {
	for name, test := range map[string]struct {
		picture, script string
		want            Clear
	}{
		"no lines": {`
			.##o......
			.#oo.#####
			.##o######`, "ccw", Clear{Spin: FullSpin, Points: 400}},
		"single": {`
			..#o......
			##oo.#####
			.##o######`, "ccw", Clear{Lines: 1, Spin: FullSpin, Points: 800}},
		"double": {spinDouble, "ccw", Clear{Lines: 2, Spin: FullSpin, Points: 1200}},
		"triple": {`
			##o.......
			#ooo......
			#.########
			#..#######
			#.########`, "cw", Clear{Lines: 3, Spin: FullSpin, Points: 1600}},
		"mini": {`
			.o........
			ooo.......
			.########.`, "cw", Clear{Spin: MiniSpin, Points: 100}},
		"mini single": {`
			.o........
			ooo.......
			.#########`, "cw", Clear{Lines: 1, Spin: MiniSpin, Points: 200}},
		"mini double": {`
			.##.......
			ooo.......
			.o#.......
			..########
			#.########`, "cw", Clear{Lines: 2, Spin: MiniSpin, Points: 400}},
		"a mini's corners by the last kick": {`
			##o.......
			#ooo......
			#.########
			#..#######
			#..#######`, "cw", Clear{Lines: 2, Spin: FullSpin, Points: 1200}},
		"two corners": {`
			#..o......
			##oo.#####
			###o######`, "ccw", Clear{Lines: 2, Points: 300}},
		"no turn": {`
			###.......
			##ooo#####
			###o######`, "", Clear{Lines: 2, Points: 300}},
		"moved since the turn": {`
			#.#o......
			#.oo......
			#..o......
			###.######`, "cw left", Clear{}},
	} {
		g := scene(t, Marathon, T, test.picture)
		got := lastClear(g)
		play(g, test.script+" drop")
		equal(t, name, *got, test.want)
	}
}

func TestFallingAfterTheTurnIsNoSpin(t *testing.T) {
	g := scene(t, Marathon, T, ".#########")
	got := lastClear(g)
	g.piece = Piece{T, facingUp, Point{-1, 5}} // about to turn upright against the wall
	play(g, "cw drop")
	equal(t, "clear", *got, Clear{Lines: 1, Points: 100})
}

func TestASpinSurvivesTheLockDelay(t *testing.T) {
	g := scene(t, Marathon, T, spinDouble)
	got := lastClear(g)
	play(g, "ccw left")
	ticksToLock(g)
	equal(t, "spin", got.Spin, FullSpin)
}

func TestClassicHasNoBonuses(t *testing.T) {
	g := start(t, Classic)
	got := lastClear(g)
	clearLines(t, g, 4)
	draw(t, g, T, spinDouble)
	play(g, "ccw drop")
	equal(t, "a T-spin after a tetris", *got, Clear{Lines: 2, Points: 200})

	g = scene(t, Classic, I, "oooo######")
	play(g, "drop")
	equal(t, "an emptied board", g.Score(), 80)
}

func TestBackToBackAndCombos(t *testing.T) {
	g := start(t, Ultra)
	got := lastClear(g)
	const spin = -1
	for i, step := range []struct {
		lines int
		want  Clear
	}{
		{4, Clear{Lines: 4, Points: 800}},
		{0, Clear{}},
		{4, Clear{Lines: 4, BackToBack: true, Points: 1200}},
		{spin, Clear{Lines: 2, Spin: FullSpin, BackToBack: true, Combo: 1, Points: 1800 + 50}},
		{1, Clear{Lines: 1, Combo: 2, Points: 2 * (100 + 100)}}, // level 2 from here
		{4, Clear{Lines: 4, Combo: 3, Points: 2 * (800 + 150)}},
		{0, Clear{}},
		{2, Clear{Lines: 2, Points: 2 * 300}},
	} {
		if step.lines == spin {
			draw(t, g, T, spinDouble)
			play(g, "ccw drop")
			wait(g, VanishTicks)
		} else {
			clearLines(t, g, step.lines)
		}
		equal(t, fmt.Sprint("step ", i), *got, step.want)
	}
}

func TestEmptiedBoard(t *testing.T) {
	for _, test := range []struct {
		kind          Kind
		picture       string
		lines, points int
	}{
		{I, "oooo######", 1, 100 + 800},
		{O, "oo######## oo########", 2, 300 + 1200},
		{J, "oo######## o######### o#########", 3, 500 + 1800},
		{I, tower(4, "o#########"), 4, 800 + 2000},
	} {
		g := scene(t, Marathon, test.kind, test.picture)
		g.level = 3
		got := lastClear(g)
		play(g, "drop")
		equal(t, test.picture, *got, Clear{Lines: test.lines, Emptied: true, Points: 3 * test.points})
	}
}
