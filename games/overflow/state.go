package overflow

import (
	"gridcade/games"
	"gridcade/games/overflow/terrain"
)

// Status says whether the game goes on, and if not, how it ended.
func (g *Game) Status() games.Status { return g.status }

// Score returns the value of all fruit eaten.
func (g *Game) Score() float64 { return float64(g.score) }

// Terrain returns the world that the game is played on.
func (g *Game) Terrain() *terrain.Terrain { return g.world }

// Pace returns the pace that the game is played at.
func (g *Game) Pace() games.Pace { return g.pace }

// Ticks returns how many ticks have run.
func (g *Game) Ticks() int { return g.ticks }

// Length returns the snake's length, with the growth still to come.
func (g *Game) Length() int { return g.snake.length }

// Segments returns how many segments the snake has now.
func (g *Game) Segments() int { return g.snake.segments }

// Segment returns a face under the snake, counted from 0 at the head, with the
// heading that the head had on entering it.
func (g *Game) Segment(i int) terrain.Pose { return g.snake.at(i).Pose }

// Trail returns the face that the tail left in the last move. There is none
// if the snake grew instead.
func (g *Game) Trail() (terrain.Pose, bool) { return g.snake.trail, g.snake.hasTrail }

// Progress returns how much of the time between two moves has passed, from 0
// to 1. It is 1 once the game has ended.
func (g *Game) Progress() float64 {
	if g.status != games.Playing {
		return 1
	}
	return float64(g.moveProgress) / second
}

// Items returns the items on the terrain, for reading until the next tick.
func (g *Game) Items() []Item { return g.items.list }

// Speed returns the moves made in a second.
func (g *Game) Speed() int {
	speed := baseSpeeds[g.pace]
	for _, end := range g.boostEnds {
		if end > g.ticks {
			speed += boostSpeed
		}
	}
	return speed
}

// BoostsLeft returns the ticks left of each booster that counts, longest
// first, and 0 for the rest.
func (g *Game) BoostsLeft() [MaxBoosts]int {
	var left [MaxBoosts]int
	for i, end := range g.boostEnds {
		left[i] = max(end-g.ticks, 0)
	}
	return left
}

// ShieldLeft returns the ticks for which bites still do no harm.
func (g *Game) ShieldLeft() int { return max(g.shieldEnd-g.ticks, 0) }
