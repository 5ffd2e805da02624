package scene

import (
	"math"
	"sync"

	"gridcade/games"
	"gridcade/ui/render3d"
)

// addSnake puts a snake on the stage, with its shadow and the outline of what is hidden.
func (s *stage) addSnake(one *snake, tube *body) {
	head, axes := one.headAt(), axesBetween(one.at(one.head), one.at(one.head+0.6))
	part := func(shape render3d.Shape) render3d.Object {
		return render3d.Object{Shape: shape, At: head, Axes: axes, Scale: one.girth}
	}
	f := headFeatures()
	worn, eyes := one.livery.skins[s.shieldSkin(one)](), f.eyes
	if one.dead {
		eyes = f.shutEyes
	}
	if one.outFor > 0 {
		worn = one.livery.pale()
	}
	tube.build(s, one, worn)
	s.Objects = append(s.Objects, render3d.Object{Shape: tube.shape, Axes: render3d.Upright(), Scale: 1})
	s.Ghosts = append(s.Ghosts, render3d.Object{Shape: tube.ghost, Axes: render3d.Upright(), Scale: 1})
	if one.girth == 1 {
		s.addSnakeShadow(&one.track)
	}
	const headReach = 1.5
	pixelsPerBlock := s.ruler.Pixels(head, headReach) / headReach
	if pixelsPerBlock == 0 {
		return
	}
	s.Objects = append(s.Objects, part(worn.skull), part(eyes))

	const flicksPerCycle, shareOut = 4, 0.25
	if flick := math.Mod(s.cycle*flicksPerCycle, 1) / shareOut; flick < 1 && !s.reducedMotion && one.outFor == 0 {
		tongue := part(f.tongue)
		tongue.At = head.Along(axes.X, -0.45*ramp(0.5, 1, math.Abs(2*flick-1)))
		s.Objects = append(s.Objects, tongue)
	}
	if !inSight(s.terrain, head, s.Camera.Eye) {
		// From afar the outline is enlarged, or it would be too small to find.
		const leastPixels = 11
		outline := part(one.livery.ghost().skull)
		outline.Scale *= max(1, leastPixels/max(pixelsPerBlock/2, 1))
		s.Ghosts = append(s.Ghosts, outline)
	}
}

// shieldSkin returns which of the skins to wear. It pulses faster near its end.
func (s *stage) shieldSkin(one *snake) int {
	left, reddest := float64(one.shieldLeft)/games.TicksPerSecond, len(one.livery.skins)-1
	switch {
	case left == 0:
		return 0
	case s.reducedMotion:
		return reddest
	case left < 2:
		left *= 2
	}
	return 1 + int((0.5-0.5*math.Cos(2*math.Pi*1.25*left))*float64(reddest-1)+0.5)
}

// snakeShadows has the shadow on a face that the snake crosses straight and on
// one where it turns, each in steps from faint to full.
var snakeShadows = sync.OnceValue(func() (shadows [2][5]*render3d.Texture) {
	for i := range shadows[0] {
		shadow := func(offCentre float64) color {
			return shadowInk.Faded(0.55 * float64(i+1) / float64(len(shadows[0])) * ramp(0.52, 0.28, math.Abs(offCentre)))
		}
		shadows[0][i] = render3d.NewTexture(3, func(_, v float64) color { return shadow(v - 0.5) })
		shadows[1][i] = render3d.NewTexture(3, func(u, v float64) color { return shadow(math.Hypot(u, v) - 0.5) })
	}
	return shadows
})

// decalLift keeps a decal clear of the face that it lies on.
const decalLift = 0.015

func (s *stage) addSnakeShadow(t *track) {
	shadows := snakeShadows()
	for i, pose := range t.poses {
		strength := min(float64(i)-t.head+0.8, (t.tail-float64(i))/2.5, 1)
		step := int(strength*float64(len(shadows[0]))) - 1
		if step < 0 {
			continue
		}
		u, v, texture := pose.Heading, pose.Normal.Cross(pose.Heading), shadows[0][step]
		if i > 0 {
			// The texture bends round the corner at its origin.
			switch out := exit(pose, t.poses[i-1]); out {
			case v:
				u, v, texture = out.Opposite(), pose.Heading, shadows[1][step]
			case v.Opposite():
				texture = shadows[1][step]
			}
		}
		centre := faceCentre(pose.Face).Along(unit(pose.Normal), decalLift)
		s.Decals = append(s.Decals, square(centre, unit(u), unit(v), 1, texture))
	}
}
