package storage

import (
	"fmt"
	"testing"
)

func recent(t *testing.T, s *Store) (lines []string) {
	t.Helper()
	for _, game := range must(s.Recent())(t) {
		lines = append(lines, fmt.Sprint(game.Table.Name, " ", game.Progress, " ", string(must(s.Replay(game.ID))(t))))
	}
	return lines
}

func TestEachTableKeepsAGameOfItsOwn(t *testing.T) {
	s := New(t.TempDir(), nil)
	check(t, s.Keep(classic, scored("Ann", 1), []byte("early")))
	check(t, s.Keep(sprint, scored("Bo", 1), []byte("race")))
	check(t, s.Keep(classic, scored("Ann", 2), []byte("later")))
	equal(t, "recent", recent(t, s), []string{"Classic 1 later", "Sprint 1 race"})

	check(t, s.Abandon(sprint))
	must(s.Add(classic, scored("Ann", 3), []byte("whole")))(t)
	equal(t, "kept", len(must(s.KeptGames("tetris"))(t)), 0)
	equal(t, "recent", recent(t, s), []string{"Classic 0 whole", "Sprint 2 race"})

	check(t, s.Keep(sprint, scored("Bo", 1), []byte("again")))
	check(t, s.Clear(sprint))
	equal(t, "recent", recent(t, s), []string{"Sprint 1 again", "Classic 0 whole"})
}

func TestAbandonedGamesDropOutButAKeptOneStays(t *testing.T) {
	s := New(quickDir(t), nil)
	check(t, s.Keep(classic, Result{}, []byte("old")))
	for i := range 30 {
		check(t, s.Keep(sprint, Result{}, fmt.Append(nil, i)))
		check(t, s.Abandon(sprint))
	}
	listed := recent(t, s)
	equal(t, "the ends of the list", []string{listed[0], listed[len(listed)-1]}, []string{"Sprint 2 29", "Sprint 2 10"})
	equal(t, "stored", len(must(read(s, (*txn).unfinished))(t)), 21)
	equal(t, "kept", string(must(s.KeptReplay(classic))(t)), "old")
}
