package tetris

import (
	"slices"
	"strings"
	"testing"

	"gridcade/games"
)

func start(t testing.TB, mode Mode) *Game {
	t.Helper()
	options := Rules.Defaults
	options.Mode = mode
	return startWith(t, options)
}

func startWith(t testing.TB, options Options) *Game {
	t.Helper()
	g, err := Rules.New(1, options)
	if err != nil {
		t.Fatal(err)
	}
	return g
}

// scene starts a game with the bottom rows of its board drawn as text.
func scene(t *testing.T, mode Mode, kind Kind, picture string) *Game {
	t.Helper()
	g := start(t, mode)
	draw(t, g, kind, picture)
	return g
}

// draw replaces the board: '#' is a locked cell and 'o' a cell of the piece in
// play. With no 'o', the piece enters at the top.
func draw(t *testing.T, g *Game, kind Kind, picture string) {
	t.Helper()
	g.board = board{height: g.rules.Rows}
	rows := strings.Fields(picture)
	var cells []Point
	for i, text := range rows {
		y := g.rules.Rows - len(rows) + i
		for x, letter := range text {
			switch letter {
			case '#':
				g.board.row(y)[x] = Z
			case 'o':
				cells = append(cells, Point{x, y})
			}
		}
	}
	if cells == nil {
		g.spawn(kind)
		return
	}
	g.fallState = fallState{lowest: -headroom}
	g.place(covering(t, kind, cells), noTurn)
}

// covering returns the piece on those cells, in the first facing that matches.
func covering(t *testing.T, kind Kind, cells []Point) Piece {
	t.Helper()
	for f := range facingCount {
		first := sorted(shapes[kind][f])[0]
		piece := Piece{Kind: kind, facing: f, corner: Point{cells[0].X - first.X, cells[0].Y - first.Y}}
		if slices.Equal(sorted(piece.Cells()), cells) {
			return piece
		}
	}
	t.Fatalf("%v is no %v", cells, kind)
	return Piece{}
}

func sorted(cells [4]Point) []Point {
	slices.SortFunc(cells[:], func(a, b Point) int { return (a.Y-b.Y)*100 + a.X - b.X })
	return cells[:]
}

// wantPicture compares the bottom rows of the board with a drawing.
func wantPicture(t *testing.T, g *Game, picture string) {
	t.Helper()
	want := strings.Fields(picture)
	var got []string
	for y := g.rules.Rows - len(want); y < g.rules.Rows; y++ {
		text := []byte("..........")
		for x := range text {
			if cells := g.piece.Cells(); g.piece.Kind != None && slices.Contains(cells[:], Point{x, y}) {
				text[x] = 'o'
			} else if g.board.solid(Point{x, y}) {
				text[x] = '#'
			}
		}
		got = append(got, string(text))
	}
	if !slices.Equal(got, want) {
		t.Errorf("got\n%s\nwant\n%s", strings.Join(got, "\n"), strings.Join(want, "\n"))
	}
}

// play applies actions by their names in a replay; "left" and "right" are taps.
func play(g *Game, script string) {
	script = strings.NewReplacer(" left", " +left -left", " right", " +right -right").Replace(" " + script)
	for name := range strings.FieldsSeq(script) {
		g.Apply(games.Action(slices.Index(Rules.Actions, name)))
	}
}

func wait(g *Game, ticks int) {
	for range ticks {
		g.Tick()
	}
}

// ticksToLock runs the game until the piece in play has locked.
func ticksToLock(g *Game) int {
	began, pieces := g.ticks, g.pieces
	for g.pieces == pieces && g.status == games.Playing {
		g.Tick()
	}
	return g.ticks - began
}

// lastClear follows a game's locks.
func lastClear(g *Game) *Clear {
	last := new(Clear)
	g.Listen(func(e Event) {
		if e.Type == Locked {
			*last = e.Clear
		}
	})
	return last
}

// clearLines hard drops an I into a well that many rows deep, on a board that
// it does not empty, and waits for the next piece.
func clearLines(t *testing.T, g *Game, lines int) {
	t.Helper()
	draw(t, g, I, strings.Repeat("o......... ", 4-lines)+strings.Repeat("o######### ", lines)+"#.########")
	play(g, "drop")
	wait(g, g.Vanishing())
}

// tower is a picture of that many equal rows.
func tower(rows int, row string) string { return strings.Repeat(row+" ", rows) }

func equal[V comparable](t *testing.T, what string, got, want V) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %+v, want %+v", what, got, want)
	}
}
