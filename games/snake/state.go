package snake

import (
	"encoding/json"
	"image"

	"gridcade/games"
)

// Status says whether the game goes on.
func (g *Game) Status() games.Status { return g.status }

// Score returns the score with its fractions.
func (g *Game) Score() float64 { return g.score }

// Worth returns what the bananas would score if they were eaten now.
func (g *Game) Worth() float64 {
	return g.options.points((g.ticks - g.lastAteAt) / games.TicksPerSecond)
}

// Room returns how many cells are left to fill.
func (g *Game) Room() int { return g.body.freeCount() }

// Size returns the board's columns and rows.
func (g *Game) Size() image.Point { return g.body.size }

// Wraps reports whether a snake that leaves the board comes back on the other side.
func (g *Game) Wraps() bool { return g.options.Pace == games.Gentle }

// Started reports whether the snake has been given a direction.
func (g *Game) Started() bool { return g.heading != image.Point{} }

// Heading returns the direction of the last step, fatal or not; zero before the first.
func (g *Game) Heading() image.Point { return g.heading }

// Length returns how many cells the snake covers.
func (g *Game) Length() int { return g.body.length }

// Segment returns the snake's cell that is i behind the head. Past the tail
// come the last Trail cells that it has left, or else the cell where it started.
func (g *Game) Segment(i int) image.Point { return g.body.at(i) }

// Grew reports whether the last step reached food, so that the tail stayed put.
func (g *Game) Grew() bool { return g.grew }

// Food returns the bananas' cell. A full board has none.
func (g *Game) Food() (cell image.Point, ok bool) { return g.food, g.status != games.Won }

// Glide returns how much of the time from the last step to the next has
// passed, from 0 to 1, when that fraction of the next tick has passed too.
// A snake that is not moving has arrived, at 1.
func (g *Game) Glide(fraction float64) float64 {
	if !g.Started() || g.status != games.Playing {
		return 1
	}
	return min(1, (float64(g.sinceStep)+fraction*unitsPerTick)/float64(g.stepMS*unitsPerMS))
}

// MarshalJSON writes Snake's part of a replay summary.
func (g *Game) MarshalJSON() ([]byte, error) {
	summary := struct {
		Body   [][2]int `json:"body"`
		Food   *[2]int  `json:"food"`
		Moves  int      `json:"moves"`
		StepMS int      `json:"step_ms"`
	}{Moves: g.moves, StepMS: g.stepMS}
	for i := range g.Length() {
		cell := g.Segment(i)
		summary.Body = append(summary.Body, [2]int{cell.X, cell.Y})
	}
	if food, ok := g.Food(); ok {
		summary.Food = &[2]int{food.X, food.Y}
	}
	return json.Marshal(summary)
}
