package render3d

// axis is a strip's rows or its columns: their range, and the distance in memory
// from one to the next. It lets one loop smooth both steep and shallow edges.
type axis struct{ first, end, stride int }

// smooth anti-aliases a polygon's edges, wherever they show.
func (d *stripDrawer) smooth(number int, p *polygon) {
	if !d.shown[number] {
		return
	}
	d.shown[number] = false
	rows, columns := axis{d.top, d.bottom, d.width}, axis{0, d.width, 1}
	from := p.corners[p.count-1]
	for _, to := range p.corners[:p.count] {
		if dx, dy := int64(to.x-from.x), int64(to.y-from.y); dy*dy >= dx*dx {
			d.smoothEdge(number, from, to, rows, columns)
		} else {
			d.smoothEdge(number, point{to.y, to.x}, point{from.y, from.x}, columns, rows)
		}
		from = to
	}
}

// smoothEdge follows an edge along y, its longer direction. At each step the
// edge passes between two pixels' centres, and the pixel that it cuts gets its
// share of the other's colour.
func (d *stripDrawer) smoothEdge(number int, from, to point, along, across axis) {
	inside := across.stride
	if from.y > to.y {
		from, to, inside = to, from, 0
	}
	first, end := max(int(firstPixel(from.y)), along.first), min(int(firstPixel(to.y)), along.end)
	if first >= end {
		return
	}
	x, step := edgeCrossing(from, to, first)
	x -= int64(across.first) << edgeBits
	gaps, end := uint64(across.end-across.first-1), (end-along.first)*along.stride
	for line := (first - along.first) * along.stride; line < end; line, x = line+along.stride, x+step {
		before := line + int(x>>edgeBits)*across.stride
		if uint64(x>>edgeBits) < gaps && d.depths[before+inside].number() == number {
			d.blendPair(before, before+across.stride, int(uint8(x>>(edgeBits-8))))
		}
	}
}

// blendPair blends the two pixels that an edge passes between. The crossing is where
// it passes, from 0 at the first pixel's centre to 256 at the second's.
func (d *stripDrawer) blendPair(before, after, crossing int) {
	cut := before
	if crossing >= 128 {
		cut = after
	}
	if i := uint(cut - d.outStart); i < uint(len(d.out)) {
		d.out[i] = d.colours[before].mix(d.colours[after], widePixel(uint8(127-crossing)))
	}
}
