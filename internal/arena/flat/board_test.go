package flat

import (
	"image"
	"testing"

	"gridcade/internal/arena"
)

// outlook is how far the walls are from a pose: ahead, behind, and to the nearer side.
func outlook(b *Board, pose arena.Pose) (walls [3]int) {
	run := func(p arena.Pose) (moves int) {
		for p = b.moves[p]; p != arena.Off; p = b.moves[p] {
			moves++
		}
		return moves
	}
	left := pose.Turned(arena.Left)
	return [3]int{run(pose), run(left.Turned(arena.Left)), min(run(left), run(pose.Turned(arena.Right)))}
}

func TestStartsAreEqualAndFarApart(t *testing.T) {
	for _, size := range []image.Point{{25, 19}, {11, 11}, {12, 12}, {11, 41}, {40, 11}, {41, 41}} {
		b := NewBoard(size.X, size.Y)
		for seats := 2; seats <= 4; seats++ {
			starts, _ := b.Starts(seats)
			for i, start := range starts {
				// Three cannot be equal on an oblong board.
				if got := outlook(b, start); got[0] < 8 || got != outlook(b, starts[0]) && (seats != 3 || size.X == size.Y) {
					t.Errorf("%v: seat %d of %d has the walls at %v", size, i, seats, got)
				}
				for _, other := range starts[:i] {
					if d := b.Point(start.Cell()).Sub(b.Point(other.Cell())); max(d.X, -d.X, d.Y, -d.Y) < min(size.X, size.Y)/2 {
						t.Errorf("%v: two of %d start %v apart", size, seats, d)
					}
				}
			}
		}
	}
}
