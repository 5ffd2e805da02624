package bot

import (
	"math"
	"slices"

	"gridcade/internal/arena"
	"gridcade/internal/match"
)

// The cells that one search may visit. Easy and normal make one search a move, and
// hard up to five.
const (
	loneBudget   = 600
	sharedBudget = 900
)

// What things are worth, in cells of territory.
const (
	stepToFood = 24
	cramped    = 4_000   // for having no territory at all, and in proportion for too little
	kill       = 3_000   // if certain
	headOnLoss = 30_000  // if it is possible at all
	trapped    = 100_000 // for having no room at all, even if no rival moves
)

// judgeEasy makes for the nearest food, as if no body were in the way.
func judgeEasy(v *view, to arena.Cell) int {
	return -v.explore(loneBudget, true, next(v.seat, to))[v.seat].food
}

// judgeNormal goes round bodies, and keeps out of places that are too small for it. It
// expects every rival to go straight on, and allows for a turn only if that costs no time.
func judgeNormal(v *view, to arena.Cell) int {
	own := v.explore(loneBudget, false, next(v.seat, to))[v.seat]
	return -v.shortage(v.seat, own, trapped) - stepToFood*own.food -
		v.headOnRisk(to, headOnLoss, arena.Straight) - v.headOnRisk(to, stepToFood, arena.Left, arena.Right)
}

// judgeHard tries a move against each reply of the nearest rival. It weighs the worst
// outcome most, and the others enough to take a chance that costs nothing.
func judgeHard(v *view, to arena.Cell) int {
	alone := v.explore(loneBudget, false, next(v.seat, to))[v.seat]
	rival := v.nearestRival()
	score := -v.shortage(v.seat, alone, trapped) - v.headOnRisk(to, headOnLoss, turns[:]...)
	if rival < 0 {
		return score - stepToFood*alone.food
	}
	worst, sum, replies := math.MaxInt, 0, 0
	for _, turn := range turns {
		if reply, ok := v.move(rival, turn); ok {
			outcome := v.outcome(to, rival, reply, alone.food)
			worst, sum, replies = min(worst, outcome), sum+outcome, replies+1
		}
	}
	if replies == 0 {
		return score - stepToFood*alone.food
	}
	return score + (worst+sum/replies)/2
}

// outcome scores the bot's move together with one reply. Food is the distance to the
// nearest, whoever gets there first.
func (v *view) outcome(to arena.Cell, rival int, reply arena.Cell, food int) int {
	if to == reply && v.length(v.seat) > v.length(rival) {
		return kill
	}
	starts := make([]visit, 0, match.MaxSeats)
	for seat := range v.game.Seats() {
		if seat != v.seat && seat != rival && !v.game.IsOut(seat) {
			starts = append(starts, visit{v.head(seat), int32(seat), 0})
		}
	}
	starts = append(starts, next(rival, reply), next(v.seat, to))
	if v.length(v.seat) > v.length(rival) { // the longer wins a cell that both reach together
		slices.Reverse(starts[len(starts)-2:])
	}
	found := v.explore(sharedBudget, false, starts...)
	own, theirs := found[v.seat], found[rival]
	if own.food == noFood {
		own.food += food / 4
	}
	return (own.cells-theirs.cells)/2 - stepToFood*own.food -
		v.shortage(v.seat, own, cramped) + v.shortage(rival, theirs, kill)
}

// shortage returns the share of a price that matches how much room a snake lacks.
func (v *view) shortage(seat int, room territory, price int) int {
	if !room.closed {
		return 0
	}
	need := v.length(seat) + v.length(seat)/2 + 4
	return price * max(need-room.cells, 0) / need
}

// headOnRisk returns a price if one of the turns takes a rival as long or longer to
// the same cell.
func (v *view) headOnRisk(to arena.Cell, price int, expected ...arena.Turn) int {
	for seat := range v.game.Seats() {
		if seat == v.seat || v.game.IsOut(seat) || v.length(seat) < v.length(v.seat) {
			continue
		}
		for _, turn := range expected {
			if reply, ok := v.move(seat, turn); ok && reply == to {
				return price
			}
		}
	}
	return 0
}

// nearestRival returns the seat whose head is the fewest moves away, or -1 if none
// is within the budget.
func (v *view) nearestRival() int {
	v.explore(loneBudget, true, visit{v.head(v.seat), int32(v.seat), 0})
	for _, at := range v.queue[1:] {
		if v.cells[at.cell].freeIn == 0 {
			continue
		}
		for seat := range v.game.Seats() {
			if !v.game.IsOut(seat) && v.head(seat) == at.cell {
				return seat
			}
		}
	}
	return -1
}
