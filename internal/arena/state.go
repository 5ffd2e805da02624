package arena

import (
	"encoding/json"

	"gridcade/internal/match"
)

// Of returns the game of a match of Snake Arena.
func Of(state *match.State) *Game { return state.Engine().(*Game) }

// Surface returns what the game is played on.
func (g *Game) Surface() Surface { return g.surface }

// Timing returns the length of a step and of the round.
func (g *Game) Timing() Timing { return g.timing }

// Seats returns how many snakes there are, in or out.
func (g *Game) Seats() int { return g.seats }

// Snake returns a seat's snake. It is always the same one, also after a rollback.
func (g *Game) Snake(seat int) *Snake { return &g.snakes[seat] }

// Food returns the cells with food, oldest first. It is for reading, until the game
// next changes.
func (g *Game) Food() []Cell { return g.food }

// Ticks returns how many ticks have run.
func (g *Game) Ticks() int { return g.ticks }

// TicksLeft returns how long it is until the time is up.
func (g *Game) TicksLeft() int { return g.lastTick() - g.ticks }

// Steps returns how many steps have been taken.
func (g *Game) Steps() int { return g.ticks / g.timing.Step }

// Progress returns how much of the time from the last step to the next has passed,
// from 0 to 1, when that fraction of the next tick has passed too. The ticks stop
// when the match ends, so a screen finishes the last glide by its own clock.
func (g *Game) Progress(fraction float64) float64 {
	return min((float64(g.ticks%g.timing.Step)+fraction)/float64(g.timing.Step), 1)
}

// MarshalJSON implements match.Engine.
func (g *Game) MarshalJSON() ([]byte, error) {
	food := make([]json.RawMessage, len(g.food))
	for i, cell := range g.food {
		food[i] = g.surface.CellJSON(cell)
	}
	return json.Marshal(struct {
		Food  []json.RawMessage `json:"food"`
		Moves int               `json:"moves"`
	}{food, g.Steps()})
}

// MarshalSeat implements match.Engine.
func (g *Game) MarshalSeat(seat int) (json.RawMessage, error) {
	snake, body := g.Snake(seat), []json.RawMessage{}
	if !snake.isOut() {
		for _, pose := range snake.body {
			body = append(body, g.surface.CellJSON(pose.Cell()))
		}
	}
	return json.Marshal(struct {
		Body    []json.RawMessage `json:"body"`
		Heading json.RawMessage   `json:"heading"`
		Length  int               `json:"length"`
	}{body, g.surface.HeadingJSON(snake.Head()), snake.Length()})
}
