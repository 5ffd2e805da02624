package scene

import (
	"math"
	"slices"

	"gridcade/games/overflow"
	"gridcade/games/overflow/terrain"
)

// scent finds the shortest crawl to a fruit. A straight line would not do: the
// fruit that is nearest through the ground may be a long way round.
type scent struct {
	steps   []int32 // by face: 1 more than the moves from the head, 0 if not reached, or hasFruit
	reached []int32 // the faces that have steps, nearest first
	// way is the faces after the head's, up to the fruit's.
	way []terrain.Face
}

const (
	hasFruit = -1
	// loyalty is how many moves nearer another fruit must be to replace the last
	// one, so that the way does not swing between two.
	loyalty = 3
)

// follow finds the way from a face. It is empty if there is no fruit.
func (s *scent) follow(t *terrain.Terrain, from terrain.Face, items []overflow.Item) {
	if s.steps == nil {
		const usualWay = 256
		s.steps, s.reached, s.way = make([]int32, len(t.Faces())), make([]int32, 0, len(t.Reachable())), make([]terrain.Face, 0, usualWay)
	}
	last := -1
	if len(s.way) > 0 {
		last = t.Index(s.way[len(s.way)-1])
	}
	clear(s.steps)
	for _, item := range items {
		if item.Kind == overflow.Fruit {
			s.steps[t.Index(item.Face)] = hasFruit
		}
	}
	s.way = s.way[:0]
	for at := s.spread(t, t.Index(from), last); s.steps[at] > 1; at = s.stepBack(t, at, faceCentre(from)) {
		s.way = append(s.way, t.Faces()[at])
	}
	slices.Reverse(s.way)
}

// spread counts moves outwards from a face, and returns the fruit's face, or else the same one.
func (s *scent) spread(t *terrain.Terrain, from, last int) (fruit int) {
	fruit, farthest := from, int32(math.MaxInt32)
	s.steps[from], s.reached = 1, append(s.reached[:0], int32(from))
	for i := 0; i < len(s.reached) && s.steps[s.reached[i]] < farthest; i++ {
		steps := s.steps[s.reached[i]] + 1
		for _, next := range neighbours(t, int(s.reached[i])) {
			if s.steps[next] > 0 {
				continue
			}
			if s.steps[next] == hasFruit && (fruit == from || next == last) {
				fruit, farthest = next, min(farthest, steps+loyalty)
			}
			s.steps[next], s.reached = steps, append(s.reached, int32(next))
		}
	}
	return fruit
}

// stepBack returns a face that is one move nearer the head. Of several it takes
// the closest to the head, which keeps the way straight.
func (s *scent) stepBack(t *terrain.Terrain, from int, head vec) (back int) {
	least := math.Inf(1)
	for _, next := range neighbours(t, from) {
		if distance := faceCentre(t.Faces()[next]).Sub(head).Len(); s.steps[next] == s.steps[from]-1 && distance < least {
			back, least = next, distance
		}
	}
	return back
}

// neighbours returns the faces that are one move from a face.
func neighbours(t *terrain.Terrain, index int) (around [4]int) {
	pose := terrain.Pose{Face: t.Faces()[index]}
	pose.Heading, _ = faceAxes(pose.Normal)
	for i := range around {
		around[i], pose = t.Index(t.Crawl(pose).Face), pose.Left()
	}
	return around
}
