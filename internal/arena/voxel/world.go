package voxel

import (
	"encoding/json"
	"fmt"
	"slices"
	"sync"

	"gridcade/games"
	"gridcade/games/overflow"
	"gridcade/games/overflow/terrain"
	"gridcade/internal/arena"
	"gridcade/internal/match"
)

const (
	facesPerFood = 100
	maxFoodQuota = 300
)

// headings gives, for each normal, the directions along a face, anticlockwise.
var headings = func() (table [terrain.Dirs][arena.Headings]terrain.Dir) {
	for normal := range terrain.Dirs {
		along := (normal + 2) % terrain.Dirs
		for heading := range arena.Headings {
			table[normal][heading], along = along, normal.Cross(along)
		}
	}
	return table
}()

// World is a terrain as an arena.Surface. Its cells are the faces that a snake can reach.
type World struct {
	terrain *terrain.Terrain
	moves   arena.Moves
	starts  [match.MaxSeats + 1]func() ([]arena.Pose, error) // by the number of seats
}

// NewWorld works out every move on a terrain.
func NewWorld(ground *terrain.Terrain) *World {
	w := &World{terrain: ground, moves: make(arena.Moves, len(ground.Reachable())*int(arena.Headings))}
	for from := range w.moves {
		w.moves[from], _ = w.find(ground.Crawl(w.Pose(arena.Pose(from))))
	}
	for seats := range w.starts {
		w.starts[seats] = sync.OnceValues(func() ([]arena.Pose, error) { return w.chooseStarts(seats) })
	}
	return w
}

// WorldOf returns the world of a game that Rules started.
func WorldOf(g *arena.Game) *World { return g.Surface().(*World) }

// Terrain returns the blocks.
func (w *World) Terrain() *terrain.Terrain { return w.terrain }

// Face returns a cell in the terrain's terms.
func (w *World) Face(cell arena.Cell) terrain.Face {
	return w.terrain.Faces()[w.terrain.Reachable()[cell]]
}

// Pose returns a pose in the terrain's terms.
func (w *World) Pose(pose arena.Pose) terrain.Pose {
	face := w.Face(pose.Cell())
	return terrain.Pose{Face: face, Heading: headings[face.Normal][pose.Heading()]}
}

// find is the reverse of Pose, for a face that a snake can reach.
func (w *World) find(pose terrain.Pose) (found arena.Pose, ok bool) {
	cell, ok := slices.BinarySearch(w.terrain.Reachable(), int32(w.terrain.Index(pose.Face)))
	heading := slices.Index(headings[pose.Normal][:], pose.Heading)
	return arena.Cell(cell).Facing(arena.Heading(heading)), ok && w.Face(arena.Cell(cell)) == pose.Face
}

// Moves implements arena.Surface.
func (w *World) Moves() arena.Moves { return w.moves }

// Starts implements arena.Surface.
func (w *World) Starts(seats int) ([]arena.Pose, error) { return w.starts[seats]() }

// FoodQuota implements arena.Surface.
func (w *World) FoodQuota(seats int) int {
	return min(max(seats, w.moves.Cells()/facesPerFood), maxFoodQuota)
}

// Action implements arena.Surface.
func (*World) Action(_ arena.Heading, turn arena.Turn) games.Action {
	if turn == arena.Left {
		return overflow.Left
	}
	return overflow.Right
}

// CellJSON writes {block, normal}.
func (w *World) CellJSON(cell arena.Cell) json.RawMessage {
	face := w.Face(cell)
	return fmt.Appendf(nil, `{"block":%s,"normal":%s}`, vecJSON(face.Block), vecJSON(face.Normal.Vec()))
}

// HeadingJSON writes a unit vector.
func (w *World) HeadingJSON(pose arena.Pose) json.RawMessage {
	return vecJSON(w.Pose(pose).Heading.Vec())
}

func vecJSON(v terrain.Vec) json.RawMessage { return fmt.Appendf(nil, "[%d,%d,%d]", v.X, v.Y, v.Z) }
