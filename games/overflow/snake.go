package overflow

import (
	"slices"

	"gridcade/games/overflow/terrain"
)

const (
	startLength = 3
	minLength   = 2
	// initialRingSize is more than most snakes reach, so that their ring never grows.
	initialRingSize = 1024
)

// segment is a face under the snake, with the heading that the head came in on.
type segment struct {
	terrain.Pose
	index int // of the face in the terrain
}

// snake is the body, and a record of the faces that it lies on.
type snake struct {
	ring     []segment
	head     int // place in ring
	segments int // on the terrain now
	length   int // segments once it has grown

	segmentsOn []int32 // segments on each face: more than one only after a shielded bite
	covered    int     // faces with any segment

	trail    terrain.Pose // where the tail was before the last move
	hasTrail bool
}

func newSnake(world *terrain.Terrain) *snake {
	s := &snake{ring: make([]segment, initialRingSize), length: startLength, segmentsOn: make([]int32, len(world.Faces()))}
	pose := world.Start().Reversed()
	for range startLength {
		pose = world.Crawl(pose)
	}
	pose = pose.Reversed()
	s.trail, s.hasTrail = pose, true
	for range startLength {
		pose = world.Crawl(pose)
		s.push(segment{pose, world.Index(pose.Face)})
	}
	return s
}

func (s *snake) clone() *snake {
	clone := *s
	clone.ring, clone.segmentsOn = slices.Clone(s.ring), slices.Clone(s.segmentsOn)
	return &clone
}

// at returns a segment, counted from the head.
func (s *snake) at(i int) segment { return s.ring[(s.head+i)%len(s.ring)] }

// wouldBite reports whether a move to next meets the body. A tail that is
// about to move on does not count.
func (s *snake) wouldBite(next segment) bool {
	segmentsOn := s.segmentsOn[next.index]
	if s.segments == s.length && s.at(s.segments-1).index == next.index {
		segmentsOn--
	}
	return segmentsOn > 0
}

func (s *snake) advance(next segment) {
	s.hasTrail = false
	if s.segments == s.length {
		s.pop()
	}
	s.push(next)
}

// resize changes the length. Growth comes a face a move; a cut is made at once.
func (s *snake) resize(change int) {
	s.length = max(s.length+change, minLength)
	for s.segments > s.length {
		s.pop()
	}
}

func (s *snake) push(head segment) {
	if s.segments == len(s.ring) {
		// Doubling the ring by repeating it leaves the body in order from the head on,
		// wherever the head is.
		s.ring = append(s.ring, s.ring...)
	}
	s.head = (s.head + len(s.ring) - 1) % len(s.ring)
	s.ring[s.head] = head
	s.segments++
	if s.segmentsOn[head.index]++; s.segmentsOn[head.index] == 1 {
		s.covered++
	}
}

func (s *snake) pop() {
	s.segments--
	tail := s.at(s.segments)
	s.trail, s.hasTrail = tail.Pose, true
	if s.segmentsOn[tail.index]--; s.segmentsOn[tail.index] == 0 {
		s.covered--
	}
}
