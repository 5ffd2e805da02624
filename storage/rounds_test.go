package storage

import (
	"fmt"
	"math"
	"os"
	"path/filepath"
	"sync"
	"testing"
)

var versus = Table{Game: "tetris", Name: "matches", Ranking: MostWins, Size: 10}

func roundOf(table Table, seats ...Seat) Round {
	return Round{Table: table, At: noon, Ticks: 600, Seats: seats}
}

func standings(t tester, s *Store, table Table) []string {
	var lines []string
	for _, row := range must(s.Top(table))(t) {
		lines = append(lines, fmt.Sprintf("%s %d/%d", row.Name, row.Wins, row.Games))
	}
	return lines
}

func TestABotIsKnownByItsSeatAndNotItsName(t *testing.T) {
	s := New(quickDir(t), nil)
	round := roundOf(versus, Seat{Name: "Easy bot", Score: 3}, Seat{Name: "Ann", Bot: "hard", Won: true})
	check(t, s.AddRound("first", round, []byte("replay")))
	equal(t, "table", standings(t, s, versus), []string{"Easy bot 0/1"})
	round.ID, round.HasReplay = 2, true
	equal(t, "rounds", must(s.Rounds())(t), []Round{round})
	equal(t, "replay", string(must(s.Replay(round.ID))(t)), "replay")
}

func TestARoundThatTwoWindowsReportCountsOnce(t *testing.T) {
	dir := quickDir(t)
	var windows sync.WaitGroup
	for range 2 {
		windows.Go(func() {
			for _, key := range []string{"first", "second"} {
				if err := New(dir, nil).AddRound(key, roundOf(versus, Seat{Name: "Ann"}, Seat{Name: "Bo", Won: true}), nil); err != nil {
					t.Error(err)
				}
			}
		})
	}
	windows.Wait()
	s := New(dir, nil)
	equal(t, "table", standings(t, s, versus), []string{"Bo 2/2", "Ann 0/2"})
	equal(t, "totals", must(s.Totals(versus))(t), Totals{2, 1200})
	equal(t, "rounds", len(must(s.Rounds())(t)), 2)
}

func TestTheLast20RoundsAndReplaysAreKept(t *testing.T) {
	s := New(quickDir(t), nil)
	seats := []Seat{{Name: "Ann", Won: true}, {Bot: "easy"}}
	solo := must(s.Add(classic, Result{Name: "Ann"}, []byte("solo")))(t)
	for i := range 22 {
		check(t, s.AddRound(fmt.Sprint(i), roundOf(versus, seats...), fmt.Append(nil, i)))
	}
	equal(t, "rounds", len(must(s.Rounds())(t)), 20)
	equal(t, "the first replay", errorOf(s.Replay(solo+2)), ErrNotFound)
	for i := range 22 {
		check(t, s.AddRound(fmt.Sprint(i), roundOf(wins, seats...), nil))
	}
	check(t, s.AddRound("0", roundOf(versus, seats...), []byte("reported late")))

	rounds := must(s.Rounds())(t)
	equal(t, "rounds", len(rounds), 40)
	for i := range 20 {
		equal(t, "a round with no replay", errorOf(s.Replay(rounds[i].ID)), ErrNotFound)
		equal(t, "replay", string(must(s.Replay(rounds[20+i].ID))(t)), fmt.Sprint(21-i))
	}
	equal(t, "table", standings(t, s, versus), []string{"Ann 22/22"})
	equal(t, "the solo replay", string(must(s.Replay(solo))(t)), "solo")
}

func TestClearingATableClearsItsRounds(t *testing.T) {
	s := New(quickDir(t), nil)
	fillRounds(t, s)
	before := must(s.Rounds())(t)
	check(t, s.Clear(versus))
	equal(t, "rounds", must(s.Rounds())(t), before[:1])
	check(t, s.AddRound("next", roundOf(versus, Seat{Name: "Ann"}, Seat{Name: "Bo"}), nil))
	equal(t, "replay", errorOf(s.Replay(before[1].ID)), ErrNotFound)
}

func TestABadRoundStoresNothing(t *testing.T) {
	s := New(quickDir(t), nil)
	mentions(t, s.AddRound("", roundOf(versus, Seat{}), nil), "a key")
	mentions(t, s.AddRound("a", roundOf(versus), nil), "seats")
	mentions(t, s.AddRound("a", roundOf(classic, Seat{}), nil), "table of wins")
	mentions(t, s.AddRound("a", roundOf(versus, Seat{Name: "Ann"}, Seat{Bot: "easy", Score: math.NaN()}), nil), "NaN")
	equal(t, "tables", must(s.Tables())(t), nil)
}

// fillRounds plays the rounds that testdata/rounds.db holds.
func fillRounds(t tester, s *Store) {
	check(t, s.AddRound("won", roundOf(versus, Seat{Name: "Zoë", Won: true}, Seat{Bot: "hard"}), []byte(`{"format":2}`)))
	check(t, s.AddRound("tied", roundOf(wins, Seat{Name: "Ann", Score: 32}, Seat{Name: "李", Score: 32}), nil))
}

func TestRoundsAreAddedToAFileThatHasNone(t *testing.T) {
	s := watch(quickDir(t))
	writeFile(t, s.main.path, sample(t))
	equal(t, "rounds", must(s.Rounds())(t), nil)
	fillRounds(t, s.Store)
	equal(t, "table", standings(t, s.Store, wins), []string{"Bo 1/1", "李 0/1", "Ann 0/2"})
	equal(t, "notices", s.notices, nil)
}

// Never write the sample again: players have files like it.
func TestTheSampleOfRoundsOpensWhole(t *testing.T) {
	old, fresh := watch(quickDir(t)), New(quickDir(t), nil)
	writeFile(t, old.main.path, must(os.ReadFile(filepath.Join("testdata", "rounds.db")))(t))
	fillRounds(t, fresh)
	rounds := must(old.Rounds())(t)
	equal(t, "rounds", rounds, must(fresh.Rounds())(t))
	equal(t, "replay", string(must(old.Replay(rounds[1].ID))(t)), `{"format":2}`)
	equal(t, "table", standings(t, old.Store, versus), []string{"Zoë 1/1"})
	equal(t, "notices", old.notices, nil)
}
