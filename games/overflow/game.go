// Package overflow holds the rules of Snake Overflow: a snake that crawls over
// every side of a world of blocks.
package overflow

import (
	"slices"

	"gridcade/games"
	"gridcade/games/overflow/terrain"
)

// The actions: a turn to the snake's own left or right.
const (
	Left games.Action = iota
	Right
)

// How long a booster and a shield last, and how many boosters count at once.
const (
	BoostTicks  = 15 * second
	ShieldTicks = 8 * second
	MaxBoosts   = 3
)

// baseSpeeds are the moves made in a second without a booster.
var baseSpeeds = [...]int{games.Normal: 6, games.Gentle: 4}

const (
	boostSpeed = 2
	pillCut    = 5
	maxTurns   = 3
)

// Event is something that just happened: the snake took an item, or the game ended.
type Event struct {
	// Status is Playing when Item was taken, and otherwise says how the game ended.
	Status games.Status
	Item   Item
}

// Game is one game of Snake Overflow.
type Game struct {
	world    *terrain.Terrain
	pace     games.Pace
	snake    *snake
	items    itemField
	listener func(Event)

	status       games.Status
	score        int
	ticks        int
	moves        int
	moveProgress int // grows by the speed each tick; the snake moves when it reaches TicksPerSecond
	turns        []games.Action

	boostEnds [MaxBoosts]int // newest first
	shieldEnd int
}

// New starts a game on a terrain, at the normal pace.
func New(seed games.Seed, world *terrain.Terrain) *Game {
	s := newSnake(world)
	return &Game{
		world: world, snake: s, items: newItemField(world, s, seed),
		listener: func(Event) {}, turns: make([]games.Action, 0, maxTurns),
	}
}

// Clone returns a copy that plays on by itself on the same terrain, and has no listener.
func (g *Game) Clone() *Game {
	clone := *g
	clone.listener, clone.snake, clone.turns = func(Event) {}, g.snake.clone(), slices.Clone(g.turns)
	clone.items = g.items.clone(clone.snake)
	return &clone
}

// Listen has each event from now on reported to listener, during its tick.
func (g *Game) Listen(listener func(Event)) { g.listener = listener }

// Apply queues a turn, unless the queue is full.
func (g *Game) Apply(turn games.Action) {
	if g.status == games.Playing && len(g.turns) < maxTurns {
		g.turns = append(g.turns, turn)
	}
}

// Tick advances the game by one tick.
func (g *Game) Tick() {
	if g.status != games.Playing {
		return
	}
	g.moveProgress += g.Speed()
	g.ticks++
	if g.moveProgress >= second {
		g.moveProgress -= second
		g.move()
	}
	if g.status == games.Playing {
		g.items.tick(g.ticks)
	}
}

func (g *Game) move() {
	pose := g.world.Crawl(g.takeTurn())
	next := segment{pose, g.world.Index(pose.Face)}
	if g.ShieldLeft() == 0 && g.snake.wouldBite(next) {
		g.end(games.Over)
		return
	}
	g.snake.advance(next)
	g.moves++
	if item, found := g.items.take(next); found {
		g.consume(item)
	}
	if g.snake.covered == len(g.world.Reachable()) {
		g.end(games.Won)
	}
}

// takeTurn returns the head's pose after the first waiting turn, if any.
func (g *Game) takeTurn() terrain.Pose {
	head := g.Segment(0)
	if len(g.turns) == 0 {
		return head
	}
	turn := g.turns[0]
	g.turns = slices.Delete(g.turns, 0, 1)
	if turn == Left {
		return head.Left()
	}
	return head.Right()
}

func (g *Game) consume(item Item) {
	switch item.Kind {
	case Fruit:
		g.score += item.Value
		g.snake.resize(item.Value)
	case Pill:
		g.snake.resize(-pillCut)
	case Booster:
		// The oldest booster drops out. It would end before the others, so it could
		// never count again.
		copy(g.boostEnds[1:], g.boostEnds[:])
		g.boostEnds[0] = g.ticks + BoostTicks
	case Shield:
		g.shieldEnd = g.ticks + ShieldTicks
	}
	g.listener(Event{Item: item})
}

func (g *Game) end(status games.Status) {
	g.status = status
	g.listener(Event{Status: status})
}
