package scene

import (
	"math"
	"sync"

	"gridcade/ui/render3d"
)

// CrashSeconds is how long the spot where a snake went out is marked.
const CrashSeconds = 2.5

var crashRing = sync.OnceValue(func() render3d.Shape {
	ring := func(inner, outer, z float64, paint *render3d.Paint) render3d.Shape {
		return render3d.Lathe([]render3d.Contour{{Radius: outer, Z: z}, {Radius: inner, Z: z}}, 32, paint)
	}
	return append(ring(0.8, 1.08, 0, matt(headInk)), ring(0.86, 1.02, 0.02, matt(white))...)
})

// addCrash rings the spot that a snake ran into. The ring closes in on it, faces
// the camera, and shows through terrain.
func (s *stage) addCrash(one *snake) {
	if one.girth == 0 && one.outFor >= CrashSeconds {
		return
	}
	spot, radius := overFace(one.poses[0].Face).at, 1.25
	if !s.reducedMotion {
		radius += 2 * math.Pow(max(1-one.outFor/0.3, 0), 2)
	}
	// It is drawn nearer than the spot, and smaller to match, to be clear of the snakes there.
	share := 1 - min(1.2/spot.Sub(s.Camera.Eye).Len(), 0.5)
	ring := render3d.Object{Shape: crashRing(), At: s.Camera.Eye.Mix(spot, share), Axes: s.Camera.Axes, Scale: radius * share}
	s.Objects, s.Ghosts = append(s.Objects, ring), append(s.Ghosts, ring)
}
