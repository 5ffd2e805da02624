// Package attack says how many rows of garbage a clear earns in versus Tetris.
package attack

import "gridcade/games/tetris"

// MaxRise is the most rows that rise under one piece.
const MaxRise = 8

const forEmptying = 10

var (
	forLines = [...][5]int{
		tetris.NoSpin:   {0, 0, 1, 2, 4},
		tetris.MiniSpin: {0, 0, 1},
		tetris.FullSpin: {0, 2, 4, 6},
	}
	forCombo = [...]int{0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5}
)

// Rows returns what a clear earns, before any of it cancels.
func Rows(c tetris.Clear) int {
	if c.Emptied {
		return forEmptying
	}
	rows := forLines[c.Spin][c.Lines] + forCombo[min(c.Combo, len(forCombo)-1)]
	if c.BackToBack {
		rows++
	}
	return rows
}
