package snake

import (
	"image"
	"slices"
)

// Trail is how many of the cells that the tail has left are remembered, which
// is enough to draw it gliding round a bend.
const Trail = 2

// body is the snake on its board: a ring of its cells, and which cells they cover.
type body struct {
	size    image.Point
	ring    []image.Point
	head    int
	length  int
	covered []bool // row by row
}

func newBody(size, start image.Point) body {
	cells := size.X * size.Y
	b := body{size: size, ring: slices.Repeat([]image.Point{start}, cells+Trail), covered: make([]bool, cells)}
	b.pushHead(start)
	return b
}

func (b *body) clone() body {
	clone := *b
	clone.ring, clone.covered = slices.Clone(b.ring), slices.Clone(b.covered)
	return clone
}

// at returns the cell that is i behind the head.
func (b *body) at(i int) image.Point {
	return b.ring[(b.head+i)%len(b.ring)]
}

func (b *body) pushHead(cell image.Point) {
	b.head = (b.head + len(b.ring) - 1) % len(b.ring)
	b.ring[b.head] = cell
	b.covered[b.index(cell)] = true
	b.length++
}

func (b *body) popTail() {
	b.length--
	b.covered[b.index(b.at(b.length))] = false
}

func (b *body) index(cell image.Point) int { return cell.Y*b.size.X + cell.X }

// isFree reports whether a cell is on the board and off the snake.
func (b *body) isFree(cell image.Point) bool {
	return cell.In(image.Rectangle{Max: b.size}) && !b.covered[b.index(cell)]
}

// freeCount returns how many cells are free.
func (b *body) freeCount() int { return len(b.covered) - b.length }

// nthFreeCell returns the free cell that has n others before it in reading order.
func (b *body) nthFreeCell(n int) image.Point {
	i := 0
	for ; b.covered[i] || n > 0; i++ {
		if !b.covered[i] {
			n--
		}
	}
	return image.Pt(i%b.size.X, i/b.size.X)
}
