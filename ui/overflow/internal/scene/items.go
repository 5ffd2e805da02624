package scene

import (
	"math"

	"gridcade/games"
	"gridcade/games/overflow"
	"gridcade/ui/render3d"
)

const (
	growTicks  = 14
	blinkTicks = 3 * games.TicksPerSecond
	blinkEvery = 24
	hover      = 0.14
	// tinyPixels is the radius below which eight triangles pass for a ball.
	tinyPixels = 3
)

func itemRadius(item overflow.Item) float64 {
	if item.Kind == overflow.Fruit {
		return 0.23 + 0.055*float64(item.Value)
	}
	return 0.44
}

func itemCentre(item overflow.Item) vec {
	return faceCentre(item.Face).Along(unit(item.Normal), itemRadius(item)+hover)
}

func (s *stage) addItem(item overflow.Item, now float64) {
	radius, centre := itemRadius(item), itemCentre(item)
	pixels := s.ruler.Pixels(centre, 1) * radius
	if pixels == 0 {
		return
	}
	m := models[item.Kind]()
	left := float64(item.Expires) - now
	if left >= blinkTicks || !s.reducedMotion {
		halo := cover(item.Face)
		halo.Origin, halo.Texture = halo.Origin.Along(unit(item.Normal), 2*decalLift), m.halo
		s.Decals = append(s.Decals, halo)
	}

	// An item leans to the top of the picture, so that its shape is known from any side.
	o := render3d.Object{Shape: m.fine, At: centre, Scale: radius}
	o.Axes = render3d.Facing(s.Camera.Axes.Y.Along(unit(item.Normal), 0.6), s.Camera.Axes.Z.Scale(-1))
	switch {
	case pixels < tinyPixels:
		o.Shape = m.tiny
	case pixels < 11:
		o.Shape = m.coarse
	}
	switch {
	case s.reducedMotion && left < blinkTicks: // no flashing: it dwindles instead
		o.Scale *= 0.4 + 0.6*left/blinkTicks
	case s.reducedMotion:
	case left < blinkTicks && int(left)%blinkEvery < blinkEvery/3:
		return
	default:
		phase := 2*math.Pi*s.cycle + 7*chance(item.Block.X, item.Block.Y, item.Block.Z)
		// The spin hurries past the edge-on view.
		spin := 2*phase - 0.45*math.Sin(4*phase)
		o.Axes, o.At = o.Axes.Turned(o.Axes.Z.Scale(spin)), centre.Along(unit(item.Normal), 0.08*math.Sin(3*phase))
		if item.Appeared > 0 {
			o.Scale *= ramp(-1, growTicks, now-float64(item.Appeared))
		}
	}
	s.Objects = append(s.Objects, o)
}

// pop is the burst of sparks where an item was picked up.
type pop struct {
	item     overflow.Item
	progress float64
}

func (s *stage) addPop(p pop) {
	const sparks = 12
	m, done := models[p.item.Kind](), p.progress
	u, v := faceAxes(p.item.Normal)
	flown, radius := 0.4+1.1*done*(2-done), 0.14*(1-done*done)
	for i := range sparks {
		sin, cos := math.Sincos(2 * math.Pi * float64(i) / sparks)
		way := unit(u).Scale(cos).Along(unit(v), sin).Along(unit(p.item.Normal), 0.2+0.7*float64(i%2)).Unit()
		o := render3d.Object{Shape: m.spark, At: itemCentre(p.item).Along(way, flown), Axes: render3d.Upright(), Scale: radius}
		switch pixels := s.ruler.Pixels(o.At, radius); {
		case pixels == 0:
			continue
		case pixels < tinyPixels:
			o.Shape = m.tinySpark
		}
		s.Objects = append(s.Objects, o)
	}
}
