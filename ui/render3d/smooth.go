package render3d

// edgeBits is the bits of fraction in the place where an edge crosses a line of pixels.
const edgeBits = 24

// edge is a polygon's edge, to be followed along its longer direction through
// some lines: the strip's rows if it is steep, or else its columns. On each it passes
// between two pixels' centres. If the inner is the polygon's, the one that it cuts
// gets its share of the other's colour.
type edge struct {
	crossing, step int64 // along the first line, and from each to the next
	gaps           int64 // between the pixels of a line
	first, end     int   // where the first line and the one after the last begin in the buffers
	along, across  int   // from one line to the next there, and from one of its pixels to the next
	inner          int   // 0 or across
	number         int32
}

// axis is a strip's rows or its columns: their range, and the distance in memory
// from one to the next.
type axis struct {
	first, end int32
	stride     int
}

// smooth anti-aliases the edges of the solid polygons, wherever they show.
func (d *stripDrawer) smooth() {
	axes := [...]axis{{d.top, d.bottom, d.width}, {0, int32(d.width), 1}}
	top, bottom, count := float32(d.top), float32(d.bottom), 0
	for _, number := range d.entered {
		if count > len(d.edges)-maxCorners {
			d.loops.smooth(&d.strip, d.edges[:count])
			count = 0
		}
		p := &d.frame.polygons[number]
		for i, from := range p.corners[:p.count] {
			to, e := p.corners[i+1], &d.edges[count]
			if max(from.y, to.y) < top || min(from.y, to.y) > bottom {
				continue
			}
			along, across := &axes[0], &axes[1]
			if dx, dy := to.x-from.x, to.y-from.y; dy*dy < dx*dx {
				from, to, along, across = point{to.y, to.x}, point{from.y, from.x}, across, along
			}
			if e.number = number; e.set(from, to, along, across) {
				count++
			}
		}
	}
	d.loops.smooth(&d.strip, d.edges[:count])
}

// set takes the ends of an edge that is followed along y, and reports whether it crosses any line.
func (e *edge) set(from, to point, along, across *axis) bool {
	e.inner = across.stride
	if from.y > to.y {
		from, to, e.inner = to, from, 0
	}
	first, end := firstPixel(from.y, along.first, along.end), firstPixel(to.y, along.first, along.end)
	slope := float64((to.x - from.x) / (to.y - from.y))
	crossing := float64(from.x) + slope*(float64(first)-float64(from.y)) - float64(across.first)
	// Subtracting 1 gives a pixel that is exactly on the edge to the polygon on its right.
	e.crossing, e.step = int64(crossing*(1<<edgeBits))-1, int64(slope*(1<<edgeBits))
	e.gaps, e.along, e.across = int64(across.end-across.first-1), along.stride, across.stride
	e.first, e.end = int(first-along.first)*along.stride, int(end-along.first)*along.stride
	return first < end
}
