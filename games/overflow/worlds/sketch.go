package worlds

import (
	"iter"

	"gridcade/games/overflow/terrain"
)

// sketchRadius is how far a sketch extends from its centre.
const sketchRadius = 28

// sketch is a view of a grid, with an origin and axes of its own, so that a
// tree or a tower can be drawn anywhere and any way up.
type sketch struct {
	grid     *terrain.Grid
	origin   terrain.Vec
	east, up terrain.Dir
}

func newSketch() sketch {
	const side = 2*sketchRadius + 1
	return sketch{must(terrain.NewGrid(at(side, side, side))), at(sketchRadius, sketchRadius, sketchRadius), terrain.East, terrain.Up}
}

func at(x, y, z int) terrain.Vec { return terrain.Vec{X: x, Y: y, Z: z} }

func (s sketch) cell(p terrain.Vec) terrain.Vec {
	north := s.up.Cross(s.east)
	return s.origin.Add(s.east.Vec().Scale(p.X)).Add(north.Vec().Scale(p.Y)).Add(s.up.Vec().Scale(p.Z))
}

// from returns the view whose origin is at x, y, z.
func (s sketch) from(x, y, z int) sketch {
	s.origin = s.cell(at(x, y, z))
	return s
}

// on returns the view whose origin is the first free cell above the ground at x, y.
func (s sketch) on(x, y int) sketch {
	z := sketchRadius
	for z > -sketchRadius && s.get(at(x, y, z-1)) <= water {
		z--
	}
	return s.from(x, y, z)
}

// turned returns the view after a quarter turn to the left.
func (s sketch) turned() sketch {
	s.east = s.up.Cross(s.east)
	return s
}

// facing returns the view whose up is that direction of the grid.
func (s sketch) facing(up terrain.Dir) sketch {
	s.east, s.up = (up+2)%terrain.Dirs, up
	return s
}

func (s sketch) get(p terrain.Vec) paint { return paint(s.grid.At(s.cell(p))) }

func (s sketch) set(p terrain.Vec, with paint) { s.grid.Set(s.cell(p), uint8(with)) }

// box fills from low to high, both included.
func (s sketch) box(low, high terrain.Vec, with paint) {
	for z := low.Z; z <= high.Z; z++ {
		for y := low.Y; y <= high.Y; y++ {
			for x := low.X; x <= high.X; x++ {
				s.set(at(x, y, z), with)
			}
		}
	}
}

// square fills a square prism round the z axis.
func (s sketch) square(radius, bottom, top int, with paint) {
	s.box(at(-radius, -radius, bottom), at(radius, radius, top), with)
}

// round fills a cylinder round the z axis. That of radius 1 is a cross.
func (s sketch) round(radius, bottom, top int, with paint) {
	for x, y := range columns(radius) {
		if x*x+y*y < max(radius*radius+radius, 1) {
			s.box(at(x, y, bottom), at(x, y, top), with)
		}
	}
}

// columns visits every x and y from -radius to radius.
func columns(radius int) iter.Seq2[int, int] {
	return func(yield func(x, y int) bool) {
		side := 2*radius + 1
		for i := range side * side {
			if !yield(i%side-radius, i/side-radius) {
				return
			}
		}
	}
}
