package search

import (
	"math/bits"

	"gridcade/games/tetris"
	"gridcade/internal/tetris/field"
)

// weights say what a bot likes. A row of attack is worth about 100.
type weights struct {
	// Of a move.
	attack   int    // for each row
	plain    [5]int // by lines, for a lock with no full spin
	wastedT  int    // a T that makes no full spin clear
	softDrop int

	// Of a position.
	backToBack int
	slot       [3]int // a place for a T-spin, by the lines that it would clear
	wellRow    int    // a row that lacks only the well's cell
	wellColumn [tetris.Columns / 2]int
	step       int // between neighbouring columns, for each row
	stepSquare int
	hole       int // a covered cell
	holeRow    int // a row that has one
	cover      int // a cell above a column's highest hole
	edge       int // between a full and an empty cell of one row
	height     int
	danger     int // the square of the rows above safeHeight, with those that wait
	safeHeight int
}

const (
	lost        = -1_000_000
	maxWellRows = 8
	maxCover    = 6
)

func (w *weights) ofMove(l field.Landing, c tetris.Clear, rows int) int {
	score := w.attack * rows
	if c.Spin != tetris.FullSpin || c.Lines == 0 {
		score += w.plain[c.Lines]
		if l.Kind == tetris.T {
			score += w.wastedT
		}
	}
	if l.Soft {
		score += w.softDrop
	}
	if l.Y >= field.Visible {
		score += lost
	}
	return score
}

// ofDanger is paid after every move, so that a bot hurries down from a high stack.
func (w *weights) ofDanger(n *node) int {
	height := n.field.Height() + n.risen
	above := max(0, height+n.waiting-w.safeHeight)
	score := w.danger * above * above
	if height > field.Visible {
		score += lost / 100
	}
	return score
}

func (w *weights) ofPosition(p *position) (score int) {
	f := p.field
	if p.streak.Difficult {
		score += w.backToBack
	}
	// The stack is judged as it will be after the T-spins that it is ready for.
	for w.slot != [3]int{} && fillSlot(&f) {
		lines := f.Collapse()
		if score += w.slot[lines]; lines < 2 {
			break
		}
	}
	return score + w.ofStack(&f)
}

// fillSlot puts a T, point down, in a place where it would have spun under a roof.
func fillSlot(f *field.Field) bool {
	const ledge, roofed = 0b001, 0b101
	for x := 1; x < len(f)-1; x++ {
		y := bits.Len32(f[x])
		left, right := f[x-1]>>y, f[x+1]>>y
		if left == ledge && right&0b111 == roofed || right == ledge && left&0b111 == roofed {
			f[x-1] |= 0b10 << y
			f[x] |= 0b11 << y
			f[x+1] |= 0b10 << y
			return true
		}
	}
	return false
}

func (w *weights) ofStack(f *field.Field) (score int) {
	var heights [tetris.Columns]int
	var holeRows uint32
	well, top := 0, 0
	for x, column := range f {
		height := bits.Len32(column)
		heights[x], top = height, max(top, height)
		if height < heights[well] {
			well = x
		}
		if holes := ^column & (1<<height - 1); holes != 0 {
			holeRows |= holes
			score += w.hole*bits.OnesCount32(holes) + w.cover*min(height-bits.Len32(holes), maxCover)
		}
	}
	score += w.height*top + w.holeRow*bits.OnesCount32(holeRows)

	full, last, beside := ^uint32(0), -1, uint32(1)<<top-1
	edges := bits.OnesCount32(beside ^ f[len(f)-1])
	for x, column := range f {
		edges, beside = edges+bits.OnesCount32(column^beside), column
		if x == well {
			continue
		}
		if full &= column; last >= 0 {
			step := max(heights[x]-last, last-heights[x])
			score += w.step*step + w.stepSquare*step*step
		}
		last = heights[x]
	}
	if rows := bits.TrailingZeros32(^(full >> heights[well])); rows > 0 {
		score += w.wellRow*min(rows, maxWellRows) + w.wellColumn[min(well, len(f)-1-well)]
	}
	return score + w.edge*edges
}
