package scene

import (
	"image"

	"gridcade/games/overflow"
	"gridcade/ui/render3d"
)

// snapshot is everything that a picture depends on.
type snapshot struct {
	subject  subject
	camera   render3d.Camera
	distance float64

	space image.Point
	scale float64
}

// subject is what the camera looks at.
type subject struct {
	world         *World
	game          *overflow.Game
	cast          *cast
	ticks         float64
	reducedMotion bool
	newest        pop
	needle        needle
}

func (v *View) now() snapshot {
	s := subject{world: v.world, game: v.game, cast: v.cast, reducedMotion: v.stage.reducedMotion}
	if v.cast != nil {
		s.ticks, s.needle = v.cast.ticks, v.cast.pointer.needle
	}
	if pops := v.stage.pops; len(pops) > 0 {
		s.newest = pops[len(pops)-1]
	}
	return snapshot{subject: s, camera: v.rig.camera(), distance: v.rig.distance}
}

// looksLike reports whether two snapshots differ by too little to see. A glide
// never quite arrives, and this is what lets the picture come to rest.
func (m snapshot) looksLike(n snapshot) bool {
	const unseen = 2e-4 // radians: a fraction of a pixel
	a, b := m.camera, n.camera
	return m.subject == n.subject && a.Eye.Sub(b.Eye).Len() < unseen*m.distance &&
		a.Axes.X.Sub(b.Axes.X).Len() < unseen && a.Axes.Y.Sub(b.Axes.Y).Len() < unseen
}
