package versus

import (
	"flag"
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"gridcade/games"
	"gridcade/internal/match"
)

var rounds = flag.Int("rounds", 0, "rounds for each pair of bots, in place of the quick few")

func contest(t testing.TB, seats string, seed games.Seed) *match.Timeline {
	t.Helper()
	c := match.Contest{Rules: Rules, Failed: func(seat int, cause error) { t.Errorf("seat %d: %v", seat, cause) }}
	for text := range strings.SplitSeq(seats, ",") {
		choice, err := Rules.Bots.Parse(text)
		if err != nil {
			t.Fatal(err)
		}
		c.Bots = append(c.Bots, choice)
	}
	timeline, err := c.Play(t.Context(), seed)
	if err != nil {
		t.Fatal(err)
	}
	return timeline
}

// record is the first seat's figures over some rounds.
type record struct{ rounds, wins, ticks, pieces, attack int }

func playRounds(t *testing.T, seats string, quick int) record {
	t.Helper()
	r := record{rounds: max(quick, *rounds)}
	for seed := range games.Seed(r.rounds) {
		state := contest(t, seats, seed+1).State()
		seat := state.Engine().(*Match).Seat(0)
		r.ticks, r.pieces, r.attack = r.ticks+state.Ticks(), r.pieces+seat.Game().Pieces(), r.attack+seat.Attack()
		if state.Winner() == 0 {
			r.wins++
		}
	}
	t.Logf("%s: %v", seats, r)
	return r
}

func (r record) pace() float64 { return float64(r.pieces) / games.Duration(r.ticks).Seconds() }

func (r record) rowsAPiece() float64 { return float64(r.attack) / float64(r.pieces) }

func (r record) String() string {
	return fmt.Sprintf("won %d of %d; %d pieces, %.2f a second, %.3f rows a piece", r.wins, r.rounds, r.pieces, r.pace(), r.rowsAPiece())
}

func TestStrengthOfHardAgainstItself(t *testing.T) {
	if r := playRounds(t, "hard,hard", 1); r.rowsAPiece() < 0.55 {
		t.Errorf("hard earns too little: %v", r)
	}
}

func TestStrengthAtTheSamePace(t *testing.T) {
	for seats, quick := range map[string]int{"hard@1.2,normal@1.2": 3, "normal@1.2,easy@1.2": 20} {
		if r := playRounds(t, seats, quick); r.wins*10 < r.rounds*9 {
			t.Errorf("%s: %v", seats, r)
		}
	}
}

func TestBotsKeepTheirPace(t *testing.T) {
	for seats, want := range map[string]float64{"easy,easy": 0.6, "normal,normal": 1.2, "hard,normal": 2, "normal@10,normal@5": 10} {
		if r := playRounds(t, seats, 1); math.Abs(r.pace()/want-1) > 0.06 {
			t.Errorf("%s: %v", seats, r)
		}
	}
}

func TestASeedAlwaysGivesTheSameRound(t *testing.T) {
	first, again := contest(t, "easy,normal,normal", 5), contest(t, "easy,normal,normal", 5)
	if !slices.Equal(first.File().Inputs, again.File().Inputs) {
		t.Error("the inputs differ")
	}
	if first.State().Winner() == match.Tie {
		t.Error("equal bots mirrored each other")
	}
}
