package voxel

import (
	"slices"

	"gridcade/games/overflow/terrain"
	"gridcade/internal/arena"
)

// looksTheSameTurned reports whether a quarter turn about the upright axis leaves the
// surface as it was.
func (w *World) looksTheSameTurned() bool {
	for cell := range arena.Cell(w.moves.Cells()) {
		if _, ok := w.quarterTurned(cell.Facing(0)); !ok {
			return false
		}
	}
	return true
}

// quarterTurned returns where a pose lands when the world turns a quarter to the left.
func (w *World) quarterTurned(pose arena.Pose) (turned arena.Pose, onSurface bool) {
	turn := func(d terrain.Dir) terrain.Dir {
		if d.Axis() == terrain.Up.Axis() {
			return d
		}
		return terrain.Up.Cross(d)
	}
	p := w.Pose(pose)
	p.Block.X, p.Block.Y = w.terrain.Size().Y-1-p.Block.Y, p.Block.X
	p.Normal, p.Heading = turn(p.Normal), turn(p.Heading)
	return w.find(p)
}

// pinwheel starts the snakes a quarter turn apart, as far from the axis as it can.
// The first two are opposite each other.
func (w *World) pinwheel(seats int, choices []arena.Pose) []arena.Pose {
	turned := func(pose arena.Pose) arena.Pose {
		pose, _ = w.quarterTurned(pose)
		return pose
	}
	offAxis := func(pose arena.Pose) int {
		face := w.Face(pose.Cell())
		// In half blocks, from the middle of the world to that of the face.
		offset := face.Block.Scale(2).Add(face.Normal.Vec()).Add(terrain.Vec{X: 1, Y: 1}).Sub(w.terrain.Size())
		return offset.X*offset.X + offset.Y*offset.Y
	}
	first := slices.MaxFunc(choices, func(a, b arena.Pose) int { return offAxis(a) - offAxis(b) })
	opposite := turned(turned(first))
	return []arena.Pose{first, opposite, turned(first), turned(opposite)}[:seats]
}
