package scene

import (
	"math"

	"gridcade/ui/render3d"
)

// arrowOutline is a disc of radius 1, drawn out to a point along x.
var arrowOutline = func() []vec {
	outline := []vec{{X: 1.8}}
	for angle := 1.0; angle < 2*math.Pi-0.9; angle += (2*math.Pi - 2) / 16 {
		outline = append(outline, vec{X: math.Cos(angle), Y: math.Sin(angle)})
	}
	return outline
}()

// addArrow points from the picture's edge to a snake whose head is beyond that.
func (s *stage) addArrow(rival *snake) {
	way, half := s.fromMiddle(rival.headAt()), s.halfSize()
	if math.Abs(way.X) < half.X && math.Abs(way.Y) < half.Y {
		return
	}
	radius := s.signRadius()
	margin := 2.4 * radius
	place := way.Scale(1 / max(math.Abs(way.X)/(half.X-margin), math.Abs(way.Y)/(half.Y-margin)))
	s.addSign(rival.livery.badge, place, vec{X: 1}, radius)
	s.addSign(rival.livery.arrow, place, way, radius)
}

// Signs are placed in pixels from the middle of the picture, with y up.

func (s *stage) halfSize() vec { return vec{X: float64(s.size.X) / 2, Y: float64(s.size.Y) / 2} }

func (s *stage) signRadius() float64 { return 0.032 * s.halfSize().Len() }

func (s *stage) fromMiddle(point vec) vec {
	x, y := s.ruler.Place(point)
	return vec{X: x - s.halfSize().X, Y: s.halfSize().Y - y}
}

// sign returns an object with no shape yet, so close to the eye that nothing comes in front of it.
func (s *stage) sign(place vec, radius float64) render3d.Object {
	const depth = 1.5 * render3d.Near
	half, axes := s.halfSize(), s.Camera.Axes
	perPixel := depth * math.Tan(s.Camera.Angle/2) / min(half.X, half.Y)
	return render3d.Object{Axes: axes, Scale: radius * perPixel, At: s.Camera.Eye.Along(axes.Z, -depth).Along(axes.Apply(place), perPixel)}
}

// addSign shows a flat shape with its x along a way.
func (s *stage) addSign(shape render3d.Shape, place, way vec, radius float64) {
	o := s.sign(place, radius)
	o.Shape, o.Axes = shape, o.Axes.Turned(o.Axes.Z.Scale(math.Atan2(way.Y, way.X)))
	s.Objects = append(s.Objects, o)
}
