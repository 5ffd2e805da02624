package snake

import (
	"cmp"
	"image"
	"slices"

	"gridcade/games"
)

const (
	firstStepMS   = 250
	fastestStepMS = 120
	gentleStepMS  = 300
	maxTurns      = 3

	// Time between steps is counted in thirds of a millisecond, so that a tick is a
	// whole number of units.
	unitsPerMS   = 3
	unitsPerTick = 1000 * unitsPerMS / games.TicksPerSecond
)

// Game is one game of Snake. Cells count from the top left.
type Game struct {
	options  Options
	dice     games.Dice
	listener func(Event)

	body    body
	grew    bool          // in the last step
	heading image.Point   // zero until the first key
	turns   []image.Point // waiting, oldest first
	food    image.Point

	ticks     int
	lastAteAt int // the tick of the last banana
	stepMS    int
	sinceStep int // units of time since the last step
	moves     int
	score     float64
	status    games.Status
}

func newGame(seed games.Seed, options Options) (*Game, error) {
	if err := cmp.Or(checkSide("width", options.Width), checkSide("height", options.Height)); err != nil {
		return nil, err
	}
	size := image.Pt(options.Width, options.Height).Div(Step)
	g := &Game{
		options: options,
		dice:    seed.Dice(),
		body:    newBody(size, size.Div(2)),
		turns:   make([]image.Point, 0, maxTurns),
		stepMS:  options.firstStepMS(),
	}
	g.placeFood()
	return g, nil
}

// Clone returns a copy that plays on by itself, and has no listener.
func (g *Game) Clone() *Game {
	clone := *g
	clone.listener, clone.body, clone.turns = nil, g.body.clone(), slices.Clone(g.turns)
	return &clone
}

// Apply steers. The first direction moves the snake at once; later ones wait for their step.
func (g *Game) Apply(action games.Action) {
	if g.status != games.Playing {
		return
	}
	direction := directions[action]
	if !g.Started() {
		g.heading = direction
		g.advance()
		return
	}
	previous := g.heading
	if len(g.turns) > 0 {
		previous = g.turns[len(g.turns)-1]
	}
	if len(g.turns) < maxTurns && g.canTurn(previous, direction) {
		g.turns = append(g.turns, direction)
	}
}

// Tick lets a sixtieth of a second pass.
func (g *Game) Tick() {
	if g.status != games.Playing {
		return
	}
	g.ticks++
	if !g.Started() {
		return
	}
	g.sinceStep += unitsPerTick
	if g.sinceStep >= g.stepMS*unitsPerMS {
		g.sinceStep -= g.stepMS * unitsPerMS
		g.takeTurn()
		g.advance()
	}
}

func (g *Game) canTurn(from, to image.Point) bool {
	return to != from && (to != from.Mul(-1) || g.body.length == 1)
}

// takeTurn checks each turn again, since a snake of one cell may have queued a
// reversal and grown before its step came.
func (g *Game) takeTurn() {
	for len(g.turns) > 0 {
		direction := g.turns[0]
		g.turns = slices.Delete(g.turns, 0, 1)
		if g.canTurn(g.heading, direction) {
			g.heading = direction
			return
		}
	}
}

func (g *Game) advance() {
	next, tail := g.body.at(0).Add(g.heading), g.body.at(g.body.length-1)
	if g.Wraps() {
		next = next.Mod(image.Rectangle{Max: g.Size()})
	}
	if !g.body.isFree(next) && next != tail {
		g.status = games.Over
		g.report(Event{Kind: Crashed, Cell: next})
		return
	}
	g.moves++
	g.grew = next == g.food
	if !g.grew {
		g.body.popTail()
	}
	g.body.pushHead(next)
	if g.grew {
		g.eat()
	}
}

func (g *Game) eat() {
	meal := Event{Kind: Ate, Cell: g.food, Points: g.Worth()}
	g.score += meal.Points
	g.lastAteAt = g.ticks
	g.stepMS = max(g.stepMS-g.options.speedUpMS(), fastestStepMS)
	if g.body.freeCount() > 0 {
		g.placeFood()
		g.report(meal)
		return
	}
	g.status = games.Won
	g.report(meal)
	g.report(Event{Kind: Filled, Cell: meal.Cell})
}

func (g *Game) placeFood() {
	g.food = g.body.nthFreeCell(g.dice.Below(g.body.freeCount()))
}
