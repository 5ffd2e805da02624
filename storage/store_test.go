package storage

import (
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestDir(t *testing.T) {
	t.Setenv("GRIDCADE_DATA", "elsewhere")
	equal(t, "with GRIDCADE_DATA", must(Dir())(t), must(filepath.Abs("elsewhere"))(t))

	t.Setenv("GRIDCADE_DATA", "")
	t.Setenv("HOME", t.TempDir())
	equal(t, "without", must(Dir())(t), filepath.Join(must(os.UserConfigDir())(t), "gridcade"))
}

func TestReadingAnAbsentStoreCreatesNothing(t *testing.T) {
	parent := t.TempDir()
	for _, dir := range []string{parent, filepath.Join(parent, "absent")} {
		s := watch(dir)
		equal(t, "settings", must(s.Settings())(t), map[string]json.RawMessage{})
		equal(t, "tables", must(s.Tables())(t), nil)
		equal(t, "top", must(s.Top(classic))(t), nil)
		equal(t, "history", must(s.History(classic, 5))(t), nil)
		equal(t, "totals", must(s.Totals(classic))(t), Totals{})
		equal(t, "standing", errorOf(s.Standing(snake, "Ann")), ErrNotFound)
		equal(t, "replay", errorOf(s.Replay(1)), ErrNotFound)
		equal(t, "saved game", errorOf(s.SavedGame("snake")), ErrNotFound)
		equal(t, "notices", s.notices, nil)
	}
	equal(t, "files", len(must(os.ReadDir(parent))(t)), 0)
}

func TestCopiesKeepEachOthersSettings(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "new", "folder")
	one, other := New(dir, nil), New(dir, nil)
	check(t, one.PutSetting("theme", []byte(`"dark"`)))
	check(t, other.PutSetting("music", []byte(`0.5`)))
	check(t, one.PutSetting("theme", []byte(`"light"`)))
	want := map[string]json.RawMessage{"theme": []byte(`"light"`), "music": []byte(`0.5`)}
	equal(t, "settings", must(other.Settings())(t), want)
}

func TestSavedGames(t *testing.T) {
	s := New(t.TempDir(), nil)
	check(t, s.SaveGame("tetris", []byte("early")))
	check(t, s.SaveGame("tetris", []byte("late")))
	check(t, s.SaveGame("snake", []byte("snake")))

	must(s.Add(classic, scored("Ann", 1), nil))(t)
	equal(t, "after a result with no replay", string(must(s.SavedGame("tetris"))(t)), "late")

	must(s.Add(classic, scored("Ann", 1), []byte("whole")))(t)
	equal(t, "after the game's end", errorOf(s.SavedGame("tetris")), ErrNotFound)
	equal(t, "another game's", string(must(s.SavedGame("snake"))(t)), "snake")

	check(t, s.DiscardGame("snake"))
	check(t, s.DiscardGame("snake"))
	equal(t, "after discarding", errorOf(s.SavedGame("snake")), ErrNotFound)
}

func TestAnyTextNamesATable(t *testing.T) {
	s := New(t.TempDir(), nil)
	tables := []Table{
		{Game: "", Name: "", Size: 1},
		{Game: "", Name: "ab", Size: 1},
		{Game: "a", Name: "\x00b\xff", Size: 1},
		{Game: "a", Name: "b", Size: 1},
		{Game: "ab", Name: "", Size: 1},
		{Game: "地図", Name: strings.Repeat("long/", 10_000), Size: 1},
	}
	for i, table := range tables {
		must(s.Add(table, scored("Ann", float64(i)), nil))(t)
	}
	equal(t, "tables", must(s.Tables())(t), tables)
	for i, table := range tables {
		equal(t, "top", summary(must(s.Top(table))(t)), []string{fmt.Sprint("Ann ", i)})
	}
}

func TestRefusedChangesLeaveNoTrace(t *testing.T) {
	s := watch(t.TempDir())
	check(t, s.SaveGame("tetris", []byte("saved")))
	for cause, err := range map[string]error{
		"NaN is not a finite":  errorOf(s.Add(classic, scored("Ann", math.NaN()), []byte("replay"))),
		"+Inf is not a finite": s.AddMatch(wins, "m", []Result{scored("Ann", 1), scored("Bo", math.Inf(1))}),
		"unknown ranking":      errorOf(s.Add(Table{Ranking: 9}, scored("Ann", 1), nil)),
		"needs an ID":          s.AddMatch(wins, "", []Result{scored("Ann", 1)}),
		"not valid JSON":       s.PutSetting("theme", []byte("dark")),
		"key required":         s.PutSetting("", []byte("1")),
		"result 7: not found":  s.Rename(7, "Bo"),
	} {
		mentions(t, err, cause)
	}
	equal(t, "tables", must(s.Tables())(t), nil)
	equal(t, "saved game", string(must(s.SavedGame("tetris"))(t)), "saved")
	equal(t, "notices", s.notices, nil)
}

func TestReplaysAreKeptForRankedAndRecentGames(t *testing.T) {
	s := New(quickDir(t), nil)
	for score := 40; score > 0; score-- {
		must(s.Add(classic, scored("Ann", float64(score)), []byte("replay")))(t)
	}
	for _, row := range must(s.History(classic, 40))(t) {
		want := row.ID <= 10 || row.ID > 20
		dropped := errors.Is(errorOf(s.Replay(row.ID)), ErrNotFound)
		if row.HasReplay != want || dropped == want {
			t.Errorf("game %d: HasReplay %v, dropped %v", row.ID, row.HasReplay, dropped)
		}
	}
}

func TestBestKeepsItsReplayWhenAGuestPlaysUnderItsName(t *testing.T) {
	s := New(quickDir(t), nil)
	best := must(s.Add(snake, scored("Ann", 50), []byte("Ann's best")))(t)
	for range 25 {
		must(s.Add(snake, scored("Ann", 1), []byte("poor")))(t)
	}
	guest := must(s.Add(snake, scored("Ann", 90), []byte("Bo's")))(t)
	check(t, s.Rename(guest, "Bo"))
	equal(t, "top", summary(must(s.Top(snake))(t)), []string{"Bo 90", "Ann 50"})
	equal(t, "replay", string(must(s.Replay(best))(t)), "Ann's best")
}

func TestDeepTreesAreReadAndClearedWhole(t *testing.T) {
	s := watch(quickDir(t))
	const count = 16_000 // enough for branches below branches
	addManyResults(t, s.Store, count)
	everyone := Table{Game: classic.Game, Name: classic.Name, Size: count}
	top, history := must(s.Top(everyone))(t), must(s.History(classic, count))(t)
	equal(t, "rows", len(top), count/2)
	equal(t, "history of falling scores", summary(history), summary(top))

	check(t, s.Clear(classic))
	check(t, s.main.verify())
	equal(t, "tables", must(s.Tables())(t), []Table{snake})
	equal(t, "the other table", len(must(s.History(snake, count))(t)), count/2)
	equal(t, "notices", s.notices, nil)
}
