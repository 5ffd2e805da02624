package scene

import (
	"image"

	"gridcade/games/overflow/terrain"
	"gridcade/internal/match"
	"gridcade/ui/render3d"
)

// stage turns a cast into a scene. It keeps its space from frame to frame.
type stage struct {
	render3d.Scene
	cast          *cast
	terrain       *terrain.Terrain
	size          image.Point
	ruler         render3d.Ruler
	reducedMotion bool
	cycle         float64 // of the movements that are only for show, from 0 to 1
	bodies        [match.MaxSeats]body
	pops          []pop
}

// set builds the scene for a picture of one size. Without a cast it has only
// the terrain, and without a world only sky.
func (s *stage) set(w *World, c *cast, camera render3d.Camera, size image.Point) {
	s.setWorld(w, c, camera, size)
	s.addCast()
}

// setWorld does the part of set that must come before drawing begins.
func (s *stage) setWorld(w *World, c *cast, camera render3d.Camera, size image.Point) {
	s.cast = nil
	s.Scene = render3d.Scene{Camera: camera, Objects: s.Objects[:0], Decals: s.Decals[:0], Ghosts: s.Ghosts[:0]}
	if w == nil {
		s.Sky = clearSky()
		return
	}
	s.Sky, s.Mesh, s.Glass = w.sky, w.ground, w.water
	s.cast, s.terrain, s.size, s.ruler = c, w.terrain, size, camera.Ruler(size.X, size.Y)
}

func (s *stage) addCast() {
	c := s.cast
	if c == nil {
		return
	}
	for i := range c.snakes {
		one := &c.snakes[i]
		if one.girth > 0 {
			s.addSnake(one, &s.bodies[i])
		}
		if one.outFor > 0 {
			s.addCrash(one)
		} else if one.livery.arrow != nil {
			s.addArrow(one)
		}
	}
	for _, item := range c.items {
		s.addItem(item, c.ticks)
	}
	if c.pointer.size > 0 {
		s.addPointer(c.pointer.needle, c.snakes[0].headAt())
	}
	for _, p := range s.pops {
		s.addPop(p)
	}
}
