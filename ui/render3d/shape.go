package render3d

import "math"

// Vertex is a corner of a smooth surface.
type Vertex struct{ At, Normal Vec }

// Triangle is a piece of a smooth surface, seen from the side on which its
// corners run anticlockwise.
type Triangle struct {
	A, B, C Vertex
	Paint   *Paint
}

// Shape is a smooth surface.
type Shape []Triangle

// Object is a shape placed in the world.
type Object struct {
	Shape Shape
	At    Vec
	Axes  Basis
	Scale float64
}

// Paint is the look of a smooth surface, as a picture of a lit ball (a matcap). Each
// pixel of the surface takes the colour of the point on the ball with the same normal.
type Paint struct{ ball level }

// ballShare is how much of a paint's side the ball takes. The rest is a margin for rounding.
const ballShare = 0.9

// NewPaint makes a paint from its colour at each normal, which is given in the
// camera's axes.
func NewPaint(shade func(normal Vec) Color) *Paint {
	const cells = 43
	p := &Paint{newLevel(cells)}
	p.ball.paint(func(u, v float64) Color {
		x, y := (2*u-1)/ballShare, (2*v-1)/ballShare
		return shade(Vec{x, y, math.Sqrt(max(1-x*x-y*y, 0))}.Unit())
	})
	return p
}

// Quad appends a piece with four corners, given anticlockwise.
func (s Shape) Quad(a, b, c, d Vertex, paint *Paint) Shape {
	if a.At != b.At {
		s = append(s, Triangle{a, b, c, paint})
	}
	if c.At != d.At {
		s = append(s, Triangle{a, c, d, paint})
	}
	return s
}

// Contour is a point of an outline that is turned about the z axis.
type Contour struct{ Radius, Z float64 }

// Lathe returns the surface of an outline, given from the bottom up, turned
// about the z axis. A point given twice makes a sharp edge.
func Lathe(outline []Contour, sides int, paint *Paint) Shape {
	vertex := func(i, side int) Vertex {
		below, here, above := outline[max(i-1, 0)], outline[i], outline[min(i+1, len(outline)-1)]
		out, up := above.Z-below.Z, below.Radius-above.Radius
		sin, cos := math.Sincos(2 * math.Pi * float64(side%sides) / float64(sides))
		if here.Radius == 0 {
			out = 0
		}
		return Vertex{Vec{here.Radius * cos, here.Radius * sin, here.Z}, Vec{out * cos, out * sin, up}.Unit()}
	}
	var s Shape
	for i := range len(outline) - 1 {
		if outline[i] == outline[i+1] {
			continue
		}
		for side := range sides {
			s = s.Quad(vertex(i, side), vertex(i, side+1), vertex(i+1, side+1), vertex(i+1, side), paint)
		}
	}
	return s
}

// Ball returns a sphere of radius 1.
func Ball(sides int, paint *Paint) Shape {
	outline := make([]Contour, sides/2+1)
	for i := range outline {
		sin, cos := math.Sincos(math.Pi * float64(i) / float64(sides/2))
		outline[i] = Contour{sin, -cos}
	}
	outline[sides/2].Radius = 0
	return Lathe(outline, sides, paint)
}

// With appends another shape, stretched along axes that are at right angles
// and then moved to a place.
func (s Shape) With(part Shape, axes Basis, at Vec) Shape {
	place := transform{axes, at}
	normals := Basis{axes.Y.Cross(axes.Z), axes.Z.Cross(axes.X), axes.X.Cross(axes.Y)}
	move := func(v Vertex) Vertex { return Vertex{place.point(v.At), normals.Apply(v.Normal).Unit()} }
	for _, t := range part {
		s = append(s, Triangle{move(t.A), move(t.B), move(t.C), t.Paint})
	}
	return s
}
