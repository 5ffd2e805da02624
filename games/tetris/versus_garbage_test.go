package tetris_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	. "gridcade/games/tetris" //nolint:revive // these tests are as much about this package
	"gridcade/internal/match"
	"gridcade/internal/tetris/versus"
)

const flatI = "oooo......"

// holes returns the hole of each row of garbage, top first.
func (r round) holes(seat int) (holes []int) {
	for y := range 20 {
		if row := r.Seat(seat).Game().Row(y); slices.Contains(row[:], Garbage) {
			holes = append(holes, slices.Index(row[:], None))
		}
	}
	return holes
}

func TestRowsRiseOnceRipeUnderAPieceThatClearsNothing(t *testing.T) {
	r := newRound(t, "", "")
	r.attack(0, 2)
	r.wait(49)
	r.lock(1, I, flatI, "")
	WantPicture(t, r.Seat(1).Game(), ".......... ####......")
	r.wait(1)
	r.lock(1, I, "#......... oooo######", "")
	WantPicture(t, r.Seat(1).Game(), ".......... #.........")
	r.lock(1, I, flatI, "")
	garbage := []byte("##########")
	garbage[r.holes(1)[0]] = '.'
	WantPicture(t, r.Seat(1).Game(), ".......... ####...... "+Tower(2, string(garbage)))
	Equal(t, "waiting", r.Seat(1).Waiting(), 0)

	summary, _ := r.MarshalSeat(1)
	Equal(t, "garbage cells in the summary", strings.Count(string(summary), "G"), 18)
}

func TestAtMostEightRowsRiseAndAnAttackKeepsItsHole(t *testing.T) {
	r := newRound(t, "", "")
	for _, rows := range []int{2, 4, 4} {
		r.attack(0, rows)
	}
	r.wait(50)
	r.lock(1, I, flatI, "")
	Equal(t, "rows risen", len(r.holes(1)), 8)
	r.Apply(1, HardDrop)
	h := r.holes(1)
	a, b, c := h[0], h[2], h[6]
	Equal(t, "holes", fmt.Sprint(h), fmt.Sprint([]int{a, a, b, b, b, b, c, c, c, c}))
}

func TestEachSeatDrawsTheSameHolesAndNeverOneTwiceRunning(t *testing.T) {
	r := newRound(t, "", "")
	// A cancelled attack draws no hole.
	r.attack(0, 1)
	r.wait(20)
	r.attack(1, 1)
	last, seen := -1, map[int]bool{}
	for range 60 {
		r.attack(0, 1)
		r.attack(1, 1)
		r.wait(50)
		r.lock(0, I, flatI, "")
		r.lock(1, I, flatI, "")
		hole := r.holes(0)[0]
		Equal(t, "the other seat's hole", r.holes(1)[0], hole)
		Equal(t, "the same as the last", hole == last, false)
		last, seen[hole] = hole, true
	}
	Equal(t, "columns used", len(seen), Columns)
}

func TestWaysToGoOut(t *testing.T) {
	for name, test := range map[string]struct {
		picture string
		garbage int // fours
		out     bool
	}{
		"a piece cannot enter":    {Tower(20, "....#.....") + "....#.oooo", 0, true},
		"garbage blocks the way":  {Tower(16, "....#.....") + "....#.oooo", 1, true},
		"a lock above the top":    {"oo........ oo........ " + Tower(20, "#........."), 0, true},
		"a lock across the top":   {"oo........ oo........ " + Tower(19, "#........."), 0, false},
		"a cell reaches row 32":   {Tower(23, "#.........") + "#.....oooo", 2, false},
		"a cell is pushed beyond": {Tower(24, "#.........") + "#.....oooo", 2, true},
	} {
		r := newRound(t, "", "")
		for range test.garbage {
			r.attack(0, 4)
		}
		r.wait(50)
		kind := O
		if strings.Contains(test.picture, "oooo") {
			kind = I
		}
		r.lock(1, kind, test.picture, "")
		Equal(t, name, r.IsOut(1), test.out)
	}
}

func TestTheLevelFollowsTimeAloneAndTheMostSentWins(t *testing.T) {
	r := newRound(t, "", `{"handicap": 3}`)
	for range 10 {
		r.attack(0, 2)
	}
	r.attack(1, 4)
	for tick := range versus.TimeLimit {
		if level := r.Seat(0).Game().Level(); r.TimeUp() || level != min(1+tick/1200, 12) {
			t.Fatalf("at tick %d: level %d, time up %t", tick, level, r.TimeUp())
		}
		if tick%100 == 0 {
			r.clear(0, 0)
			r.clear(1, 0)
		}
		r.Tick()
	}
	Equal(t, "time up after ten minutes", r.TimeUp() && versus.TimeLimit == 36000, true)
	Equal(t, "merits", [2]int{r.Merit(0), r.Merit(1)}, [2]int{20, 4})
}

func TestEachSeatHasItsOwnHandling(t *testing.T) {
	r := newRound(t, `{"das": 1, "arr": 0, "sdf": 0}`, "")
	for seat, want := range []Point{{0, 18}, {2, 0}} {
		r.Apply(seat, PressLeft)
		r.Apply(seat, PressSoftDrop)
		r.wait(1)
		Equal(t, "first cell", r.Seat(seat).Game().Piece().Cells()[0], want)
	}
}

func TestEventsOfAMatch(t *testing.T) {
	r := newRound(t, "", "")
	var got []string
	r.Listen(func(e versus.Event) {
		if e.Type != versus.Played || e.Solo.Clear.Lines > 1 {
			name := [...]string{"played", "sent", "cancelled", "arrived", "rose", "out"}[e.Type]
			got = append(got, fmt.Sprint(e.Seat, " ", name, " ", e.Rows+e.Solo.Clear.Lines))
		}
	})
	r.attack(0, 4)
	r.wait(50)
	r.attack(1, 1)
	r.Apply(1, match.Quit)
	Equal(t, "events", strings.Join(got, ", "), "0 played 4, 0 sent 4, 1 arrived 4, 1 played 2, 1 cancelled 1, 1 rose 3, 1 out 0")
}
