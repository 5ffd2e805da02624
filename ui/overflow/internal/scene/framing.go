package scene

import (
	"math"

	"gridcade/games/overflow/terrain"
)

// clearDistance returns the least distance from which a camera with these axes sees
// all of a world, however far that is turned about its upright axis, within a reach
// above and below the picture's middle. A reach of 1 is half the picture's shorter side.
func (w *World) clearDistance(axes basis, above, below float64) float64 {
	const faceRadius = 0.71
	var distance float64
	for _, reach := range [...]float64{above, -below} {
		// A point p is within the reach from a distance of p·limit on.
		limit := axes.Z.Along(axes.Y, 1/(reach*math.Tan(viewAngle/2)))
		level, margin := math.Hypot(limit.X, limit.Y), faceRadius*limit.Len()
		for _, faces := range [...][]terrain.Face{w.terrain.Faces(), w.terrain.WaterFaces()} {
			for _, f := range faces {
				p := faceCentre(f).Sub(w.centre)
				distance = max(distance, level*math.Sqrt(p.X*p.X+p.Y*p.Y)+limit.Z*p.Z+margin)
			}
		}
	}
	return distance
}

// KeepClear backs the camera off until the world that is being browsed stays out of
// margins at the top and the bottom of a picture, unless the player has zoomed.
func (v *View) KeepClear(width, height, top, bottom float32) {
	o, half := &v.orbit, float64(min(width, height))/2
	above, below := float64(height/2-top)/half, float64(height/2-bottom)/half
	if v.world == nil || !(min(above, below) > 0) || o.zoom != 1 && o.zoom != o.clearZoom {
		return
	}
	unseen := o.clearZoom == 0 && v.rig == newRig(v.world)
	o.clearZoom = max(1, v.world.clearDistance(v.rig.axes, above, below)/v.world.fittingDistance())
	if o.zoom = o.clearZoom; unseen {
		v.rig.distance *= o.zoom
	}
}
