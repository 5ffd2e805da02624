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

// addArrow points from the picture's edge to a snake whose head is beyond that. The
// arrow is a plate so close to the eye that nothing comes in front of it.
func (s *stage) addArrow(rival *snake) {
	const depth = 1.5 * render3d.Near
	width, height := float64(s.size.X), float64(s.size.Y)
	x, y := s.ruler.Place(rival.headAt())
	way := vec{X: x - width/2, Y: height/2 - y}
	if math.Abs(way.X) < width/2 && math.Abs(way.Y) < height/2 {
		return
	}
	radius := 0.016 * math.Sqrt(width*width+height*height)
	margin := 2.4 * radius
	place := way.Scale(1 / max(math.Abs(way.X)/(width/2-margin), math.Abs(way.Y)/(height/2-margin)))
	perPixel := depth * math.Tan(s.Camera.Angle/2) / (min(width, height) / 2)
	axes := s.Camera.Axes
	o := render3d.Object{
		Shape: rival.livery.badge, Axes: axes, Scale: radius * perPixel,
		At: s.Camera.Eye.Along(axes.Z, -depth).Along(axes.Apply(place), perPixel),
	}
	s.Objects = append(s.Objects, o)
	o.Shape, o.Axes = rival.livery.arrow, axes.Turned(axes.Z.Scale(math.Atan2(way.Y, way.X)))
	s.Objects = append(s.Objects, o)
}
