package arena

import (
	"slices"

	"gridcade/games"
	"gridcade/internal/match"
)

// Game is one round, and a match.Engine. It keeps lists of the snakes' cells and of
// the food, and no record for each cell, so a copy costs no more on a larger surface.
type Game struct {
	match.Events[Event]
	setup

	snakes []Snake
	food   []Cell
	dice   games.Dice
	ticks  int
}

// setup is the part of a game that never changes.
type setup struct {
	surface Surface
	moves   Moves
	timing  Timing
	seats   int
	quota   int
}

// New starts a round, with a timing that has been checked.
func New(surface Surface, timing Timing, seats int, seed games.Seed) (match.Engine, error) {
	starts, err := surface.Starts(seats)
	if err != nil {
		return nil, err
	}
	g := setup{surface, surface.Moves(), timing, seats, surface.FoodQuota(seats)}.emptyGame()
	g.dice = seed.Dice()
	for seat, start := range starts {
		g.snakes[seat].copyFrom(&Snake{body: slices.Repeat([]Pose{start}, startLength), trail: start})
	}
	g.refillFood()
	return g, nil
}

// emptyGame has room for all that a round can come to, so that none allocates later.
func (s setup) emptyGame() *Game {
	longest := startLength + min(s.lastTick()/s.timing.Step, s.moves.Cells())
	mostFood := s.quota + s.seats*(longest/foodSpacing+1)
	g := &Game{setup: s, snakes: make([]Snake, s.seats), food: make([]Cell, 0, mostFood)}
	for seat := range g.snakes {
		g.snakes[seat].body = make([]Pose, 0, longest)
	}
	return g
}

func (s setup) lastTick() int { return s.timing.Seconds * games.TicksPerSecond }

// Apply queues a turn, or takes the snake out. An action that is neither a left nor
// a right turn, after those that wait, is dropped.
func (g *Game) Apply(seat int, action games.Action) {
	snake := &g.snakes[seat]
	switch aim := snake.aim(); action {
	case g.surface.Action(aim, Left):
		snake.queue(Left)
	case g.surface.Action(aim, Right):
		snake.queue(Right)
	case match.Quit:
		g.putOut(seat, Quit, seat)
		g.leaveFood(snake)
		g.report(WentOut, seat)
	}
}

// Tick implements match.Engine.
func (g *Game) Tick() {
	if g.ticks++; g.ticks%g.timing.Step == 0 {
		g.step()
	}
}

// IsOut implements match.Engine.
func (g *Game) IsOut(seat int) bool { return g.snakes[seat].isOut() }

// TimeUp implements match.Engine.
func (g *Game) TimeUp() bool { return g.TicksLeft() <= 0 }

// Merit implements match.Engine.
func (g *Game) Merit(seat int) int { return g.snakes[seat].Length() }

// Clone implements match.Engine.
func (g *Game) Clone() match.Engine {
	clone := g.emptyGame()
	clone.CopyFrom(g)
	return clone
}

// CopyFrom implements match.Engine.
func (g *Game) CopyFrom(other match.Engine) {
	from := other.(*Game)
	for seat := range g.snakes {
		g.snakes[seat].copyFrom(&from.snakes[seat])
	}
	g.food = append(g.food[:0], from.food...)
	g.dice, g.ticks = from.dice, from.ticks
	g.CopyCounts(&from.Events)
}
