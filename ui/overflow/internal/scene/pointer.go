package scene

import (
	"image"
	"slices"
	"sync"

	"gridcade/games"
	"gridcade/games/overflow"
	"gridcade/games/overflow/terrain"
	"gridcade/ui/render3d"
)

// The pointer comes or goes only when it has been wrong for so many seconds, so
// that a tree passing before a fruit does not make it flicker.
const pointerPatience, pointerGrowing = 0.5, 0.15

// pointer is the arrow beside the head that shows the way to the nearest fruit
// while none is in view.
type pointer struct {
	needle
	on       bool
	wrongFor float64 // seconds

	scent scent
	from  terrain.Pose // of the head, when the scent was followed
}

// needle is the pointer as it is drawn.
type needle struct {
	size float64 // from 0, when it is away, to 1
	way  vec     // a direction in the world
}

func (v *View) movePointer(seconds float64) {
	if v.game == nil {
		return
	}
	p := &v.cast.pointer
	p.fade(v.game.Status() == games.Playing && !v.seesFruit(), seconds)
	if p.size == 0 {
		p.way = vec{}
	} else if p.on {
		p.aim(v.game, v.followed().headAt(), seconds)
	}
}

// seesFruit reports whether a fruit is in the picture, clear of terrain and large enough to notice.
func (v *View) seesFruit() bool {
	// It judges by a picture of one height, so that a sharper screen changes nothing.
	const leastPixels, height = 2, 600
	camera, size := v.rig.camera(), image.Pt(height*4/3, height)
	if space := v.pictured.space; space.Y > 0 {
		size.X = height * space.X / space.Y
	}
	ruler := camera.Ruler(size.X, size.Y)
	return slices.ContainsFunc(v.cast.items, func(item overflow.Item) bool {
		centre := itemCentre(item)
		if item.Kind != overflow.Fruit || ruler.Pixels(centre, itemRadius(item)) < leastPixels {
			return false
		}
		x, y := ruler.Place(centre)
		return x >= 0 && y >= 0 && x < float64(size.X) && y < float64(size.Y) && inSight(v.world.terrain, centre, camera.Eye)
	})
}

func (p *pointer) fade(wanted bool, seconds float64) {
	if p.wrongFor += seconds; wanted == p.on || p.wrongFor >= pointerPatience {
		p.on, p.wrongFor = wanted, 0
	}
	growth := seconds / pointerGrowing
	if !p.on {
		growth = -growth
	}
	p.size = clamp(p.size+growth, 0, 1)
}

// aim turns towards the farthest place on the way that the snake could see.
func (p *pointer) aim(g *overflow.Game, head vec, seconds float64) {
	const lookAhead = 12
	if p.from != g.Segment(0) || p.way == (vec{}) {
		p.from = g.Segment(0)
		p.scent.follow(g.Terrain(), p.from.Face, g.Items())
	}
	goal := p.way
	for i, face := range p.scent.way[:min(len(p.scent.way), lookAhead)] {
		above := faceCentre(face).Along(unit(face.Normal), bodyRadius)
		if i > 0 && !inSight(g.Terrain(), head, above) {
			break
		}
		goal = above.Sub(head).Unit()
	}
	// It has to arrive, or the picture would never rest.
	if p.way == (vec{}) || goal.Sub(p.way).Len() < 0.01 {
		p.way = goal
	} else {
		p.way = p.way.Mix(goal, ease(8, seconds))
	}
}

// pointerShape is an arrow along x, yellow with a dark rim so that it shows on any ground.
var pointerShape = sync.OnceValue(func() render3d.Shape {
	arrow := func(tip, barb, back, shaft, tail float64) []vec {
		return []vec{{X: tip}, {X: back, Y: barb}, {X: back, Y: shaft}, {X: tail, Y: shaft}, {X: tail, Y: -shaft}, {X: back, Y: -shaft}, {X: back, Y: -barb}}
	}
	return slices.Concat(
		plate(arrow(1.45, 1.25, -0.16, 0.5, -1.1), matt(headInk), func(p vec) vec { return p.Along(zenith, -0.1) }),
		plate(arrow(1.2, 0.9, 0, 0.34, -1.1), matt(render3d.Hex(0xffe14a).Shaded(1.2)), func(p vec) vec { return p }))
})

// addPointer puts the arrow, with a fruit at its tail, on the side of the head
// that it points to, and always within the picture.
func (s *stage) addPointer(n needle, head vec) {
	radius, half := 1.2*s.signRadius(), s.halfSize()
	within := func(p vec) vec {
		margin := 2.8 * radius
		return vec{X: clamp(p.X, margin-half.X, half.X-margin), Y: clamp(p.Y, margin-half.Y, half.Y-margin)}
	}
	from := s.fromMiddle(head)
	way := s.fromMiddle(head.Along(n.way, 0.1)).Sub(from).Unit()
	place := within(within(from).Along(way, 6*radius))
	radius *= n.size

	s.addSign(pointerShape(), place, way, radius)
	fruit := s.sign(place.Along(way, -1.5*radius), 0.8*radius)
	fruit.Shape, fruit.Axes = models[overflow.Fruit]().fine, render3d.Facing(s.Camera.Axes.Y, s.Camera.Axes.Z.Scale(-1))
	s.Objects = append(s.Objects, fruit)
}
