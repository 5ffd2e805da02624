package scene

import (
	"math"

	"gridcade/ui/render3d"
)

// viewAngle is the camera's usual field of view.
const viewAngle = 42 * math.Pi / 180

// rig holds the camera: at some distance from a target, looking at it.
type rig struct {
	target   vec
	axes     basis
	distance float64
	spin     vec     // how fast it is being steered round the target, in radians a second
	lead     float64 // radians by which it looks over the target
}

// homeView is the direction from which a world is first seen.
var homeView = vec{X: 0.5, Y: -0.74, Z: 0.46}

func newRig(w *World) rig {
	return rig{target: w.centre, axes: render3d.Facing(homeView, zenith), distance: w.fittingDistance()}
}

// fittingDistance is the distance at which a world fills the picture, but for
// a margin to put captions in.
func (w *World) fittingDistance() float64 { return 1.08 * w.radius / math.Sin(viewAngle/2) }

// isUpright reports whether it looks from a little above, with the sky at the top.
func (r *rig) isUpright() bool { return r.axes.Y.Z > 0.7 && r.axes.Z.Z > 0.2 }

func (r *rig) eye() vec { return r.target.Along(r.axes.Z, r.distance) }

func (r *rig) camera() render3d.Camera {
	// At close quarters, as in a tunnel, a wider lens shows more of the way.
	angle := viewAngle * (1 + 0.8*ramp(11, 1, r.distance))
	return render3d.Camera{Eye: r.eye(), Axes: r.axes.Turned(r.axes.X.Scale(r.lead)), Angle: angle}
}

// steer swings the camera towards a direction from the target, on a spring that
// does not overshoot. It takes the shortest way, which does not roll the picture.
func (r *rig) steer(goal vec, stiffness, seconds float64) {
	const fastest = 4.5 // radians a second
	axis := r.axes.Z.Cross(goal)
	angle := math.Atan2(axis.Len(), r.axes.Z.Dot(goal))
	if angle > 3 { // straight behind, where any way round will do
		axis = r.axes.Y
	}
	wanted := axis.Unit().Scale(min(angle*stiffness, fastest))
	r.spin = flattened(r.spin.Mix(wanted, ease(4*stiffness, seconds)), r.axes.Z)
	r.axes = r.axes.Turned(r.spin.Scale(seconds))
}

// level rolls the picture until up is at its top, no faster than a limit in
// radians a second. Looking straight along up, there is nothing to level.
func (r *rig) level(up vec, fastest, seconds float64) {
	x, y := r.axes.X.Dot(up), r.axes.Y.Dot(up)
	rate := fastest * clamp(-2*math.Atan2(x, y), -1, 1) * ramp(0.05, 0.6, math.Hypot(x, y))
	r.axes = r.axes.Turned(r.axes.Z.Scale(rate * seconds))
}

// approach glides the distance towards another.
func (r *rig) approach(distance, rate, seconds float64) {
	r.distance *= math.Pow(distance/r.distance, ease(rate, seconds))
}
