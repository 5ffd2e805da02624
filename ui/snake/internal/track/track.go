// Package track follows a snake of a match, so that it is drawn without a jump when
// a late input changes where it has been. The drawn head then backs up to the last
// cell that still holds, and hurries along the true way.
package track

import (
	"image"
	"math"
	"slices"

	"gridcade/internal/arena"
	"gridcade/internal/arena/flat"
	"gridcade/ui/snake/internal/art"
)

// hurry is how much faster than usual a snake moves after a correction, in cells a second.
const hurry = 14

// Track is one snake as it is drawn. Places on it count in steps: the head was on
// place n after n steps. The zero Track goes straight to where its snake is.
type Track struct {
	drawn, actual way
	head, tail    float64
	ticks         float64
	path          []image.Point
}

// way is the cells that a head has been on, from the place first on.
type way struct {
	first  int
	visits []visit
}

type visit struct{ cell, heading image.Point }

func (w *way) last() int { return w.first + len(w.visits) - 1 }

// cell goes on straight behind the first place, which gives a coiled snake a tail.
func (w *way) cell(place int) image.Point {
	if place < w.first {
		return w.visits[0].cell.Sub(w.visits[0].heading.Mul(w.first - place))
	}
	return w.visits[place-w.first].cell
}

// fork returns the last place up to which another way has all of this one.
func (w *way) fork(other *way) int {
	for place := max(w.first, other.first); place <= w.last(); place++ {
		if place > other.last() || w.cell(place) != other.cell(place) {
			return place - 1
		}
	}
	return math.MaxInt32
}

// adopt takes over another way, and keeps its own older cells for a tail that lags.
func (w *way) adopt(other *way) {
	kept := other.first - w.first
	if kept < 0 || kept > len(w.visits) {
		w.first, kept = other.first, 0
	}
	w.visits = append(w.visits[:kept], other.visits...)
}

// Follow moves the track towards a seat's snake as it is at a time, which is in
// ticks. seconds have passed since the last call.
func (t *Track) Follow(game *arena.Game, seat int, ticks, seconds float64) {
	head, tail := t.read(game, seat, ticks)
	reach := math.Abs(ticks-t.ticks)/float64(game.Timing().Step) + hurry*seconds
	if t.ticks = ticks; t.drawn.visits == nil {
		t.head, t.tail = head, tail
	}
	t.tail += min(max(tail-t.tail, -reach), reach)
	if astray := t.head - float64(t.drawn.fork(&t.actual)); astray > reach {
		t.head -= reach
		return
	} else if astray > 0 {
		t.head, reach = math.Round(t.head-astray), reach-astray
	}
	t.drawn.adopt(&t.actual)
	if math.Abs(head-t.head) <= reach+1e-9 {
		t.head = head
	} else {
		t.head += math.Copysign(reach, head-t.head)
	}
}

// read notes the snake's true way, and returns the places of its head and its tail.
func (t *Track) read(game *arena.Game, seat int, ticks float64) (head, tail float64) {
	snake, board, step := game.Snake(seat), flat.BoardOf(game), game.Timing().Step
	fate, out := snake.Fate()
	steps := game.Steps()
	if out {
		steps = fate.Tick / step
	}
	toGo := 1 - min(max(ticks/float64(step)-float64(steps), 0), stop(fate.Cause))

	visits := t.actual.visits[:0]
	add := func(pose arena.Pose) { visits = append(visits, visit{board.Point(pose.Cell()), board.Direction(pose)}) }
	tail = float64(steps - len(snake.Segments()) + 1)
	if trail, left := snake.Trail(); left {
		add(trail)
		tail -= toGo
	}
	for _, pose := range slices.Backward(snake.Segments()) {
		add(pose)
	}
	if end := &visits[len(visits)-1]; fate.Cause == arena.HitWall {
		end.cell = end.cell.Add(end.heading)
	}
	t.actual = way{steps - len(visits) + 1, visits}
	head = max(float64(steps)-toGo, 0)
	return head, min(tail, head-2)
}

// stop is how far into its last step a snake gets before its nose touches something.
func stop(cause arena.Cause) float64 {
	switch cause {
	case arena.HitWall, arena.HitSelf, arena.HitRival:
		return 0.15
	case arena.HeadOn:
		return 0.5
	default:
		return 1
	}
}

// Snake returns the shape to draw. Its path lasts until the next call.
func (t *Track) Snake() art.Snake {
	front, length := int(math.Ceil(t.head)), max(t.head-t.tail, 1)+1
	cells := int(math.Ceil(length))
	t.path = t.path[:0]
	for i := range cells + 2 {
		t.path = append(t.path, t.drawn.cell(front-i))
	}
	return art.Snake{
		Path: t.path, Heading: t.path[0].Sub(t.path[1]), Glide: 1 - (float64(front) - t.head), Ungrown: float64(cells) - length,
	}
}

// Crash returns where a snake that is out ran into something: the edge of the cell
// that it could not enter, or for two heads its middle.
func (t *Track) Crash(cause arena.Cause) art.Crash {
	last := t.actual.last()
	return art.Crash{From: t.actual.cell(last - 1), To: t.actual.cell(last), Along: min(stop(cause)+0.55, 1)}
}
