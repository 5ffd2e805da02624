package render3d

import "math"

// Near is the least distance ahead of the eye at which anything is drawn.
const Near = 0.05

// Camera is a point of view.
type Camera struct {
	Eye Vec
	// Axes has X to the picture's right, Y to its top and Z out of it, towards
	// the viewer.
	Axes Basis
	// Angle is the field of view across the picture's shorter side, in radians.
	Angle float64
}

// Facing returns the axes of a camera that lies in the direction back from
// what it looks at, held so that up points as nearly as it can to the top.
func Facing(back, up Vec) Basis {
	z := back.Unit()
	x := up.Cross(z).Unit()
	return Basis{x, z.Cross(x), z}
}

// lens is a camera set up for one size of picture.
type lens struct {
	// toScreen takes a point of the world to (x·z, y·z, z), where x and y are
	// counted from the first pixel's centre and z is its distance ahead of the eye.
	toScreen      transform
	toView        Basis
	camera        Camera
	focal         float64 // in pixels
	width, height int     // the assembly loads them together
}

func newLens(c Camera, width, height int) lens {
	l := lens{camera: c, width: width, height: height, toView: c.Axes.transposed()}
	l.focal = float64(min(width, height)) / 2 / math.Tan(c.Angle/2)
	perspective := Basis{Vec{X: l.focal}, Vec{Y: -l.focal}, Vec{-float64(width-1) / 2, -float64(height-1) / 2, -1}}
	l.toScreen.Basis = perspective.after(&l.toView)
	l.toScreen.origin = l.toScreen.Apply(c.Eye).Scale(-1)
	return l
}

// ray returns the direction in which a place in the picture looks.
func (l *lens) ray(x, y int) Vec {
	return l.camera.Axes.Apply(Vec{float64(x) - float64(l.width)/2, float64(l.height)/2 - float64(y), -l.focal}).Unit()
}

// sees reports whether any of a ball may be in the picture.
func (l *lens) sees(centre Vec, radius float64) bool {
	p := l.toView.Apply(centre.Sub(l.camera.Eye))
	within := func(offset float64, pixels int) bool {
		slope := float64(pixels) / 2 / l.focal
		return math.Abs(offset)+p.Z*slope < radius*math.Sqrt(1+slope*slope)
	}
	return p.Z < radius && within(p.X, l.width) && within(p.Y, l.height)
}

// boxAround returns the pixels whose centres lie between two points.
func (l *lens) boxAround(low, high point) box {
	width, height := int32(l.width), int32(l.height)
	return box{firstPixel(low.x, 0, width), firstPixel(low.y, 0, height), firstPixel(high.x, 0, width), firstPixel(high.y, 0, height)}
}

// bounds returns a box around the picture of an upright block, which reaches so
// far from its centre along each axis, and a nearness that none of it exceeds.
func (l *lens) bounds(centre, reach Vec) (box, float32) {
	t, c := &l.toScreen, l.toScreen.point(centre)
	extent := func(x, y, z float64) float64 { return math.Abs(x)*reach.X + math.Abs(y)*reach.Y + math.Abs(z)*reach.Z }
	ahead := c.Z - extent(t.X.Z, t.Y.Z, t.Z.Z)
	if ahead < Near {
		if !l.sees(centre, reach.Len()) {
			return emptyBox, 0
		}
		return box{0, 0, int32(l.width), int32(l.height)}, math.MaxFloat32
	}
	x, y, nearness := c.X/c.Z, c.Y/c.Z, 1.001/ahead
	dx := 1 + nearness*extent(t.X.X-x*t.X.Z, t.Y.X-x*t.Y.Z, t.Z.X-x*t.Z.Z)
	dy := 1 + nearness*extent(t.X.Y-y*t.X.Z, t.Y.Y-y*t.Y.Z, t.Z.Y-y*t.Z.Z)
	return l.boxAround(point{float32(x - dx), float32(y - dy)}, point{float32(x + dx), float32(y + dy)}), float32(nearness)
}

// Ruler returns a ruler for the camera's pictures of one size.
func (c Camera) Ruler(width, height int) Ruler { return Ruler{newLens(c, width, height)} }

// Ruler tells how large things look, so that far ones can be built more simply.
type Ruler struct{ lens lens }

// Pixels returns the radius of a ball in the picture, or 0 if it is out of view.
func (r *Ruler) Pixels(centre Vec, radius float64) float64 {
	if !r.lens.sees(centre, radius) {
		return 0
	}
	return r.lens.focal * radius / max(centre.Sub(r.lens.camera.Eye).Len(), Near)
}

// Place returns where a point falls, from the picture's top left. For one behind
// the eye that is far outside the picture, on the side on which the point lies.
func (r *Ruler) Place(point Vec) (x, y float64) {
	p := r.lens.toView.Apply(point.Sub(r.lens.camera.Eye))
	scale := r.lens.focal / max(-p.Z, Near)
	return float64(r.lens.width)/2 + p.X*scale, float64(r.lens.height)/2 - p.Y*scale
}
