package scene

import (
	"gridcade/games"
	"gridcade/games/overflow"
	"gridcade/ui/render3d"
)

// stage turns the state of a game into a scene. It keeps its space from frame
// to frame.
type stage struct {
	render3d.Scene
	ruler         render3d.Ruler
	reducedMotion bool
	cycle         float64 // of the movements that are only for show, from 0 to 1
	fraction      float64 // of the next tick
	track         track
	body          body
	pops          []pop
}

// set builds the scene for a picture of one size. Without a game it has only
// the terrain, and without a world only sky.
func (s *stage) set(w *World, g *overflow.Game, camera render3d.Camera, width, height int) {
	s.Scene = render3d.Scene{Camera: camera, Objects: s.Objects[:0], Decals: s.Decals[:0], Ghosts: s.Ghosts[:0]}
	if w == nil {
		s.Sky = clearSky()
		return
	}
	s.Sky, s.Mesh, s.Glass = w.sky, w.ground, w.water
	if g == nil {
		return
	}
	s.ruler = camera.Ruler(width, height)
	s.track.lay(g, s.fraction)
	s.addSnake(g)
	for _, item := range g.Items() {
		s.addItem(item, s.ticks(g))
	}
	for _, p := range s.pops {
		s.addPop(p)
	}
}

// ticks returns the game's time, which stands still once it has ended.
func (s *stage) ticks(g *overflow.Game) float64 {
	if g.Status() != games.Playing {
		return float64(g.Ticks())
	}
	return float64(g.Ticks()) + s.fraction
}
