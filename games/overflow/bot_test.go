package overflow

import (
	"gridcade/games"
	"gridcade/games/overflow/terrain"
)

// findTour returns, for each face of a small map, the next on a loop through
// them all that the snake is already lying along.
func findTour(g *Game) map[terrain.Face]terrain.Face {
	tail, neck := g.Segment(2).Face, g.Segment(1).Face
	next := map[terrain.Face]terrain.Face{tail: neck, neck: g.Segment(0).Face}
	var extend func(terrain.Pose) bool
	extend = func(p terrain.Pose) bool {
		if _, visited := next[p.Face]; visited {
			return p.Face == tail && len(next) == len(g.world.Reachable())
		}
		for _, turned := range []terrain.Pose{p, p.Left(), p.Right()} {
			step := g.world.Crawl(turned)
			if next[p.Face] = step.Face; extend(step) {
				return true
			}
		}
		delete(next, p.Face)
		return false
	}
	extend(g.Segment(0))
	return next
}

// turnTowards returns the turn, if one is needed, that leads to a neighbour of the head.
func turnTowards(g *Game, face terrain.Face) (games.Action, bool) {
	head := g.Segment(0)
	if g.world.Crawl(head.Left()).Face == face {
		return Left, true
	}
	return Right, g.world.Crawl(head.Right()).Face == face
}
