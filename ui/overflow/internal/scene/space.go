package scene

import (
	"math"

	"gridcade/games/overflow/terrain"
	"gridcade/ui/render3d"
)

type (
	vec   = render3d.Vec
	basis = render3d.Basis
	color = render3d.Color
)

var zenith = vec{Z: 1}

func toVec(v terrain.Vec) vec { return vec{X: float64(v.X), Y: float64(v.Y), Z: float64(v.Z)} }

func unit(d terrain.Dir) vec { return toVec(d.Vec()) }

func faceCentre(f terrain.Face) vec {
	return toVec(f.Block).Add(vec{X: 0.5, Y: 0.5, Z: 0.5}).Along(unit(f.Normal), 0.5)
}

// faceAxes returns the directions of a texture's u and v on a face. On a wall,
// v is up.
func faceAxes(normal terrain.Dir) (u, v terrain.Dir) {
	v = terrain.Up
	if normal.Axis() == v.Axis() {
		v = terrain.North
	}
	return v.Cross(normal), v
}

// square returns a face of the given size about a centre.
func square(centre, u, v vec, size float64, texture *render3d.Texture) render3d.Face {
	return render3d.Face{Origin: centre.Along(u.Add(v), -size/2), U: u.Scale(size), V: v.Scale(size), Texture: texture}
}

// cover returns a square that covers a block's face, and has no texture yet.
func cover(f terrain.Face) render3d.Face {
	u, v := faceAxes(f.Normal)
	return square(faceCentre(f), unit(u), unit(v), 1, nil)
}

// stretched returns axes that scale by x, y and z.
func stretched(x, y, z float64) basis { return basis{X: vec{X: x}, Y: vec{Y: y}, Z: vec{Z: z}} }

// flattened returns v without its part along a unit normal.
func flattened(v, normal vec) vec { return v.Along(normal, -v.Dot(normal)) }

func clamp(x, low, high float64) float64 { return min(max(x, low), high) }

// ramp rises smoothly from 0 to 1 as x goes from one value to the other.
func ramp(from, to, x float64) float64 {
	t := (x - from) / (to - from)
	switch {
	case t <= 0:
		return 0
	case t >= 1:
		return 1
	}
	return t * t * (3 - 2*t)
}

// ease returns the share of a gap that closes in so many seconds, at a rate
// that does not depend on the length of a frame.
func ease(rate, seconds float64) float64 { return 1 - math.Exp(-rate*seconds) }
