package render3d

import "math"

// course is one of the picture's two directions: the pixels that a strip has
// along it, and the distance between them in memory.
type course struct{ first, end, stride int }

// smooth takes the steps out of a polygon's edges, wherever they show.
func (b *band) smooth(number int, p *polygon) {
	if !b.shown[number] {
		return
	}
	b.shown[number] = false
	rows, columns := course{b.top, b.bottom, b.width}, course{0, b.width, 1}
	from := p.corners[p.count-1]
	for _, to := range p.corners[:p.count] {
		if math.Abs(float64(to.y-from.y)) >= math.Abs(float64(to.x-from.x)) {
			b.smoothEdge(number, from, to, rows, columns)
		} else {
			b.smoothEdge(number, point{to.y, to.x}, point{from.y, from.x}, columns, rows)
		}
		from = to
	}
}

// smoothEdge follows an edge along y, its longer direction. At each step the
// edge passes between two pixels' centres, and the pixel that it cuts gets its
// share of the other's colour.
func (b *band) smoothEdge(number int, from, to point, along, across course) {
	inside := across.stride
	if from.y > to.y {
		from, to, inside = to, from, 0
	}
	first, end := max(firstPixel(from.y), along.first), min(firstPixel(to.y), along.end)
	if first >= end {
		return
	}
	const one = 1 << 16
	slope := float64(to.x-from.x) / float64(to.y-from.y)
	x := int((float64(from.x) + slope*(float64(first)+0.5-float64(from.y)) - 0.5 - float64(across.first)) * one)
	step, limit := int(slope*one), uint(across.end-across.first-1)
	for line := (first - along.first) * along.stride; first < end; first, line, x = first+1, line+along.stride, x+step {
		before := line + x>>16*across.stride
		if uint(x>>16) >= limit || b.claims[before+inside].number() != number {
			continue
		}
		cut, other, share := before, before+across.stride, 128-x>>8&0xff
		if share < 0 {
			cut, other, share = other, cut, -share
		}
		if i := uint(cut - b.outStart); i < uint(len(b.out)) {
			b.out[i] = b.colours[cut].mix(b.colours[other], wide(share))
		}
	}
}
