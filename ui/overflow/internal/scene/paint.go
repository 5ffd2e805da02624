package scene

import (
	"math"

	"gridcade/ui/render3d"
)

var white = render3d.Hex(0xffffff)

// glossy returns a paint that is lit from over the viewer's left shoulder, so
// that the snake and the items stand out in sun and shade alike.
func glossy(base color) *render3d.Paint {
	lamp := vec{X: -0.45, Y: 0.6, Z: 0.66}.Unit()
	glint := lamp.Add(zenith).Unit()
	shade, lit := base.Lit(color{R: 0.46, G: 0.42, B: 0.58}), base.Shaded(1.08)
	return render3d.NewPaint(func(normal vec) color {
		c := shade.Mix(lit, ramp(-0.35, 0.95, normal.Dot(lamp)))
		c = c.Mix(base.Mix(white, 0.4), 0.5*ramp(0.55, 0, normal.Z)*ramp(-0.2, 0.8, normal.X-normal.Y))
		facing := normal.Dot(glint)
		return c.Mix(white, 0.14*ramp(0.8, 1, facing)+0.55*ramp(0.965, 0.995, facing))
	})
}

// matt returns a paint that is one colour from every side.
func matt(c color) *render3d.Paint { return render3d.NewPaint(func(vec) color { return c }) }

// roundDecal returns a see-through texture whose colour depends on the distance
// from its middle, which is 1 at its sides.
func roundDecal(paint func(radius float64) color) *render3d.Texture {
	return render3d.NewTexture(5, func(u, v float64) color { return paint(2 * math.Hypot(u-0.5, v-0.5)) })
}

var shadowInk = render3d.Hex(0x0b1030)
