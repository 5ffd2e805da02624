package arena

import "slices"

// foodSpacing is how many free cells of a snake that goes out make one food.
const foodSpacing = 3

func (g *Game) leaveFood(snake *Snake) {
	free := 0
	// Any other cell that comes twice is the head's, which is not free the second time.
	for _, pose := range snake.Segments() {
		if !g.isFree(pose.Cell()) {
			continue
		}
		if free%foodSpacing == 0 {
			g.food = append(g.food, pose.Cell())
		}
		free++
	}
}

// refillFood rolls cells until it finds free ones, which is soon unless the surface
// is small and nearly full.
func (g *Game) refillFood() {
	if len(g.food) >= g.quota {
		return
	}
	room := g.moves.Cells()
	for seat := range g.snakes {
		if !g.IsOut(seat) {
			room -= len(g.snakes[seat].Segments())
		}
	}
	for len(g.food) < min(g.quota, room) {
		if cell := Cell(g.dice.Below(g.moves.Cells())); g.isFree(cell) {
			g.food = append(g.food, cell)
		}
	}
}

func (g *Game) isFree(cell Cell) bool {
	for seat := range g.snakes {
		if !g.IsOut(seat) && covers(g.snakes[seat].body, cell) {
			return false
		}
	}
	return !slices.Contains(g.food, cell)
}
