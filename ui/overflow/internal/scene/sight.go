package scene

import (
	"math"

	"gridcade/games/overflow/terrain"
)

// crossing follows a ray through the cells along one axis.
type crossing struct {
	step        int
	next, every float64 // distances along the ray
	leaves      float64 // where it passes the terrain's box for good
}

func newCrossing(from, dir float64, size int) crossing {
	every := 1 / (math.Abs(dir) + 1e-12)
	if dir < 0 {
		return crossing{-1, (from - math.Floor(from)) * every, every, from * every}
	}
	return crossing{1, (math.Floor(from) + 1 - from) * every, every, (float64(size) - from) * every}
}

// clearance returns how far a ray gets before it enters a solid block, up to
// a limit. The direction must have length 1.
func clearance(t *terrain.Terrain, from, dir vec, limit float64) float64 {
	size := t.Size()
	x, y, z := newCrossing(from.X, dir.X, size.X), newCrossing(from.Y, dir.Y, size.Y), newCrossing(from.Z, dir.Z, size.Z)
	cell := terrain.Vec{X: int(math.Floor(from.X)), Y: int(math.Floor(from.Y)), Z: int(math.Floor(from.Z))}
	for travelled, end := 0.0, min(limit, x.leaves, y.leaves, z.leaves); travelled < end; {
		if t.Solid(cell) {
			return travelled
		}
		switch {
		case x.next <= y.next && x.next <= z.next:
			travelled, x.next, cell.X = x.next, x.next+x.every, cell.X+x.step
		case y.next <= z.next:
			travelled, y.next, cell.Y = y.next, y.next+y.every, cell.Y+y.step
		default:
			travelled, z.next, cell.Z = z.next, z.next+z.every, cell.Z+z.step
		}
	}
	return limit
}

// inSight reports whether no terrain lies between two points.
func inSight(t *terrain.Terrain, from, to vec) bool {
	line := to.Sub(from)
	return clearance(t, from, line.Unit(), line.Len()) == line.Len()
}
