package storage

import (
	"os"
	"path/filepath"
	"testing"
)

// blockWrites lets the store be read but not written, until free is called.
func blockWrites(t *testing.T, s *Store) (free func()) {
	t.Helper()
	lock := filepath.Join(s.dir, "gridcade.lock")
	check(t, os.RemoveAll(lock))
	check(t, os.MkdirAll(filepath.Join(lock, "in the way"), 0o700))
	return func() { check(t, os.RemoveAll(lock)) }
}

func mustHold(t *testing.T, s *Store, table Table, result Result) ResultID {
	t.Helper()
	id, err := s.Add(table, result, []byte(result.Name))
	if err == nil || id == 0 {
		t.Fatalf("got the ID %d and the error %v, want both", id, err)
	}
	return id
}

func TestHeldResultsShowAmongStoredOnesAndAreSavedLater(t *testing.T) {
	s := New(t.TempDir(), nil)
	s.HoldUnsaved()
	other := New(s.dir, nil)
	must(s.Add(snake, scored("Ann", 5), nil))(t)
	must(s.Add(snake, scored("Bo", 3), nil))(t)

	free := blockWrites(t, s)
	mustHold(t, s, snake, scored("bo", 9))
	id := mustHold(t, s, snake, scored("Cy", 5))
	mentions(t, s.Rename(id, "Di"), "cannot be written")
	mentions(t, errorOf(s.SaveHeld()), "cannot be written")
	equal(t, "top", summary(must(s.Top(snake))(t)), []string{"bo 9", "Ann 5", "Di 5"})
	equal(t, "history", summary(must(s.History(snake, 3))(t)), []string{"Bo 3", "bo 9", "Di 5"})
	equal(t, "games", must(s.Totals(snake))(t).Games, 4)
	equal(t, "replay", string(must(s.Replay(id))(t)), "Cy")
	equal(t, "on the disk", summary(must(other.Top(snake))(t)), []string{"Ann 5", "Bo 3"})

	free()
	must(other.Add(snake, scored("Ed", 1), nil))(t) // takes the next ID first
	equal(t, "saved", must(s.SaveHeld())(t), true)
	equal(t, "saved twice", must(s.SaveHeld())(t), false)
	check(t, s.Rename(id, "Fay"))
	equal(t, "on the disk", summary(must(other.Top(snake))(t)), []string{"bo 9", "Ann 5", "Fay 5", "Ed 1"})
	equal(t, "replay", string(must(s.Replay(id))(t)), "Cy")
}

func TestAStoreWithNoFileYetHoldsChanges(t *testing.T) {
	s := New(t.TempDir(), nil)
	s.HoldUnsaved()
	free := blockWrites(t, s)
	for ticks := range 100 {
		mentions(t, s.Keep(sprint, Result{Ticks: ticks}, []byte("so far")), "cannot be written")
	}
	equal(t, "changes held", len(s.held.changes), 1)
	mustHold(t, s, classic, scored("Ann", 1))
	equal(t, "top", summary(must(s.Top(classic))(t)), []string{"Ann 1"})

	free()
	must(s.Add(classic, scored("Bo", 2), nil))(t)
	reopened := New(s.dir, nil)
	equal(t, "top", summary(must(reopened.Top(classic))(t)), []string{"Bo 2", "Ann 1"})
	equal(t, "kept", must(reopened.KeptGames("tetris"))(t)[0].Ticks, 99)
}

func TestAChangeThatIsItselfWrongBlocksNoOther(t *testing.T) {
	s := New(t.TempDir(), nil)
	s.HoldUnsaved()
	id := must(s.Add(sprint, scored("Ann", 1), nil))(t)
	free := blockWrites(t, s)
	mentions(t, errorOf(s.Add(Table{Ranking: 9}, Result{}, nil)), "cannot be written")
	mentions(t, s.Rename(id, "Bo"), "cannot be written")
	mustHold(t, s, classic, scored("Cy", 1))

	free()
	check(t, New(s.dir, nil).Clear(sprint))
	equal(t, "saved", must(s.SaveHeld())(t), true)
	equal(t, "tables", must(s.Tables())(t), []Table{classic})
}
