package tetris

import "slices"

// Columns is the width of the board in every mode.
const Columns = 10

const (
	maxRows = 20
	// headroom is the rows kept above the top: more than kicks can lift a piece.
	headroom  = 12
	boardRows = headroom + maxRows
)

type row [Columns]Kind

func (r *row) full() bool { return !slices.Contains(r[:], None) }

// board is the stack of locked cells. Rows above the top have negative numbers.
type board struct {
	cells  [boardRows]row
	height int // visible rows
}

func (b *board) row(y int) *row { return &b.cells[headroom+y] }

// solid reports whether p is a locked cell, a wall or the floor.
func (b *board) solid(p Point) bool {
	return p.X < 0 || p.X >= Columns || p.Y < -headroom || p.Y >= b.height || b.row(p.Y)[p.X] != None
}

func (b *board) fits(piece Piece) bool {
	for _, cell := range piece.Cells() {
		if b.solid(cell) {
			return false
		}
	}
	return true
}

// freeSteps returns how many steps the piece can take, up to limit.
func (b *board) freeSteps(piece Piece, step Point, limit int) int {
	for steps := range limit {
		if piece = piece.Moved(step); !b.fits(piece) {
			return steps
		}
	}
	return limit
}

func (b *board) add(piece Piece) {
	for _, cell := range piece.Cells() {
		b.row(cell.Y)[cell.X] = piece.Kind
	}
}

// countFullRows counts the full rows, and reports whether there is nothing else.
func (b *board) countFullRows() (full int, onlyFull bool) {
	onlyFull = true
	for i := range b.cells {
		switch r := &b.cells[i]; {
		case r.full():
			full++
		case *r != row{}:
			onlyFull = false
		}
	}
	return full, onlyFull
}

// collapse removes the full rows and lowers what was above them.
func (b *board) collapse() {
	for i := range b.cells {
		if b.cells[i].full() {
			copy(b.cells[1:i+1], b.cells[:i])
			b.cells[0] = row{}
		}
	}
}

// raise pushes the stack up with a row of garbage, and reports whether there was room.
func (b *board) raise(hole int) bool {
	room := b.cells[0] == row{}
	copy(b.cells[:], b.cells[1:])
	bottom := b.row(b.height - 1)
	for x := range bottom {
		bottom[x] = Garbage
	}
	bottom[hole] = None
	return room
}
