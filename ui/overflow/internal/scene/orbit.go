package scene

import (
	"math"

	"gridcade/games/overflow/terrain"
)

const (
	dragRadians  = 0.007 // for each unit that the pointer moves
	idleSpeed    = 0.2   // radians a second
	idleSeconds  = 60    // then it rests, so that a window left open draws nothing
	swingSeconds = 2.2
)

// orbit moves the camera about a world's centre, as the player directs.
type orbit struct {
	zoom      float64 // the distance wanted, as a share of the fitting one
	clearZoom float64 // the zoom that KeepClear chose, which a game has no need of
	idleLeft  float64 // seconds for which it turns by itself

	// A turn has the yaw in X and the pitch in Y.
	dragged  vec // since the last step
	coasting vec // a second
	held     bool
	yawAxis  vec // fixed during a drag, so that crossing a pole does not reverse it

	swingTo   vec
	swingLeft float64 // seconds
}

// zoomBy changes the distance wanted, within limits. Only in a large world,
// which needs it, can the camera get in among the blocks.
func (o *orbit) zoomBy(factor float64, w *World) {
	nearest := min(w.radius+1, 40) / w.fittingDistance()
	o.zoom = clamp(o.zoom*factor, nearest, max(1.8, o.clearZoom))
}

func (o *orbit) drag(r *rig, dx, dy float64) {
	if !o.held {
		o.held, o.coasting, o.yawAxis = true, vec{}, nearerPole(r)
	}
	o.idleLeft, o.swingLeft = 0, 0
	o.dragged = o.dragged.Along(vec{X: dx, Y: dy}, dragRadians)
}

// nearerPole returns straight up, or straight down if the camera is upside down.
func nearerPole(r *rig) vec { return zenith.Scale(math.Copysign(1, r.axes.Y.Z)) }

// swing starts a turn to a side from which the snake is seen, from behind if possible.
func (o *orbit) swing(w *World, head terrain.Pose) {
	o.idleLeft, o.coasting, o.swingLeft = 0, vec{}, swingSeconds
	if o.zoom == o.clearZoom {
		o.zoom = 1
	}
	o.aim(w, head)
}

// keepAim leads a swing elsewhere if the snake has crawled out of sight of its end.
func (o *orbit) keepAim(w *World, head terrain.Pose) {
	if o.swingLeft > 0 && !o.sees(w, head, o.swingTo) {
		o.aim(w, head)
	}
}

func (o *orbit) sees(w *World, head terrain.Pose, bearing vec) bool {
	return inSight(w.terrain, overFace(head.Face).at, w.centre.Along(bearing, o.zoom*w.fittingDistance()))
}

func (o *orbit) aim(w *World, head terrain.Pose) {
	at := overFace(head.Face).at
	ahead, normal := unit(head.Heading), unit(head.Normal)
	side := at.Sub(w.centre).Scale(0.7/w.radius).Along(ahead, -0.9).Along(ahead.Cross(normal), 0.45)
	ideal := side.Along(normal, 0.25).Unit()
	if o.swingTo = ideal; o.sees(w, head, ideal) {
		return
	}
	best := math.Inf(-1)
	for _, bearing := range bearings {
		if score := bearing.Dot(ideal.Add(normal)); score > best && o.sees(w, head, bearing) {
			o.swingTo, best = bearing, score
		}
	}
}

// remainingTurn returns the turn that would finish the swing. Going by yaw and pitch
// is longer than going over a pole, but leaves the world upright.
func (o *orbit) remainingTurn(r *rig) vec {
	right := zenith.Cross(o.swingTo)
	return vec{
		X: math.Atan2(right.Cross(r.axes.X).Z, right.Dot(r.axes.X)),
		Y: math.Atan2(o.swingTo.Z, right.Len()) - math.Atan2(r.axes.Z.Z, r.axes.Y.Z),
	}
}

func (o *orbit) step(r *rig, w *World, reducedMotion bool, seconds float64) {
	r.target = r.target.Mix(w.centre, ease(5, seconds))
	r.approach(o.zoom*w.fittingDistance(), 8, seconds)
	r.spin = vec{}
	switch {
	case o.swingLeft > 0:
		o.swingLeft -= seconds
		o.coasting = o.coasting.Mix(o.remainingTurn(r).Scale(2.8), ease(11, seconds))
		o.yawAxis, o.dragged = zenith, o.coasting.Scale(seconds)
	case o.held:
		o.coasting = o.coasting.Mix(o.dragged.Scale(1/seconds), ease(25, seconds))
	default:
		o.coasting = o.coasting.Mix(vec{}, ease(3.5, seconds))
		o.dragged = o.dragged.Along(o.coasting, seconds)
	}
	if o.idleLeft > 0 && !reducedMotion {
		o.yawAxis = nearerPole(r)
		o.dragged.X += idleSpeed * min(o.idleLeft, 1) * seconds
		o.idleLeft -= seconds
	}
	r.axes = r.axes.Turned(r.axes.X.Scale(-o.dragged.Y))
	r.axes = r.axes.Turned(o.yawAxis.Scale(-o.dragged.X))
	r.level(nearerPole(r), 1.5, seconds)
	o.dragged = vec{}
}
