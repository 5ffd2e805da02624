package arena

import "slices"

const (
	startLength = 3
	maxTurns    = 3
)

// Snake is one seat's snake. One that is out stays as it was at that moment, for a
// screen to fade away, but is no longer on the surface.
type Snake struct {
	body   []Pose
	trail  Pose
	turns  [maxTurns]Turn // oldest first, then Straight
	queued int
	fate   Fate
}

// Body returns the cells from the head on, each with the heading that the head had
// on entering it. A coiled or growing tail is repeated. It is for reading, until
// the game next changes.
func (s *Snake) Body() []Pose { return s.body }

// Head returns the first of Body. One step ago it was on the second.
func (s *Snake) Head() Pose { return s.body[0] }

// Length counts a repeated tail too.
func (s *Snake) Length() int { return len(s.body) }

// Segments returns Body without the repeats of its tail.
func (s *Snake) Segments() []Pose {
	end := len(s.body)
	for end > 1 && s.body[end-1].Cell() == s.body[end-2].Cell() {
		end--
	}
	return s.body[:end]
}

// Trail returns where the tail was one step ago, and whether it has left that cell.
func (s *Snake) Trail() (pose Pose, left bool) {
	return s.trail, s.trail.Cell() != s.body[len(s.body)-1].Cell()
}

// NextTurn returns the turn that the next step will take, as things stand.
func (s *Snake) NextTurn() Turn { return s.turns[0] }

// Fate returns how the snake went out, if it has.
func (s *Snake) Fate() (fate Fate, out bool) { return s.fate, s.isOut() }

func (s *Snake) isOut() bool { return s.fate.Cause != 0 }

// aim returns the heading after all the turns that wait.
func (s *Snake) aim() Heading {
	pose := s.Head()
	for _, turn := range s.turns {
		pose = pose.Turned(turn)
	}
	return pose.Heading()
}

func (s *Snake) queue(turn Turn) {
	if s.queued < maxTurns {
		s.turns[s.queued] = turn
		s.queued++
	}
}

func (s *Snake) takeTurn() Turn {
	turn := s.turns[0]
	copy(s.turns[:], s.turns[1:])
	s.turns[maxTurns-1], s.queued = Straight, max(s.queued-1, 0)
	return turn
}

func (s *Snake) advance(head Pose) {
	s.trail = s.body[len(s.body)-1]
	copy(s.body[1:], s.body)
	s.body[0] = head
}

func (s *Snake) grow() { s.body = append(s.body, s.body[len(s.body)-1]) }

func (s *Snake) copyFrom(other *Snake) {
	s.body = append(s.body[:0], other.body...)
	body := s.body
	*s = *other
	s.body = body
}

func covers(poses []Pose, cell Cell) bool {
	return slices.ContainsFunc(poses, func(p Pose) bool { return p.Cell() == cell })
}
