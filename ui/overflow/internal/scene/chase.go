package scene

import (
	"math"

	"gridcade/ui/render3d"
)

const (
	chaseDistance = 17.0
	chaseTilt     = 0.6  // radians from straight above the snake to behind it
	chaseLead     = 0.11 // radians by which the camera looks past the head, to show more of the way
	chaseFastest  = 7.0  // radians a second
)

// A snake that does not turn keeps its right-hand side, up every wall and round
// every edge. So the chase camera holds that to the picture's right, and is free
// only to pitch about it: left is then left on any ground.

// chaseBearing returns the direction from which to chase, for a camera that is now in
// one direction and steering to another.
func (r *route) chaseBearing(now, goal vec, distance float64) vec {
	sin, cos := math.Sincos(chaseTilt)
	ideal := r.up.Scale(cos).Along(r.up.Cross(r.right), -sin)
	return r.bestBearing(now, goal, ideal, distance, func(bearing vec) float64 {
		aside := math.Abs(bearing.Dot(r.right))
		if aside > 0.6 {
			return math.Inf(-1)
		}
		// From below a face's plane, a snake on that face heads down the picture.
		score := 0.5*bearing.Dot(ideal) + 0.15*bearing.Dot(now) - 0.1*aside
		for _, p := range r.points[:3] {
			score -= p.weight * ramp(0.3, -0.1, bearing.Dot(p.up))
		}
		return score
	})
}

// chaseAxes returns how the camera is held in a direction from the snake.
func (r *route) chaseAxes(bearing vec) basis {
	return render3d.Facing(bearing, bearing.Cross(r.right))
}

// chase turns the camera to other axes on a spring that does not overshoot. It is
// quick to follow the snake's turns, and pitches as stiffly as it is told.
func (r *rig) chase(goal basis, pitchStiffness, seconds float64) {
	const turnStiffness = 7.5
	turn := turnBetween(r.axes, goal)
	pitch := r.axes.X.Scale(turn.Dot(r.axes.X))
	// In the midst of a turn the two cannot be told apart.
	pitchStiffness += (turnStiffness - pitchStiffness) * ramp(0.1, 0.6, turn.Sub(pitch).Len())
	wanted := turn.Sub(pitch).Scale(turnStiffness).Along(pitch, pitchStiffness)
	wanted = wanted.Unit().Scale(min(wanted.Len(), chaseFastest))
	r.spin = r.spin.Mix(wanted, ease(4*turnStiffness, seconds))
	r.axes = r.axes.Turned(r.spin.Scale(min(seconds, 1/turnStiffness)))
}

// turnBetween returns the axis about which one set of axes turns into another, as
// long as the angle.
func turnBetween(from, to basis) vec {
	sin := from.X.Cross(to.X).Add(from.Y.Cross(to.Y)).Add(from.Z.Cross(to.Z)).Scale(0.5)
	cos := (from.X.Dot(to.X) + from.Y.Dot(to.Y) + from.Z.Dot(to.Z) - 1) / 2
	if sin.Len() < 1e-3 && cos < 0 { // half a turn exactly, where any start will do
		return from.X.Add(from.Y).Add(from.Z)
	}
	return sin.Unit().Scale(math.Atan2(sin.Len(), cos))
}
