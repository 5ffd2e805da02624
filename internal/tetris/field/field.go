// Package field is a Tetris board in the form that a bot can search quickly, and
// finds the keys that bring a piece to a place on it. Here rows count up from the floor.
package field

import (
	"math/bits"

	"gridcade/games/tetris"
)

// The rows of a board: those that show, and those with the hidden ones.
const (
	Visible = 20
	Rows    = 32
)

// Field has a word for each column, with a bit set for each locked cell.
type Field [tetris.Columns]uint32

// Height returns the rows up to the highest locked cell.
func (f *Field) Height() int {
	var all uint32
	for _, column := range f {
		all |= column
	}
	return bits.Len32(all)
}

// Fits reports whether the piece is on the board and overlaps nothing.
func (f *Field) Fits(p Piece) bool {
	return p.X >= 0 && p.Y >= 0 && f.room(p.shape(), int(p.X))>>p.Y&1 != 0
}

// Lower returns the piece, which must fit, after it has fallen at most that many rows.
func (f *Field) Lower(p Piece, rows int) Piece {
	p.Y = int8(max(int(p.Y)-rows, int(floorUnder(f.room(p.shape(), int(p.X)), p.Y))))
	return p
}

// Entry returns a new piece as it enters, if it can.
func (f *Field) Entry(kind tetris.Kind) (Piece, bool) {
	p := shapes[kind][0].entry
	if !f.Fits(p) {
		p.Y++
	}
	return p, f.Fits(p)
}

// Lock adds a piece, removes the lines that it fills, and extends the streak.
func (f *Field) Lock(m Move, streak *tetris.Streak) tetris.Clear {
	for _, cell := range m.shape().cells {
		f[int(m.X)+cell.X] |= 1 << (int(m.Y) + cell.Y)
	}
	c := tetris.Clear{Lines: f.Collapse(), Spin: m.Spin}
	c.Emptied = c.Lines > 0 && *f == Field{}
	streak.Extend(&c)
	return c
}

// Collapse removes the full rows, and returns how many there were.
func (f *Field) Collapse() (lines int) {
	full := ^uint32(0)
	for _, column := range f {
		full &= column
	}
	for ; full != 0; lines++ {
		below := uint32(1)<<(bits.Len32(full)-1) - 1
		for x, column := range f {
			f[x] = column&below | column>>1&^below
		}
		full &= below
	}
	return lines
}

// room has a bit set for each row in which a shape fits at column x.
func (f *Field) room(s *shape, x int) uint32 {
	if x+s.width > len(f) {
		return 0
	}
	free := ^uint32(0) >> (s.height - 1)
	for _, cell := range s.cells {
		free &^= f[x+cell.X] >> cell.Y
	}
	return free
}

// floorUnder returns the row in which a piece comes to rest.
func floorUnder(room uint32, y int8) int8 { return int8(bits.Len32(^room & (1<<y - 1))) }

// solid takes a cell as the engine counts them.
func (f *Field) solid(p tetris.Point) bool {
	y := Visible - 1 - p.Y
	return p.X < 0 || p.X >= len(f) || y < 0 || y >= Rows || f[p.X]>>y&1 != 0
}
