package art

import (
	"image"
	"math"
)

// bend is how the body crosses a cell: the sides that lead to the head and to the tail.
type bend struct{ front, back image.Point }

// bendAt returns the bend of a path's i-th cell. Where a neighbour says nothing,
// at the head or where a snake of one cell set out or turned back, it is straight.
func bendAt(path []image.Point, i int) bend {
	back := step(path[i], path[i+1])
	if i == 0 {
		return bend{back.Mul(-1), back}
	}
	front := step(path[i], path[i-1])
	if back == front || back == (image.Point{}) {
		back = front.Mul(-1)
	}
	return bend{front, back}
}

// step returns the direction from a cell to the next, which may lie beyond an open wall.
func step(from, to image.Point) image.Point {
	way := to.Sub(from)
	if across := max(way.X, -way.X, way.Y, -way.Y); across > 1 {
		return way.Div(-across)
	}
	return way
}

// tile says, for each pixel of a cell in reading order, where it lies on the body.
type tile []texel

// texel is in pixels: along the spine from the cell's front side, and away from the spine.
type texel struct{ along, across float32 }

func newTile(cell int, b bend) tile {
	size := float64(cell)
	t := make(tile, cell*cell)
	for i := range t {
		x, y := (float64(i%cell)+0.5)/size-0.5, (float64(i/cell)+0.5)/size-0.5
		along, across := b.locate(x, y)
		t[i] = texel{float32(along * size), float32(math.Abs(across) * size)}
	}
	return t
}

// locate places a point, given in cells from the middle, on a straight or a quarter circle.
func (b bend) locate(x, y float64) (along, across float64) {
	towards := func(side image.Point) float64 { return x*float64(side.X) + y*float64(side.Y) }
	fromFront := 0.5 - towards(b.front)
	if b.back == b.front.Mul(-1) {
		return fromFront, towards(image.Pt(b.front.Y, b.front.X))
	}
	fromBack := 0.5 - towards(b.back)
	return math.Atan2(fromFront, fromBack) / (math.Pi / 2), math.Hypot(fromFront, fromBack) - 0.5
}
