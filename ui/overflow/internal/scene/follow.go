package scene

import "gridcade/games/overflow/terrain"

// Mode is the way in which the camera moves during a game.
type Mode int

// The modes.
const (
	Free   Mode = iota // as the player turns it
	Follow             // keeps the head in sight, and the world upright
	Chase              // from behind and above, so that the heading is up the picture
)

const (
	followDistance = 20.0
	closest        = 0.8 // the least distance from the head
	followRoll     = 0.5 // radians a second, at most
)

// follower keeps the head in sight. It steers to the side with the best view of
// the next few moves, and moves in front of what will still be in the way.
type follower struct {
	zoom      float64 // the distance wanted, as a share of the usual one
	route     route
	goal      vec     // the direction that it steers to
	tick      int     // at which the goal was chosen
	restIn    float64 // seconds left before it rests, if the game stands still
	hiddenFor float64 // seconds for which the head has been hidden
}

func (f *follower) zoomBy(factor float64) { f.zoom = clamp(f.zoom*factor, 0.35, 2.5) }

// restart forgets where the head has been.
func (f *follower) restart() { f.goal, f.tick, f.restIn, f.hiddenFor = vec{}, -1, 3, 0 }

func (f *follower) step(r *rig, mode Mode, t *terrain.Terrain, s *snake, tick int, seconds float64) {
	head, wanted, choose := s.headAt(), followDistance*f.zoom, (*route).followBearing
	if mode == Chase {
		wanted, choose = chaseDistance*f.zoom, (*route).chaseBearing
	}
	if tick != f.tick {
		f.tick, f.restIn = tick, max(f.restIn, 1)
		f.route.predict(t, s.poses[0], head, s.dead)
		f.goal = choose(&f.route, r.axes.Z, f.goal, wanted)
	}
	// The nearer the camera, the more tightly it has to keep to the head.
	r.target = r.target.Mix(head, ease(max(4, 70/r.distance)+4*r.lead/chaseLead, seconds))
	// It drifts while the view is good, and hurries when that is about to end.
	stiffness := 1.5
	if min(clearance(t, head, r.axes.Z, wanted), clearance(t, f.route.soon(), r.axes.Z, wanted)) < wanted {
		stiffness = 5.5
	}
	f.restIn -= seconds
	turning := seconds * ramp(0, 0.7, f.restIn)
	if mode == Chase {
		r.chase(f.route.chaseAxes(f.goal), max(stiffness, 3), turning)
	} else {
		r.steer(f.goal, stiffness, turning)
		r.level(zenith, followRoll, turning)
	}
	if r.target.Sub(head).Len() > 3 { // it is still on its way to the snake
		r.approach(wanted, 2.5, seconds)
		return
	}
	f.keepDistance(r, t, head, wanted, seconds)
}

// keepDistance moves in front of terrain that hides the head, but lets a tree
// or a corner pass: a dive for each would be worse than a moment's outline.
func (f *follower) keepDistance(r *rig, t *terrain.Terrain, head vec, wanted, seconds float64) {
	const gap = 0.4 // from the camera to the terrain behind it
	room := clearance(t, head, r.eye().Sub(head).Unit(), wanted+gap) - gap
	if room >= min(r.distance, wanted)-gap/2 {
		f.hiddenFor = 0
		r.approach(max(room, closest), 2.5, seconds)
		return
	}
	f.hiddenFor += seconds
	enclosed := r.distance < wanted/4
	lasting := f.hiddenFor > 0.35 || f.hiddenFor > 0.05 && clearance(t, f.route.soon(), f.goal, r.distance) < r.distance
	if enclosed || lasting && room > gap || room > 0.6*r.distance {
		r.approach(max(room, closest), 22, seconds)
	}
}
