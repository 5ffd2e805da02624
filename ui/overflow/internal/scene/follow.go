package scene

import (
	"math"

	"gridcade/games/overflow"
	"gridcade/games/overflow/terrain"
)

const (
	followDistance = 20.0
	closest        = 1.3 // the least distance from the head
	followRoll     = 0.5 // radians a second, at most
)

// lookAhead weighs the view of the head now, and after each of its next moves.
var lookAhead = [...]float64{0.3, 0.27, 0.2, 0.14, 0.09}

// bearings are the directions from which the camera may look at the head: those
// of the cells on the outside of a 5×5×5 cube, among them the axes that tunnels run along.
var bearings = func() (all []vec) {
	for i := range 125 {
		if x, y, z := i%5-2, i/5%5-2, i/25-2; max(x*x, y*y, z*z) == 4 {
			all = append(all, toVec(terrain.Vec{X: x, Y: y, Z: z}).Unit())
		}
	}
	return all
}()

// follower keeps the head in sight. It steers to the side with the best view of
// the next few moves, and moves in front of whatever still gets in the way.
type follower struct {
	zoom   float64 // the distance wanted, as a share of the usual one
	normal vec     // of the ground about the head, smoothed over time
	goal   vec
	route  [len(lookAhead)]vec
	tick   int // at which the goal was chosen
}

func (f *follower) zoomBy(factor float64) { f.zoom = clamp(f.zoom*factor, 0.35, 2.5) }

// restart forgets where the head has been.
func (f *follower) restart() { f.normal, f.goal, f.tick = vec{}, vec{}, -1 }

func (f *follower) step(r *rig, g *overflow.Game, head vec, seconds float64) {
	wanted := followDistance * f.zoom
	if g.Ticks() != f.tick {
		f.tick = g.Ticks()
		f.choose(r, g, head, wanted)
	}
	// The nearer the camera, the more tightly it has to keep to the head.
	r.target = r.target.Mix(head, ease(max(4, 70/r.distance), seconds))

	t := g.Terrain()
	room := clearance(t, head, r.axes.Z, wanted)
	stiffness := 2.2
	if room < wanted {
		stiffness = 4.5
	}
	r.steer(f.goal, stiffness, seconds)
	r.level(zenith, followRoll, seconds)

	room = clearance(t, head, r.target.Along(r.axes.Z, r.distance).Sub(head).Unit(), wanted+0.5)
	if room-0.5 < r.distance && room < wanted {
		r.approach(max(room-0.6, closest), 22, seconds)
	} else {
		r.approach(min(room-0.5, wanted), 3, seconds)
	}
}

// choose picks the direction to steer to.
func (f *follower) choose(r *rig, g *overflow.Game, head vec, wanted float64) {
	t, pose := g.Terrain(), g.Segment(0)
	behind := unit(pose.Heading).Scale(-1)
	var normal vec
	for i := range f.route {
		f.route[i] = overFace(pose.Face).at
		normal = normal.Along(unit(pose.Normal), lookAhead[i])
		pose = t.Crawl(pose)
	}
	f.route[0] = head
	f.normal = f.normal.Mix(normal, 0.08)

	// The ideal is a slanting view from the side that the camera is already on.
	up := f.normal.Unit()
	ideal := up.Along(flattened(r.axes.Z.Along(behind, 0.12), up).Unit(), 0.6).Unit()
	best, previous := math.Inf(-1), f.goal
	consider := func(bearing vec, bonus float64) {
		score := bonus + 0.35*bearing.Dot(ideal) + 0.2*bearing.Dot(r.axes.Z)
		for i, weight := range lookAhead {
			if score < best {
				return
			}
			score -= weight * (1 - math.Sqrt(clearance(t, f.route[i], bearing, wanted)/wanted))
		}
		if score > best {
			best, f.goal = score, bearing
		}
	}
	consider(ideal, 0.03)
	if previous != (vec{}) {
		consider(previous, 0.02)
	}
	for _, bearing := range bearings {
		consider(bearing, 0)
	}
}
