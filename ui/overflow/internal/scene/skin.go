package scene

import (
	"math"
	"sync"

	"gridcade/ui/render3d"
)

// skin is the snake's look at one step of the shield's red pulse.
type skin struct {
	back, stripe, belly *render3d.Paint
	skull               render3d.Shape
}

// skins runs from the snake's own colours to the reddest. Each is made when
// it is first worn.
var skins = func() (skins [6]func() *skin) {
	for i := range skins {
		skins[i] = sync.OnceValue(func() *skin { return newSkin(float64(i) / float64(len(skins)-1)) })
	}
	return skins
}()

func newSkin(redness float64) *skin {
	paint := func(own, red uint32) *render3d.Paint {
		return glossy(render3d.Hex(own).Mix(render3d.Hex(red), redness))
	}
	s := &skin{back: paint(0x9440f5, 0xff1f2d), stripe: paint(0xffd23c, 0xffb49c), belly: paint(0xf6e2ff, 0xff9c8a)}
	s.skull = skull(s.back)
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
	eyes, shutEyes, tongue, outline render3d.Shape
}

var headFeatures = sync.OnceValue(func() *features {
	var f features
	ink := glossy(render3d.Hex(0x161028))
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

	rim := render3d.NewPaint(func(normal vec) color {
		return render3d.Hex(0x9440f5).Faded(0.6).Mix(white, ramp(0.62, 0.48, normal.Z))
	})
	f.outline = skull(rim)
	dot := render3d.Ball(8, render3d.NewPaint(func(vec) color { return white }))
	for _, side := range []float64{-1, 1} {
		f.outline = f.outline.With(dot, stretched(0.1, 0.1, 0.1), vec{X: 0.2, Y: 0.17 * side, Z: 0.1})
	}
	return &f
})

func scaled(b basis, x, y, z float64) basis {
	return basis{X: b.X.Scale(x), Y: b.Y.Scale(y), Z: b.Z.Scale(z)}
}
