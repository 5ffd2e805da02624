package art

import (
	"image"
	"reflect"
	"slices"
)

// Scene is one moment of a game. Cells count from the top left.
type Scene struct {
	Size image.Point // in cells
	// OpenWalls shows that a snake may leave by one edge and come back by the other.
	OpenWalls bool
	Snakes    []Snake // the last lies on top
	Food      []Sign
	// Pops are the flourishes of meals. Their size goes from 1 down to 0.
	Pops    []Sign
	Crashes []Crash
}

// Sign is something small on a cell. Its full size is 1.
type Sign struct {
	Cell image.Point
	Size float64
}

// Crash marks where a snake went out: on the way From one cell To the next, that far along.
type Crash struct {
	From, To image.Point
	Along    float64
	Size     float64
}

// Snake is one snake of a scene.
type Snake struct {
	Livery Livery
	// Path is the snake from its head back, then the last two cells that it left.
	// It may pass through the walls.
	Path []image.Point
	// Heading is the way that the head faces.
	Heading image.Point
	// Glide is how far the head has come from Path[1] to Path[0], from 0 to 1.
	Glide float64
	// Ungrown is how much of its last cell the snake has yet to grow, from 0 to 1.
	Ungrown float64
	Face    Face
	// Faded goes from 0 for a solid snake to 1 for one that is gone.
	Faded float64
	// ShowsWay puts arrows on the cells ahead, or all round a snake with no heading.
	ShowsWay bool
}

// Clear empties the scene, and keeps its room.
func (s *Scene) Clear(size image.Point) {
	*s = Scene{Size: size, Snakes: s.Snakes[:0], Food: s.Food[:0], Pops: s.Pops[:0], Crashes: s.Crashes[:0]}
}

// CopyFrom makes the scene like another, in room of its own.
func (s *Scene) CopyFrom(other *Scene) {
	s.Clear(other.Size)
	s.OpenWalls = other.OpenWalls
	s.Food, s.Pops = append(s.Food, other.Food...), append(s.Pops, other.Pops...)
	s.Crashes, s.Snakes = append(s.Crashes, other.Crashes...), append(s.Snakes, other.Snakes...)
	for i := range s.Snakes {
		s.Snakes[i].Path = slices.Clone(s.Snakes[i].Path)
	}
}

// Equal reports whether two scenes look the same.
func (s *Scene) Equal(other *Scene) bool {
	return s.Size == other.Size && s.OpenWalls == other.OpenWalls && slices.Equal(s.Food, other.Food) &&
		slices.Equal(s.Pops, other.Pops) && slices.Equal(s.Crashes, other.Crashes) && reflect.DeepEqual(s.Snakes, other.Snakes)
}
