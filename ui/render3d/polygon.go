package render3d

import (
	"math"
	"slices"
)

// maxCorners is what a parallelogram has with one corner clipped off.
const maxCorners = 5

// polygon is a face or a triangle as it appears in the picture.
type polygon struct {
	box
	count   int32
	corners [maxCorners]point // anticlockwise
	texture level
	// nearness is 1/z. The texture's u and v are multiplied by it, which is
	// what makes them change evenly across the picture.
	nearness, u, v gradient
}

// box is some rows and columns of the picture, without right and bottom.
type box struct{ left, top, right, bottom int32 }

var emptyBox = box{left: math.MaxInt32, top: math.MaxInt32}

func (b box) union(c box) box {
	return box{min(b.left, c.left), min(b.top, c.top), max(b.right, c.right), max(b.bottom, c.bottom)}
}

// point is a place in the picture, in 256ths of a pixel from the centre of the first.
type point struct{ x, y int32 }

const subpixels = 256

// firstPixel returns the first row or column whose centre is at or past c.
func firstPixel(c int32) int32 { return (c + subpixels - 1) >> 8 }

// gradient is a quantity that changes evenly across the picture: by X from
// column to column and by Y from row to row.
type gradient Vec

func (g *gradient) at(x, y int) float64 { return g.X*float64(x) + g.Y*float64(y) + g.Z }

// setFace makes p the picture of a face, and reports whether any of it shows.
func (p *polygon) setFace(f *Face, l *lens) bool {
	// Each corner is transformed by itself, so that it lands on exactly the same
	// place for each face that shares it.
	corners := [...]Vec{f.Origin, f.Origin.Add(f.U), f.Origin.Add(f.U).Add(f.V), f.Origin.Add(f.V)}
	for i := range corners {
		corners[i] = l.toScreen.point(corners[i])
	}
	if !p.setOutline(corners[:], l) {
		return false
	}
	level := f.Texture.detail
	if !slices.ContainsFunc(corners[:], func(c Vec) bool { return c.Z < Near }) {
		level = f.Texture.levelFor(p.thickness())
	}
	size := float64(int(texCoordScale) << level)
	p.texture = f.Texture.level(level)
	p.u, p.v = gradient(Vec(p.u).Scale(size)), gradient(Vec(p.v).Scale(size))
	return true
}

// setTriangle does the same for a triangle, given the maps of its corners to
// the screen and of its normals to the camera's axes.
func (p *polygon) setTriangle(t *Triangle, toScreen *transform, toView *Basis, l *lens) bool {
	corners := [...]Vec{toScreen.point(t.A.At), toScreen.point(t.B.At), toScreen.point(t.C.At)}
	if !p.setOutline(corners[:], l) {
		return false
	}
	p.texture = t.Paint.ball
	half := float64((p.texture.side - 1) * texCoordScale / 2)
	a, b, c := toView.Apply(t.A.Normal), toView.Apply(t.B.Normal), toView.Apply(t.C.Normal)
	towardsB, towardsC := Vec(p.u), Vec(p.v)
	spread := func(a, b, c float64) gradient {
		return gradient(Vec(p.nearness).Scale(a+1).Along(towardsB, b-a).Along(towardsC, c-a).Scale(half))
	}
	p.u, p.v = spread(a.X, b.X, c.X), spread(a.Y, b.Y, c.Y)
	return true
}

// setOutline places p in the picture, with u running from 0 at the first corner
// to 1 at the second, and v to 1 at the last. It reports whether p may show.
func (p *polygon) setOutline(corners []Vec, l *lens) bool {
	origin := corners[0]
	u, v := corners[1].Sub(origin), corners[len(corners)-1].Sub(origin)
	normal := u.Cross(v)
	volume := normal.Dot(origin)
	if volume >= 0 { // turned away
		return false
	}
	p.clip(corners)
	if !p.findBox(l) {
		return false
	}
	scale := 1 / volume
	p.nearness = gradient(normal.Scale(scale))
	p.u, p.v = gradient(v.Cross(origin).Scale(scale)), gradient(origin.Cross(u).Scale(scale))
	return true
}

// clip sets the corners to those of the part that is beyond the near plane.
func (p *polygon) clip(corners []Vec) {
	p.count = 0
	from := corners[len(corners)-1]
	for _, to := range corners {
		// Measuring from the visible end makes both polygons on this edge cut it at
		// exactly the same point.
		switch {
		case from.Z >= Near && to.Z < Near:
			p.addCorner(from.Mix(to, (Near-from.Z)/(to.Z-from.Z)))
		case from.Z < Near && to.Z >= Near:
			p.addCorner(to.Mix(from, (Near-to.Z)/(from.Z-to.Z)))
		}
		if to.Z >= Near {
			p.addCorner(to)
		}
		from = to
	}
}

func (p *polygon) addCorner(c Vec) {
	// Rounding can make a face that lies in the near plane cross it four times.
	if p.count < maxCorners {
		scale := subpixels / c.Z
		snap := func(c float64) int32 {
			const farthest = 1 << 29
			return int32(min(max(int64(c*scale), -farthest), farthest))
		}
		p.corners[p.count] = point{snap(c.X), snap(c.Y)}
		p.count++
	}
}

// findBox sets the box around p, and reports whether it holds any pixel's centre.
func (p *polygon) findBox(l *lens) bool {
	b := emptyBox
	for _, c := range p.corners[:p.count] {
		x, y := firstPixel(c.x), firstPixel(c.y)
		b = b.union(box{x, y, x, y})
	}
	b = box{max(b.left, 0), max(b.top, 0), min(b.right, int32(l.width)), min(b.bottom, int32(l.height))}
	p.box = b
	return b.left < b.right && b.top < b.bottom
}

// thickness returns how many pixels an unclipped face is across, where it is thinnest.
func (p *polygon) thickness() float64 {
	c := &p.corners
	// Each of u and v is the sum of two opposite sides.
	side := func(a, b, c, d point) Vec {
		return Vec{X: float64(b.x-a.x) + float64(d.x-c.x), Y: float64(b.y-a.y) + float64(d.y-c.y)}
	}
	u, v := side(c[0], c[1], c[3], c[2]), side(c[0], c[3], c[1], c[2])
	return math.Abs(u.Cross(v).Z) / math.Sqrt(max(u.Dot(u), v.Dot(v), 1)) / (2 * subpixels)
}
