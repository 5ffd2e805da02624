package render3d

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
		if dx, dy := int64(to.x-from.x), int64(to.y-from.y); dy*dy >= dx*dx {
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
	first, end := max(int(firstPixel(from.y)), along.first), min(int(firstPixel(to.y)), along.end)
	if first >= end {
		return
	}
	x, step := slide(from, to, first)
	x -= int64(across.first) << slideBits
	gaps, end := uint64(across.end-across.first-1), (end-along.first)*along.stride
	for line := (first - along.first) * along.stride; line < end; line, x = line+along.stride, x+step {
		before := line + int(x>>slideBits)*across.stride
		if uint64(x>>slideBits) < gaps && b.claims[before+inside].number() == number {
			b.soften(before, before+across.stride, int(uint8(x>>(slideBits-8))))
		}
	}
}

// soften blends the two pixels that an edge passes between, so many 256ths of
// the way from one to the other.
func (b *band) soften(before, after, way int) {
	cut := before
	if way >= 128 {
		cut = after
	}
	if i := uint(cut - b.outStart); i < uint(len(b.out)) {
		b.out[i] = b.colours[before].mix(b.colours[after], wide(uint8(127-way)))
	}
}
