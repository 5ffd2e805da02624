package bot

import (
	"gridcade/internal/arena"
	"gridcade/internal/match"
)

// view is the game as a bot sees it. It does not show the turns that rivals have
// queued. Its work follows the snakes, the food and the budget, not the surface's size.
type view struct {
	seat  int
	game  *arena.Game
	moves arena.Moves

	cells  []cell
	marked []arena.Cell // those with a body or food on them
	queue  []visit
	search uint32 // counts the searches, so that none need clear up after itself
}

type cell struct {
	freeIn int32 // the first step from now in which a head may enter
	food   bool
	seenBy uint32 // the last search to come here
}

type visit struct {
	cell       arena.Cell
	seat, step int32
}

// look takes in a new situation, with or without its food.
func (v *view) look(g *arena.Game, food bool) {
	v.game, v.moves = g, g.Surface().Moves()
	if v.cells == nil {
		v.cells = make([]cell, v.moves.Cells())
	}
	for _, c := range v.marked {
		v.cells[c] = cell{}
	}
	v.marked = v.marked[:0]
	for seat := range g.Seats() {
		if snake := g.Snake(seat); !g.IsOut(seat) {
			for i, pose := range snake.Segments() {
				v.mark(pose.Cell()).freeIn = int32(snake.Length() - i)
			}
		}
	}
	if food {
		for _, c := range g.Food() {
			v.mark(c).food = true
		}
	}
}

func (v *view) mark(c arena.Cell) *cell {
	v.marked = append(v.marked, c)
	return &v.cells[c]
}

func (v *view) length(seat int) int { return v.game.Snake(seat).Length() }

func (v *view) head(seat int) arena.Cell { return v.game.Snake(seat).Head().Cell() }

// move returns where a turn takes a snake, unless into a wall or a body.
func (v *view) move(seat int, turn arena.Turn) (to arena.Cell, ok bool) {
	next := v.moves[v.game.Snake(seat).Head().Turned(turn)]
	return next.Cell(), next != arena.Off && v.cells[next.Cell()].freeIn <= 1
}

// next is a snake's place after the coming step, from which to search.
func next(seat int, to arena.Cell) visit { return visit{to, int32(seat), 1} }

// territory is what a snake can reach before any other.
type territory struct {
	cells int
	// closed says that it ends within the budget.
	closed bool
	// food is the number of steps to its nearest food, or noFood.
	food int
}

const noFood = 40

// explore lets snakes spread out together, over as many cells in all as the budget
// allows. A cell that two reach in one step goes to the one that is listed first. With
// throughBodies false, a body bars a cell until its tail has passed.
func (v *view) explore(budget int, throughBodies bool, from ...visit) (found [match.MaxSeats]territory) {
	v.search++
	v.queue = append(v.queue[:0], from...)
	queue := v.queue
	for _, start := range from {
		v.cells[start.cell].seenBy = v.search
		found[start.seat] = territory{closed: true, food: noFood}
	}
	done := 0
	for ; done < min(len(queue), budget); done++ {
		at := queue[done]
		own := &found[at.seat]
		if own.cells++; v.cells[at.cell].food {
			own.food = min(own.food, int(at.step))
		}
		for _, to := range v.moves.From(at.cell) {
			if to == arena.Off {
				continue
			}
			if c := &v.cells[to.Cell()]; c.seenBy != v.search && (throughBodies || c.freeIn <= at.step+1) {
				c.seenBy = v.search
				queue = append(queue, visit{to.Cell(), at.seat, at.step + 1})
			}
		}
	}
	for _, waiting := range queue[done:] {
		found[waiting.seat].closed = false
	}
	v.queue = queue
	return found
}
