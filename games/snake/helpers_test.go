package snake

import (
	"image"
	"slices"
	"strings"
	"testing"

	"gridcade/games"
	"gridcade/games/replay"
)

var smallest = Options{Width: MinSide, Height: MinSide}

// start returns a new game with its food out of the way, in the top left corner.
func start(t testing.TB, options Options) *Game {
	t.Helper()
	g, err := newGame(1, options)
	if err != nil {
		t.Fatal(err)
	}
	g.food = image.Point{}
	return g
}

// drawn sets up the top left of the smallest board from a picture: the snake
// runs a, b, c… from its head, and * is the food.
func drawn(t *testing.T, heading games.Action, picture string) *Game {
	t.Helper()
	cells := map[rune]image.Point{'*': {9, 9}}
	for y, row := range strings.Fields(picture) {
		for x, mark := range row {
			cells[mark] = image.Pt(x, y)
		}
	}
	g := start(t, smallest)
	g.body.popTail()
	for mark := 'z'; mark >= 'a'; mark-- {
		if cell, ok := cells[mark]; ok {
			g.body.pushHead(cell)
		}
	}
	g.food, g.heading = cells['*'], directions[heading]
	return g
}

func cellsOf(g *Game) []image.Point {
	cells := make([]image.Point, g.Length())
	for i := range cells {
		cells[i] = g.Segment(i)
	}
	return cells
}

func wait(g *Game, ticks int) {
	for range ticks {
		g.Tick()
	}
}

// advance ticks until the snake has taken that many steps, or has died.
func advance(g *Game, steps int) {
	for goal := g.moves + steps; g.moves < goal && g.status == games.Playing; {
		g.Tick()
	}
}

// tour returns the way on from a cell along a round trip over a whole board
// with an even number of rows: to and fro on the way down, and up the left edge.
func tour(cell, size image.Point) games.Action {
	switch {
	case cell.X == 0 && cell.Y > 0:
		return Up
	case cell.Y%2 == 0 && cell.X < size.X-1:
		return Right
	case cell.Y%2 == 1 && (cell.X > 1 || cell.Y == size.Y-1):
		return Left
	}
	return Down
}

// followTour plays without ever dying, until the game is won or that many ticks have run.
func followTour(recorder *replay.Recorder[*Game], ticks int) {
	g := recorder.Engine()
	for recorder.Ticks() < ticks && !recorder.Ended() {
		way := tour(g.Segment(0), g.Size())
		if directions[way] != g.heading && !slices.Contains(g.turns, directions[way]) {
			recorder.Apply(way)
		}
		recorder.Tick()
	}
}
