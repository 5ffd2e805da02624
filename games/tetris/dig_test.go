package tetris

import (
	"slices"
	"strings"
	"testing"

	"gridcade/games"
)

// holes returns the hole of each row of garbage, from the top.
func holes(t *testing.T, g *Game) (columns []int) {
	t.Helper()
	for _, row := range g.board.text() {
		if !strings.Contains(row, "G") {
			continue
		}
		equal(t, row+": cells of garbage", strings.Count(row, "G"), Columns-1)
		columns = append(columns, strings.IndexFunc(row, func(r rune) bool { return r != 'G' }))
	}
	return columns
}

// fillTopHole clears the highest row of garbage with an I, and takes away the rest of it.
func fillTopHole(t *testing.T, g *Game) {
	t.Helper()
	columns := holes(t, g)
	x, y := columns[0], maxRows-len(columns)
	g.place(covering(t, I, []Point{{x, y - 3}, {x, y - 2}, {x, y - 1}, {x, y}}), noTurn)
	play(g, "drop")
	sweep(g)
}

// sweep empties the rows that hold no garbage.
func sweep(g *Game) {
	for i, cells := range g.board.cells {
		if !slices.Contains(cells[:], Garbage) {
			g.board.cells[i] = row{}
		}
	}
}

// stackAnO locks a piece that clears nothing, and takes it away.
func stackAnO(g *Game) {
	g.spawn(O)
	play(g, "drop")
	sweep(g)
}

func TestDigIsToppedUpAfterAPieceThatClearsNothing(t *testing.T) {
	g := startWith(t, Options{Mode: Dig, Rows: new(10), Clear: new(0)})
	first := holes(t, g)
	equal(t, "rows at the start", len(first), 9)
	fillTopHole(t, g)
	fillTopHole(t, g)
	equal(t, "rows after two clears", len(holes(t, g)), 7)
	stackAnO(g)
	equal(t, "rows, with one left to rise", len(holes(t, g)), 8)
	equal(t, "the others went up", slices.Equal(holes(t, g)[:7], first[2:]), true)
	equal(t, "to go", g.LinesToGo(), 8)
}

func TestDigIsWonByItsLastRowOfGarbage(t *testing.T) {
	equal(t, "the default", start(t, Dig).LineGoal(), 18)
	for _, rows := range DigRows() {
		g := startWith(t, Options{Mode: Dig, Rows: &rows, Clear: new(0)})
		for left := rows; left > 0; left-- {
			stackAnO(g)
			columns := holes(t, g)
			equal(t, "status", g.Status(), games.Playing)
			equal(t, "to go", g.LinesToGo(), left)
			equal(t, "rows shown", len(columns), min(left, 9))
			equal(t, "rows with a hole of their own", len(slices.Compact(columns)), min(left, 9))
			fillTopHole(t, g)
		}
		equal(t, "at the end", g.Status(), games.Won)
		equal(t, "gravity", g.rules.gravity(g.level), modernGravity(1))
	}
}

func TestOwnLinesDoNotCountInDig(t *testing.T) {
	g := start(t, Dig)
	*g.board.row(10) = row{Z, Z, Z, None, None, None, None, Z, Z, Z}
	g.spawn(I)
	play(g, "drop")
	equal(t, "lines", g.Lines(), 1)
	equal(t, "to go", g.LinesToGo(), 18)
}
