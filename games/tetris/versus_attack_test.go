package tetris_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"gridcade/games/replay"
	. "gridcade/games/tetris" //nolint:revive // these tests are as much about this package
	"gridcade/internal/match"
	"gridcade/internal/tetris/versus"
)

type round struct {
	*versus.Match
	t *testing.T
}

// newRound has a seat for each object of seat options.
func newRound(t *testing.T, options ...string) round {
	t.Helper()
	file := replay.File{Format: replay.MatchFormat, Game: "tetris", Seed: 1}
	for _, o := range options {
		file.Seats = append(file.Seats, replay.Seat{Options: []byte(o)})
	}
	timeline, err := match.NewTimeline(versus.Rules, file)
	if err != nil {
		t.Fatal(err)
	}
	return round{timeline.State().Engine().(*versus.Match), t}
}

// lock draws a seat's board, presses some keys and a hard drop, and returns the rows earned.
func (r round) lock(seat int, kind Kind, picture, keys string) int {
	r.t.Helper()
	before := r.Seat(seat).Attack()
	Draw(r.t, r.Seat(seat).Game(), kind, picture)
	for name := range strings.FieldsSeq(keys + " drop") {
		action, _ := versus.Rules.Action(name)
		r.Apply(seat, action)
	}
	return r.Seat(seat).Attack() - before
}

func (r round) clear(seat, lines int) int {
	r.t.Helper()
	return r.lock(seat, I, Tower(4-lines, "o.........")+Tower(lines, "o#########")+"#.########", "")
}

// attack earns 1, 2 or 4 rows with no bonus, and leaves none for the next. Its last
// piece clears nothing, and so raises the seat's ripe rows.
func (r round) attack(seat, rows int) {
	r.t.Helper()
	r.clear(seat, min(rows+1, 4))
	r.clear(seat, 1)
	r.clear(seat, 0)
}

func (r round) wait(ticks int) {
	for range ticks {
		r.Tick()
	}
}

func (r round) flights() string { return fmt.Sprint(slices.Collect(r.Flights())) }

const tSpinDouble = "...#o..... ###.oo#### ####o##### #.########"

func TestRowsThatAClearEarns(t *testing.T) {
	for name, test := range map[string]struct {
		kind          Kind
		picture, keys string
		first, second int // the second time is back to back, if it can be
	}{
		"one":           {I, "#......... oooo######", "", 0, 0},
		"two":           {O, "..#....... oo######## oo########", "", 1, 1},
		"three":         {I, "o......... o######### o######### o#########", "", 2, 2},
		"four":          {I, Tower(4, "o#########") + "#.########", "", 4, 5},
		"T-spin":        {T, "...#o..... .##.oo#### .###o#####", "cw", 0, 0},
		"T-spin single": {T, "...#o..... .##.oo#### ####o#####", "cw", 2, 3},
		"T-spin double": {T, tSpinDouble, "cw", 4, 5},
		"T-spin triple": {T, "##o....... #ooo...... #.######## #..####### #.########", "cw", 6, 7},
		"mini single":   {T, "..o....... .ooo...... .#########", "+left -left cw", 0, 1},
		"mini double":   {T, "..#....... .ooo...... ##o....... ##..###### ##.#######", "ccw", 1, 2},
		"emptied":       {I, Tower(4, "o#########"), "", 10, 10},
	} {
		t.Run(name, func(t *testing.T) {
			r := newRound(t, "", "")
			Equal(t, "first", r.lock(0, test.kind, test.picture, test.keys), test.first)
			r.clear(0, 0)
			Equal(t, "second", r.lock(0, test.kind, test.picture, test.keys), test.second)
		})
	}
}

func TestAPlainClearEndsBackToBack(t *testing.T) {
	r := newRound(t, "", "")
	r.clear(0, 4)
	Equal(t, "a T-spin after a four", r.lock(0, T, tSpinDouble, "cw"), 5)
	r.clear(0, 1)
	r.clear(0, 0)
	Equal(t, "a four after a single", r.clear(0, 4), 4)
}

func TestCombo(t *testing.T) {
	r := newRound(t, "", "")
	for i, want := range []int{0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5, 5, 5} {
		Equal(t, fmt.Sprint("clear ", i+1), r.clear(0, 1), want)
	}
	Equal(t, "it adds to a clear", r.clear(0, 4), 9)
	Equal(t, "but not to an emptied board", r.lock(0, I, Tower(4, "o#########"), ""), 10)
	r.clear(0, 0)
	Equal(t, "after a piece that clears nothing", r.clear(0, 1), 0)
}

func TestAnAttackCancelsTheOldestRowsFirst(t *testing.T) {
	r := newRound(t, "", "")
	r.attack(0, 2)
	r.wait(20)
	r.attack(0, 1)
	r.wait(30)
	s := r.Seat(1)
	Equal(t, "waiting and ripe", [2]int{s.Waiting(), s.Ripe()}, [2]int{3, 2})
	r.clear(1, 3)
	Equal(t, "waiting, ripe and sent", [3]int{s.Waiting(), s.Ripe(), s.Sent()}, [3]int{1, 0, 0})
	r.clear(1, 4)
	Equal(t, "waiting, earned and sent", [3]int{s.Waiting(), s.Attack(), s.Sent()}, [3]int{0, 6, 3})
	Equal(t, "flights", r.flights(), "[{1 0 3 0}]")
}

func TestAttacksCrossInFlight(t *testing.T) {
	r := newRound(t, "", "")
	r.attack(0, 4)
	r.wait(19)
	r.attack(1, 2)
	Equal(t, "flights", r.flights(), "[{1 0 2 0} {0 1 4 19}]")
	Equal(t, "waiting after 19 ticks", r.Seat(1).Waiting(), 0)
	r.wait(1)
	Equal(t, "waiting after 20", r.Seat(1).Waiting(), 4)
}

func TestAttacksGoToEachRivalInTurn(t *testing.T) {
	r := newRound(t, "", "", "", "")
	var targets []int
	r.Listen(func(e versus.Event) {
		if e.Type == versus.Sent {
			targets = append(targets, e.Rival)
		}
	})
	for range 4 {
		r.attack(1, 1)
	}
	r.Apply(3, match.Quit)
	r.attack(1, 1)
	r.attack(1, 1)
	Equal(t, "targets", fmt.Sprint(targets), "[2 3 0 2 0 2]")

	r.Apply(1, match.Quit)
	r.wait(20)
	Equal(t, "a target that went out loses its rows, an attacker does not",
		[3]int{r.Seat(0).Waiting(), r.Seat(2).Waiting(), r.Seat(3).Waiting()}, [3]int{2, 3, 0})
}

func TestAHandicapShrinksEachAttack(t *testing.T) {
	r := newRound(t, "", `{"handicap": 2}`, "")
	for _, rows := range []int{4, 4, 1, 1, 2} {
		r.attack(0, rows)
	}
	Equal(t, "flights", r.flights(), "[{0 1 2 0} {0 2 4 0} {0 2 1 0}]")
	Equal(t, "sent", r.Seat(0).Sent(), 12)
}
