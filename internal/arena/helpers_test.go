package arena_test

import (
	"bytes"
	"image"
	"strings"

	"gridcade/games"
	"gridcade/internal/arena"
	"gridcade/internal/arena/flat"
)

type failer interface{ Fatal(...any) }

var timing = arena.Timing{Step: 4, Seconds: 30}

func newGame(t failer, surface arena.Surface, seats int, seed games.Seed) *arena.Game {
	engine, err := arena.New(surface, timing, seats, seed)
	if err != nil {
		t.Fatal(err)
	}
	return engine.(*arena.Game)
}

func step(g *arena.Game) {
	for range g.Timing().Step {
		g.Tick()
	}
}

// arrows are by heading.
const arrows = ">^<v"

// parse reads a drawn board. A to D are heads, each cell of a body points to the
// one before it, and * is food. No new food will appear.
func parse(t failer, rows ...string) *arena.Game {
	board := flat.NewBoard(len(rows[0]), len(rows))
	cells := strings.Join(rows, "")
	g := newGame(t, board, 2+strings.Count(cells, "C")+strings.Count(cells, "D"), 1)
	var food []arena.Cell
	for i, mark := range []byte(cells) {
		if mark == '*' {
			food = append(food, arena.Cell(i))
		} else if mark >= 'A' && mark <= 'D' {
			g.Lay(int(mark-'A'), follow(board, cells, arena.Cell(i)))
		}
	}
	g.SetFood(0, food...)
	return g
}

// follow returns the body from a cell to the tail.
func follow(board *flat.Board, cells string, cell arena.Cell) []arena.Pose {
	for _, next := range board.Moves().From(cell) {
		if next == arena.Off {
			continue
		}
		if back := (next.Heading() + 2) % arena.Headings; cells[next.Cell()] == arrows[back] {
			return append([]arena.Pose{cell.Facing(back)}, follow(board, cells, next.Cell())...)
		}
	}
	return []arena.Pose{cell.Facing(0)}
}

// draw is the reverse of parse.
func draw(g *arena.Game) string {
	size := flat.BoardOf(g).Size()
	cells := bytes.Repeat([]byte{'.'}, size.X*size.Y)
	for _, food := range g.Food() {
		cells[food] = '*'
	}
	for seat := range g.Seats() {
		if mark := byte('A' + seat); !g.IsOut(seat) {
			for _, pose := range g.Snake(seat).Segments() {
				cells[pose.Cell()], mark = mark, arrows[pose.Heading()]
			}
		}
	}
	var text strings.Builder
	for y := range size.Y {
		text.Write(cells[flat.BoardOf(g).Cell(image.Pt(0, y)):][:size.X])
		text.WriteByte('\n')
	}
	return text.String()
}
