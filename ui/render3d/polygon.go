package render3d

import "math"

// maxCorners is what a parallelogram has with one corner clipped off.
const maxCorners = 5

// polygon is a face or a triangle as it appears in the picture. It fills two
// cache lines: one for shading its pixels, and one for finding them.
type polygon struct {
	// Its values at x, y are across·x + (down·y + origin).
	across, down, origin values
	texels               *pixel
	box
	count   int32
	corners [maxCorners + 1]point // anticlockwise, and then the first again
}

// values are what changes evenly across the picture of a polygon. That is true of
// the texture's u and v, in texCoordScale, once they are multiplied by nearness.
type values struct {
	nearness float32 // 1/z
	u, v     float32
	cells    float32 // along a side of the texture: the same everywhere
}

// point is a place in the picture, in pixels from the centre of the first.
type point struct{ x, y float32 }

// box is some rows and columns of the picture, without right and bottom.
type box struct{ left, top, right, bottom int32 }

var emptyBox = box{left: math.MaxInt32, top: math.MaxInt32}

func (b box) union(c box) box {
	return box{min(b.left, c.left), min(b.top, c.top), max(b.right, c.right), max(b.bottom, c.bottom)}
}

func (b box) empty() bool { return b.left >= b.right || b.top >= b.bottom }

// firstPixel returns the first row or column from low to high whose centre is at or past c.
func firstPixel(c float32, low, high int32) int32 {
	return int32(min(max(int64(math.Ceil(float64(c))), int64(low)), int64(high)))
}

// setCorners takes corners from lens.toScreen, and reports whether the near plane cuts them.
func (p *polygon) setCorners(corners []Vec) (clipped bool) {
	p.count = int32(len(corners))
	for i, c := range corners {
		if clipped = c.Z < Near; clipped {
			p.clip(corners)
			break
		}
		p.corners[i] = toPoint(c)
	}
	p.corners[p.count] = p.corners[0]
	return clipped
}

func (p *polygon) findBox(l *lens) {
	low, high := p.corners[0], p.corners[0]
	for _, c := range p.corners[1:max(p.count, 1)] {
		low, high = point{min(low.x, c.x), min(low.y, c.y)}, point{max(high.x, c.x), max(high.y, c.y)}
	}
	p.box = l.boxAround(low, high)
}

func toPoint(c Vec) point {
	scale := 1 / c.Z
	return point{float32(c.X * scale), float32(c.Y * scale)}
}

// clip sets the corners to those of the part that is beyond the near plane.
func (p *polygon) clip(corners []Vec) {
	p.count = 0
	add := func(c Vec) {
		// Rounding can make a face that lies in the near plane cross it four times.
		if p.count < maxCorners {
			p.corners[p.count] = toPoint(c)
			p.count++
		}
	}
	from := corners[len(corners)-1]
	for _, to := range corners {
		// Measuring from the visible end makes both polygons on this edge cut it at
		// exactly the same point.
		switch {
		case from.Z >= Near && to.Z < Near:
			add(from.Mix(to, (Near-from.Z)/(to.Z-from.Z)))
		case from.Z < Near && to.Z >= Near:
			add(to.Mix(from, (Near-to.Z)/(from.Z-to.Z)))
		}
		if to.Z >= Near {
			add(to)
		}
		from = to
	}
}

// setValues takes each value as its change across, its change down and its origin.
func (p *polygon) setValues(nearness, u, v Vec, texels *pixel, cells int) {
	p.across = values{float32(nearness.X), float32(u.X), float32(v.X), 0}
	p.down = values{float32(nearness.Y), float32(u.Y), float32(v.Y), 0}
	p.origin = values{float32(nearness.Z), float32(u.Z), float32(v.Z), float32(cells)}
	p.texels = texels
}

// thickness returns how many pixels each face of an unclipped panel is across,
// where it is thinnest.
func (p *polygon) thickness(f *panel) float64 {
	c := &p.corners
	// The sum and the difference of the diagonals are each that of two opposite sides.
	one, other := point{c[2].x - c[0].x, c[2].y - c[0].y}, point{c[1].x - c[3].x, c[1].y - c[3].y}
	ux, uy := float64(one.x+other.x)*f.rows, float64(one.y+other.y)*f.rows
	vx, vy := float64(one.x-other.x)*f.columns, float64(one.y-other.y)*f.columns
	return math.Abs(ux*vy-uy*vx) / (math.Sqrt(max(ux*ux+uy*uy, vx*vx+vy*vy)+1e-9) * 2 * f.rows * f.columns)
}
