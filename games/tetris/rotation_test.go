package tetris

import (
	"fmt"
	"slices"
	"strings"
	"testing"
)

func TestPiecesEnterAndTurn(t *testing.T) {
	// Columns 3 to 6 of the top four rows, in each facing clockwise.
	for kind, picture := range map[Kind]string{
		I: `....  ..o.  ....  .o..
		    oooo  ..o.  ....  .o..
		    ....  ..o.  oooo  .o..
		    ....  ..o.  ....  .o..`,
		J: `o...  .oo.  ....  .o..
		    ooo.  .o..  ooo.  .o..
		    ....  .o..  ..o.  oo..`,
		L: `..o.  .o..  ....  oo..
		    ooo.  .o..  ooo.  .o..
		    ....  .oo.  o...  .o..`,
		O: `.oo.  .oo.  .oo.  .oo.
		    .oo.  .oo.  .oo.  .oo.`,
		S: `.oo.  .o..  ....  o...
		    oo..  .oo.  .oo.  oo..
		    ....  ..o.  oo..  .o..`,
		T: `.o..  .o..  ....  .o..
		    ooo.  .oo.  ooo.  oo..
		    ....  .o..  .o..  .o..`,
		Z: `oo..  ..o.  ....  .o..
		    .oo.  .oo.  oo..  oo..
		    ....  .o..  .oo.  o...`,
	} {
		var want [4][]Point
		for i, text := range strings.Fields(picture) {
			for x, letter := range text {
				if letter == 'o' {
					want[i%4] = append(want[i%4], Point{3 + x, i / 4})
				}
			}
		}
		for _, mode := range []Mode{Classic, Marathon} {
			for script, order := range map[string][]int{"cw": {0, 1, 2, 3, 0}, "ccw": {0, 3, 2, 1, 0}} {
				g := scene(t, mode, kind, "")
				for _, f := range order {
					if got := sorted(g.Piece().Cells()); !slices.Equal(got, want[f]) {
						t.Errorf("%s %v %s, facing %d: %v, want %v", mode, kind, script, f, got, want[f])
					}
					play(g, script)
				}
			}
		}
	}
}

// The Super Rotation System as it is usually tabulated, with y upwards.
var srs = map[string]map[string][5]Point{
	"JLSTZ": {
		"0R": {{0, 0}, {-1, 0}, {-1, 1}, {0, -2}, {-1, -2}},
		"R0": {{0, 0}, {1, 0}, {1, -1}, {0, 2}, {1, 2}},
		"R2": {{0, 0}, {1, 0}, {1, -1}, {0, 2}, {1, 2}},
		"2R": {{0, 0}, {-1, 0}, {-1, 1}, {0, -2}, {-1, -2}},
		"2L": {{0, 0}, {1, 0}, {1, 1}, {0, -2}, {1, -2}},
		"L2": {{0, 0}, {-1, 0}, {-1, -1}, {0, 2}, {-1, 2}},
		"L0": {{0, 0}, {-1, 0}, {-1, -1}, {0, 2}, {-1, 2}},
		"0L": {{0, 0}, {1, 0}, {1, 1}, {0, -2}, {1, -2}},
	},
	"I": {
		"0R": {{0, 0}, {-2, 0}, {1, 0}, {-2, -1}, {1, 2}},
		"R0": {{0, 0}, {2, 0}, {-1, 0}, {2, 1}, {-1, -2}},
		"R2": {{0, 0}, {-1, 0}, {2, 0}, {-1, 2}, {2, -1}},
		"2R": {{0, 0}, {1, 0}, {-2, 0}, {1, -2}, {-2, 1}},
		"2L": {{0, 0}, {2, 0}, {-1, 0}, {2, 1}, {-1, -2}},
		"L2": {{0, 0}, {-2, 0}, {1, 0}, {-2, -1}, {1, 2}},
		"L0": {{0, 0}, {1, 0}, {-2, 0}, {1, -2}, {-2, 1}},
		"0L": {{0, 0}, {-1, 0}, {2, 0}, {-1, 2}, {2, -1}},
	},
}

// TestEveryKick buries a piece in a solid board, digs out room for one kick and
// all later ones, and expects the first kick in the table that has room.
func TestEveryKick(t *testing.T) {
	for letters, table := range srs {
		for change, kicks := range table {
			var reached [5]bool
			for _, letter := range letters {
				kind := Kind(strings.IndexRune(kindLetters, letter))
				from := Piece{kind, facing(strings.IndexByte("0R2L", change[0])), Point{3, 8}}
				to := facing(strings.IndexByte("0R2L", change[1]))
				for open := range 1 << len(kicks) {
					if kick := checkKicks(t, from, to, kicks, open); kick >= 0 {
						reached[kick] = true
					}
				}
			}
			equal(t, letters+" "+change+" kicks taken", reached, [5]bool{true, true, true, true, true})
		}
	}
}

// checkKicks digs out the kicks whose bits are set in open, and returns the
// number of the one that the turn should take, or -1.
func checkKicks(t *testing.T, from Piece, to facing, kicks [5]Point, open int) int {
	t.Helper()
	g := start(t, Classic)
	draw(t, g, from.Kind, "")
	for y := range g.rules.Rows {
		*g.board.row(y) = row{Z, Z, Z, Z, Z, Z, Z, Z, Z, Z}
	}
	dig := func(p Piece) {
		for _, cell := range p.Cells() {
			g.board.row(cell.Y)[cell.X] = None
		}
	}
	dig(from)
	var targets []Piece
	for i, kick := range kicks {
		targets = append(targets, Piece{from.Kind, to, from.corner.plus(Point{kick.X, -kick.Y})})
		if open>>i&1 == 1 {
			dig(targets[i])
		}
	}
	want, kick := from, slices.IndexFunc(targets, g.board.fits)
	if kick >= 0 {
		want = targets[kick]
	}

	g.piece = from
	play(g, map[facing]string{clockwise: "cw", counterClockwise: "ccw"}[(to+facingCount-from.facing)%facingCount])
	equal(t, fmt.Sprintf("%+v to facing %d, kicks %05b open", from, to, open), g.Piece(), want)
	return kick
}

func TestKicksOffWallAndFloor(t *testing.T) {
	g := scene(t, Classic, I, tower(4, "o........."))
	play(g, "cw")
	wantPicture(t, g, `
		oooo......
		..........`)

	g = scene(t, Classic, T, onTheFloor)
	play(g, "cw")
	wantPicture(t, g, `
		...o......
		...oo.....
		...o......`)
}

func TestAKickMayLiftAPieceAboveTheTop(t *testing.T) {
	g := scene(t, Classic, T, tower(16, ".#########"))
	play(g, "cw")
	top, _ := g.Piece().rows()
	equal(t, "top row", top, -1)
}
