package render3d

import "math"

// Vec is a point or a direction in a right-handed space. It is a struct, where
// mathgl has an array, because only a struct is kept in registers.
type Vec struct{ X, Y, Z float64 }

// Add returns v+w.
func (v Vec) Add(w Vec) Vec { return Vec{v.X + w.X, v.Y + w.Y, v.Z + w.Z} }

// Sub returns v-w.
func (v Vec) Sub(w Vec) Vec { return Vec{v.X - w.X, v.Y - w.Y, v.Z - w.Z} }

// Scale returns v times s.
func (v Vec) Scale(s float64) Vec { return Vec{v.X * s, v.Y * s, v.Z * s} }

// Along returns the point that is s times dir away from v.
func (v Vec) Along(dir Vec, s float64) Vec { return Vec{v.X + dir.X*s, v.Y + dir.Y*s, v.Z + dir.Z*s} }

// Mix returns the point that lies the fraction t of the way from v to w.
func (v Vec) Mix(w Vec, t float64) Vec { return v.Along(w.Sub(v), t) }

// Dot returns the dot product of v and w.
func (v Vec) Dot(w Vec) float64 { return v.X*w.X + v.Y*w.Y + v.Z*w.Z }

// Cross returns v × w.
func (v Vec) Cross(w Vec) Vec {
	return Vec{v.Y*w.Z - v.Z*w.Y, v.Z*w.X - v.X*w.Z, v.X*w.Y - v.Y*w.X}
}

// Len returns the length of v.
func (v Vec) Len() float64 { return math.Sqrt(v.Dot(v)) }

// Unit returns v at length 1. Zero stays zero.
func (v Vec) Unit() Vec { return v.Scale(1 / (v.Len() + 1e-300)) }

// Basis is an orientation, given as where it takes the three axes.
type Basis struct{ X, Y, Z Vec }

// Upright returns the orientation that turns nothing.
func Upright() Basis { return Basis{Vec{X: 1}, Vec{Y: 1}, Vec{Z: 1}} }

// Apply takes v from the basis's own space to the space around it.
func (b *Basis) Apply(v Vec) Vec { return b.X.Scale(v.X).Along(b.Y, v.Y).Along(b.Z, v.Z) }

// Turned returns b rotated anticlockwise about the axis of turn, by its length
// in radians.
func (b *Basis) Turned(turn Vec) Basis {
	axis := turn.Unit()
	sin, cos := math.Sincos(turn.Len())
	rotate := func(v Vec) Vec { return v.Scale(cos).Along(axis.Cross(v), sin).Along(axis, axis.Dot(v)*(1-cos)) }
	// Squaring up the axes keeps rounding errors from adding up over many turns.
	z := rotate(b.Z).Unit()
	x := rotate(b.Y).Cross(z).Unit()
	return Basis{x, z.Cross(x), z}
}

// transform is an affine map.
type transform struct {
	Basis
	origin Vec
}

func (t *transform) point(p Vec) Vec { return t.origin.Along(t.X, p.X).Along(t.Y, p.Y).Along(t.Z, p.Z) }

// after returns the map that applies first and then b.
func (b *Basis) after(first *Basis) Basis {
	return Basis{b.Apply(first.X), b.Apply(first.Y), b.Apply(first.Z)}
}

// transposed returns the inverse of a rotation.
func (b *Basis) transposed() Basis {
	return Basis{Vec{b.X.X, b.Y.X, b.Z.X}, Vec{b.X.Y, b.Y.Y, b.Z.Y}, Vec{b.X.Z, b.Y.Z, b.Z.Z}}
}
