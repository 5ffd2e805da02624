package render3d

import "math"

// maxCorners is what a parallelogram has with one corner clipped off.
const maxCorners = 5

// polygon is a face or a triangle as it appears in the picture.
type polygon struct {
	top, bottom int32 // the rows that it covers, without bottom
	count       uint8 // of corners
	level       uint8
	corners     [maxCorners]point // anticlockwise
	texture     *Texture
	// nearness is 1/z. The texture's u and v are multiplied by it, which is
	// what makes them change evenly across the picture.
	nearness, u, v gradient
}

// point is a place in the picture. The centre of the first pixel is at ½, ½.
type point struct{ x, y float32 }

// gradient is a quantity that changes evenly across the picture: by X from
// column to column and by Y from row to row.
type gradient Vec

func (g gradient) at(x, y int) float64 { return g.X*(float64(x)+0.5) + g.Y*(float64(y)+0.5) + g.Z }

// firstPixel returns the first row or column whose centre is at or past c.
func firstPixel(c float32) int { return int(math.Ceil(float64(c) - 0.5)) }

// setFace makes p the picture of a face, and reports whether any of it shows.
func (p *polygon) setFace(f *Face, l *lens) bool {
	// Every corner goes the same way to the screen, so that it lands on exactly
	// the same place for each face that shares it.
	corners := [...]Vec{f.Origin, f.Origin.Add(f.U), f.Origin.Add(f.U).Add(f.V), f.Origin.Add(f.V)}
	for i := range corners {
		corners[i] = l.toScreen.point(corners[i])
	}
	if !p.setOutline(corners[:], l) {
		return false
	}
	level := f.Texture.levelFor(p.thickness())
	size := float64(int(spotScale) << level)
	p.texture, p.level = f.Texture, uint8(level)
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
	p.texture, p.level = t.Paint.ball, uint8(t.Paint.ball.detail)
	half := float64(int(spotScale/2) << p.level)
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
	if p.count == 0 || !p.findRows(l) {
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
		// A cut is measured from the end that stays, as the neighbour measures it.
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
		nearness := 1 / c.Z
		p.corners[p.count] = point{float32(c.X * nearness), float32(c.Y * nearness)}
		p.count++
	}
}

// findRows sets top and bottom, and reports whether there is a pixel's centre
// in the box around p.
func (p *polygon) findRows(l *lens) bool {
	left, right, top, bottom := l.width, 0, l.height, 0
	for _, c := range p.corners[:p.count] {
		x, y := firstPixel(c.x), firstPixel(c.y)
		left, right, top, bottom = min(left, x), max(right, x), min(top, y), max(bottom, y)
	}
	p.top, p.bottom = int32(max(top, 0)), int32(min(bottom, l.height))
	return p.top < p.bottom && max(left, 0) < min(right, l.width)
}

// thickness returns how many pixels a face is across, where it is thinnest.
func (p *polygon) thickness() float64 {
	side := func(from, to int) Vec {
		return Vec{X: float64(p.corners[to].x - p.corners[from].x), Y: float64(p.corners[to].y - p.corners[from].y)}
	}
	a, b := side(0, 1), side(1, 2)
	if p.count == 4 {
		a, b = a.Mix(side(3, 2), 0.5), b.Mix(side(0, 3), 0.5)
	}
	longest := a.Dot(a)
	if b.Dot(b) > longest {
		longest = b.Dot(b)
	}
	return math.Abs(a.Cross(b).Z) / math.Sqrt(longest)
}

// straightRun is how many pixels are textured without regard to perspective,
// between two that have it exactly.
const straightRun = 16

// runSteps holds 65536/(n-1) for a run of n pixels, to spare two divisions.
var runSteps = func() (steps [straightRun + 1]int64) {
	for n := 2; n <= straightRun; n++ {
		steps[n] = spotScale / int64(n-1)
	}
	return steps
}()

// shade fills dst with p's colours from the pixel at x, y rightwards.
func (p *polygon) shade(dst []pixel, x, y int) {
	texture := p.texture.level(int(p.level))
	nearness, u, v := p.nearness.at(x, y), p.u.at(x, y), p.v.at(x, y)
	exact := func(i int) (int64, int64) {
		z := 1 / (nearness + p.nearness.X*float64(i))
		return texture.clamp((u + p.u.X*float64(i)) * z), texture.clamp((v + p.v.X*float64(i)) * z)
	}
	for i := 0; i < len(dst); i += straightRun {
		n := min(len(dst)-i, straightRun)
		u0, v0 := exact(i)
		u1, v1 := exact(i + n - 1)
		step := newSpot((u1-u0)*runSteps[n]/spotScale, (v1-v0)*runSteps[n]/spotScale)
		texture.stretch(dst[i:i+n], newSpot(u0, v0), step)
	}
}
