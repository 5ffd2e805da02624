package arena

import (
	"slices"

	"gridcade/internal/match"
)

// step takes each part of a step for all snakes before the next, so that no seat
// gains by its number.
func (g *Game) step() {
	var wasIn [match.MaxSeats]bool
	for seat := range g.snakes {
		if wasIn[seat] = !g.IsOut(seat); wasIn[seat] {
			g.move(seat)
		}
	}
	g.eat()
	g.collide()
	for seat := range g.snakes {
		if wasIn[seat] && g.IsOut(seat) {
			g.leaveFood(&g.snakes[seat])
			g.report(WentOut, seat)
		}
	}
	g.refillFood()
}

// move puts a snake out at once if it leaves the surface, so that its body harms no one.
func (g *Game) move(seat int) {
	snake := &g.snakes[seat]
	turn := snake.takeTurn()
	from := snake.Head().Turned(turn)
	if to := g.moves[from]; to == Off {
		snake.advance(from)
		g.putOut(seat, HitWall, seat)
	} else {
		snake.advance(to)
	}
	if turn != Straight {
		g.report(Turned, seat)
	}
}

// eat removes the food last, since two heads on one food both eat.
func (g *Game) eat() {
	meals := make([]Cell, 0, match.MaxSeats)
	for seat := range g.snakes {
		if snake := &g.snakes[seat]; !snake.isOut() && slices.Contains(g.food, snake.Head().Cell()) {
			meals = append(meals, snake.Head().Cell())
			snake.grow()
			g.report(Ate, seat)
		}
	}
	if len(meals) > 0 {
		g.food = slices.DeleteFunc(g.food, func(cell Cell) bool { return slices.Contains(meals, cell) })
	}
}

// collide judges all snakes before it puts any out.
func (g *Game) collide() {
	var causes [match.MaxSeats]Cause
	var by [match.MaxSeats]int
	for seat := range g.snakes {
		if !g.IsOut(seat) {
			causes[seat], by[seat] = g.collision(seat)
		}
	}
	for seat, cause := range causes {
		if cause != 0 {
			g.putOut(seat, cause, by[seat])
		}
	}
}

// collision returns what a head has run into, if anything. A body comes before a
// head, and of several heads the longest snake's.
func (g *Game) collision(seat int) (cause Cause, by int) {
	head, longest := g.snakes[seat].Head().Cell(), g.snakes[seat].Length()-1
	for other := range g.snakes {
		switch snake := &g.snakes[other]; {
		case snake.isOut():
		case covers(snake.body[1:], head):
			if other == seat {
				return HitSelf, seat
			}
			return HitRival, other
		case other != seat && snake.Head().Cell() == head && snake.Length() > longest:
			cause, by, longest = HeadOn, other, snake.Length()
		}
	}
	return cause, by
}

func (g *Game) putOut(seat int, cause Cause, by int) {
	g.snakes[seat].fate = Fate{cause, by, g.snakes[seat].Head(), g.ticks}
}
