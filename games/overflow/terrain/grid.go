package terrain

import "gridcade/internal/phrase"

// Grid is a box of cells from which a terrain is made. Each cell holds an index
// into a palette, and starts as air.
type Grid struct {
	size  Vec
	cells []uint8 // x changes fastest, then y
}

// NewGrid returns an empty grid, unless a side is longer than MaxSide.
func NewGrid(size Vec) (*Grid, error) {
	if max(size.X, size.Y, size.Z) > MaxSide {
		return nil, phrase.Errorf("the map is %d×%d×%d blocks; the limit is %d a side", size.X, size.Y, size.Z, MaxSide)
	}
	return &Grid{size: size, cells: make([]uint8, size.X*size.Y*size.Z)}, nil
}

// At returns the cell at p. All outside the grid is air.
func (g *Grid) At(p Vec) uint8 {
	if !g.contains(p) {
		return 0
	}
	return g.cells[g.Offset(p)]
}

// Set fills the cell at p, if the grid has one there.
func (g *Grid) Set(p Vec, index uint8) {
	if g.contains(p) {
		g.cells[g.Offset(p)] = index
	}
}

// Cells returns all the cells, for filling many times faster than Set can.
func (g *Grid) Cells() []uint8 { return g.cells }

// Offset returns how far a step of v moves in Cells.
func (g *Grid) Offset(v Vec) int { return (v.Z*g.size.Y+v.Y)*g.size.X + v.X }

func (g *Grid) contains(p Vec) bool {
	return uint(p.X) < uint(g.size.X) && uint(p.Y) < uint(g.size.Y) && uint(p.Z) < uint(g.size.Z)
}

var emptyRow [MaxSide]uint8

// row returns the cells along x at y and z.
func (g *Grid) row(y, z int) []uint8 {
	start := Vec{Y: y, Z: z}
	if !g.contains(start) {
		return emptyRow[:g.size.X]
	}
	return g.cells[g.Offset(start):][:g.size.X]
}

// trimmed returns the box around all blocks: g itself, if that has no margin.
func (g *Grid) trimmed() *Grid {
	low, high := g.size, Vec{}
	for z := range g.size.Z {
		for y := range g.size.Y {
			if first, end := blockSpan(g.row(y, z)); first < end {
				low, high = low.Min(Vec{first, y, z}), high.Max(Vec{end, y + 1, z + 1})
			}
		}
	}
	size := high.Sub(low).Max(Vec{})
	if size == g.size {
		return g
	}
	box := &Grid{size: size, cells: make([]uint8, size.X*size.Y*size.Z)}
	for z := range size.Z {
		for y := range size.Y {
			copy(box.row(y, z), g.row(low.Y+y, low.Z+z)[low.X:])
		}
	}
	return box
}

// blockSpan returns the part of a row that lies between its margins of air.
func blockSpan(row []uint8) (first, end int) {
	// Comparing strings is many times faster than a loop, and most rows of a
	// large map are empty.
	if string(row) == string(emptyRow[:len(row)]) {
		return 0, 0
	}
	for row[first] == 0 {
		first++
	}
	for end = len(row); row[end-1] == 0; {
		end--
	}
	return first, end
}
