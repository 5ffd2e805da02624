package scene

import (
	"math"
	"sync"

	"gridcade/ui/render3d"
)

// skin is one of the looks in a livery.
type skin struct {
	back, stripe, belly *render3d.Paint
	skull               render3d.Shape
}

func newSkin(back, stripe, belly *render3d.Paint) *skin {
	return &skin{back, stripe, belly, skull(back)}
}

// newGhostSkin makes the outline of a snake that terrain hides. The body is faint,
// so that it is not taken for one on the near side.
func newGhostSkin(own color) *skin {
	rimmed := func(inside, rim color) *render3d.Paint {
		return render3d.NewPaint(func(normal vec) color { return inside.Mix(rim, ramp(0.62, 0.48, normal.Z)) })
	}
	faint := rimmed(own.Faded(0.12), own.Mix(white, 0.25).Faded(0.7))
	s := &skin{faint, faint, faint, skull(rimmed(own.Faded(0.6), white))}
	dot := render3d.Ball(8, matt(white))
	for _, side := range []float64{-1, 1} {
		s.skull = s.skull.With(dot, stretched(0.1, 0.1, 0.1), vec{X: 0.2, Y: 0.17 * side, Z: 0.1})
	}
	return s
}

func skull(paint *render3d.Paint) render3d.Shape {
	outline := []render3d.Contour{
		{Z: -0.5},
		{Radius: 0.26, Z: -0.44},
		{Radius: 0.42, Z: -0.27},
		{Radius: 0.48, Z: -0.05},
		{Radius: 0.46, Z: 0.14},
		{Radius: 0.39, Z: 0.34},
		{Radius: 0.3, Z: 0.5},
		{Radius: 0.17, Z: 0.6},
		{Z: 0.63},
	}
	forwards := basis{X: vec{Y: 1}, Y: vec{Z: 0.8}, Z: vec{X: 1}}
	return render3d.Shape{}.With(render3d.Lathe(outline, 16, paint), forwards, vec{Z: 0.03})
}

// band returns the paint in front of the section with the given number.
func (s *skin) band(section int) *render3d.Paint {
	if section%sectionsPerStripe == 0 {
		return s.stripe
	}
	return s.back
}

// features are the parts of the head that keep their colours. Like the skull,
// they look along x with z up.
type features struct {
	eyes, shutEyes, tongue render3d.Shape
}

var headInk = render3d.Hex(0x161028)

var headFeatures = sync.OnceValue(func() *features {
	var f features
	ink := glossy(headInk)
	eyeball, pupil := render3d.Ball(12, glossy(white.Shaded(1.25))), render3d.Ball(10, ink)
	flesh := render3d.Ball(6, glossy(render3d.Hex(0xff3d6e)))
	for _, side := range []float64{-1, 1} {
		socket := vec{X: 0.13, Y: 0.24 * side, Z: 0.31}
		gaze := render3d.Facing(vec{X: 0.55, Y: 0.25 * side, Z: 0.8}, zenith)
		both := render3d.Shape{}.With(eyeball, stretched(0.2, 0.2, 0.2), socket).
			With(pupil, stretched(0.035, 0.03, 0.03), vec{X: 0.52, Y: 0.1 * side, Z: 0.215})
		f.eyes = append(f.eyes, both...).With(pupil, scaled(gaze, 0.12, 0.12, 0.08), socket.Along(gaze.Z, 0.145))
		f.shutEyes = append(f.shutEyes, both...)
		for _, slant := range []float64{-math.Pi / 4, math.Pi / 4} {
			stroke := scaled(gaze.Turned(gaze.Z.Scale(slant)), 0.16, 0.035, 0.06)
			f.shutEyes = f.shutEyes.With(pupil, stroke, socket.Along(gaze.Z, 0.165))
		}
		fork := render3d.Facing(vec{X: 1, Y: 0.55 * side}, zenith)
		f.tongue = f.tongue.With(flesh, scaled(fork, 0.035, 0.025, 0.12), vec{X: 0.94, Y: 0.05 * side})
	}
	f.tongue = f.tongue.With(flesh, stretched(0.26, 0.05, 0.03), vec{X: 0.66})
	return &f
})

func scaled(b basis, x, y, z float64) basis {
	return basis{X: b.X.Scale(x), Y: b.Y.Scale(y), Z: b.Z.Scale(z)}
}
