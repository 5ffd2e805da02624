package voxel

import (
	"math"
	"slices"

	"gridcade/games/overflow/terrain"
	"gridcade/internal/arena"
	"gridcade/internal/phrase"
)

// Replays depend on every choice in this file.

const (
	// runway is how many moves of open ground a start should have ahead.
	runway = 6
	// safeGap is the least distance at which two snakes cannot touch in the first step.
	safeGap = 3
)

// chooseStarts gives the snakes exactly equal places if the world has such, and
// else spreads them evenly.
func (w *World) chooseStarts(seats int) ([]arena.Pose, error) {
	if w.looksTheSameTurned() {
		if starts := w.bestPlaced(seats, w.pinwheel); w.gap(starts) >= safeGap {
			return starts, nil
		}
	}
	starts := w.bestPlaced(seats, w.spread)
	if w.gap(starts) < safeGap && !w.turnApart(starts) {
		return nil, phrase.Errorf("the map's %d faces have no room for %d snakes to start apart", w.moves.Cells(), seats)
	}
	return starts, nil
}

// bestPlaced asks for the best ground on which the snakes can still start three fifths
// as far apart as on any.
func (w *World) bestPlaced(seats int, place func(seats int, choices []arena.Pose) []arena.Pose) []arena.Pose {
	var onTop, open, halfOpen, all []arena.Pose
	for cell := range arena.Cell(w.moves.Cells()) {
		pose, run := w.mostOpen(cell)
		all = append(all, pose)
		if run >= runway/2 {
			halfOpen = append(halfOpen, pose)
		}
		if run == runway {
			open = append(open, pose)
		}
		if run == runway && w.Face(cell).Normal == terrain.Up {
			onTop = append(onTop, pose)
		}
	}
	anywhere := place(seats, all)
	enough := max(w.gap(anywhere)*3/5, safeGap)
	for _, choices := range [][]arena.Pose{onTop, open, halfOpen} {
		if len(choices) == 0 {
			continue
		}
		if starts := place(seats, choices); w.gap(starts) >= enough {
			return starts
		}
	}
	return anywhere
}

// mostOpen returns the heading from a cell that has the longest run, up to runway,
// with level ground ahead and to both sides.
func (w *World) mostOpen(cell arena.Cell) (best arena.Pose, longest int) {
	normal := w.Face(cell).Normal
	level := func(from arena.Pose) bool { return w.Face(w.moves[from].Cell()).Normal == normal }
	best = cell.Facing(0)
	for heading := range arena.Headings {
		run := 0
		for p := cell.Facing(heading); run < runway && level(p) && level(p.Turned(arena.Left)) && level(p.Turned(arena.Right)); p = w.moves[p] {
			run++
		}
		if run > longest {
			best, longest = cell.Facing(heading), run
		}
	}
	return best, longest
}

// spread adds each snake where it is farthest from the others, and then moves each
// there again, which evens out the gaps.
func (w *World) spread(seats int, choices []arena.Pose) []arena.Pose {
	const rounds = 3
	starts := []arena.Pose{choices[0]}
	for range rounds * seats {
		if len(starts) == seats {
			starts = starts[1:]
		}
		distances := w.distances(starts)
		starts = append(starts, slices.MaxFunc(choices, func(a, b arena.Pose) int {
			return int(distances[a.Cell()] - distances[b.Cell()])
		}))
	}
	return starts
}

// turnApart turns snakes that start close together so that all survive the first
// step, and reports whether that can be done.
func (w *World) turnApart(starts []arena.Pose) bool {
	taken := map[arena.Cell]bool{}
	for _, start := range starts {
		taken[start.Cell()] = true
	}
	if len(taken) < len(starts) {
		return false
	}
	for i := range starts {
		for tries := arena.Heading(1); taken[w.moves[starts[i]].Cell()]; tries++ {
			if tries == arena.Headings {
				return false
			}
			starts[i] = starts[i].Turned(arena.Left)
		}
		taken[w.moves[starts[i]].Cell()] = true
	}
	return true
}

// gap returns the least number of moves from one start to another.
func (w *World) gap(starts []arena.Pose) int {
	least := math.MaxInt32
	for i := 1; i < len(starts); i++ {
		least = min(least, int(w.distances(starts[:i])[starts[i].Cell()]))
	}
	return least
}

// distances returns each cell's number of moves from the nearest of some poses.
func (w *World) distances(from []arena.Pose) []int32 {
	const unseen = -1
	distances := slices.Repeat([]int32{unseen}, w.moves.Cells())
	queue := append(make([]arena.Pose, 0, len(distances)+len(from)), from...)
	for _, pose := range from {
		distances[pose.Cell()] = 0
	}
	for i := 0; i < len(queue); i++ {
		for _, next := range w.moves.From(queue[i].Cell()) {
			if distances[next.Cell()] == unseen {
				distances[next.Cell()] = distances[queue[i].Cell()] + 1
				queue = append(queue, next)
			}
		}
	}
	return distances
}
