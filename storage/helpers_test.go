package storage

import (
	"fmt"
	"os"
	"reflect"
	"strings"
	"testing"
	"time"
)

var (
	classic = Table{Game: "tetris", Name: "Classic", Ranking: HighScore, Size: 10}
	sprint  = Table{Game: "tetris", Name: "Sprint", Ranking: FastestTime, Size: 3}
	snake   = Table{Game: "snake", Name: "Snake", Ranking: BestPerPlayer, Size: 5}
	wins    = Table{Game: "conquer", Name: "Wins", Ranking: MostWins, Size: 4}

	noon = time.Unix(1_800_000_000, 500)
)

// tester is what testing.TB and rapid.T have in common.
type tester interface {
	Helper()
	Fatalf(format string, args ...any)
}

func check(t tester, err error) {
	t.Helper()
	if err != nil {
		t.Fatalf("unexpected error: %v", err)
	}
}

// must unwraps a call's answer, as in must(s.Top(classic))(t).
func must[T any](value T, err error) func(tester) T {
	return func(t tester) T {
		t.Helper()
		check(t, err)
		return value
	}
}

func errorOf[T any](_ T, err error) error { return err }

func mentions(t tester, err error, cause string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), cause) {
		t.Fatalf("got the error %v, want one that says %q", err, cause)
	}
}

func equal[T any](t tester, what string, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Fatalf("%s:\n got %+v\nwant %+v", what, got, want)
	}
}

func scored(name string, score float64) Result {
	return Result{Name: name, Score: score, Level: 2, Ticks: 60, Ranked: true, At: noon}
}

// watched is a store with the notices that it has given.
type watched struct {
	*Store
	notices []Notice
}

func watch(dir string) *watched {
	w := &watched{}
	w.Store = New(dir, func(n Notice) { w.notices = append(w.notices, n) })
	return w
}

// summary gives rows as "name score".
func summary(rows []Row) []string {
	var lines []string
	for _, row := range rows {
		lines = append(lines, fmt.Sprint(row.Name, " ", row.Score))
	}
	return lines
}

func writeFile(t tester, path string, data []byte) {
	t.Helper()
	check(t, os.WriteFile(path, data, 0o600))
}

// quickDir is a temporary folder, in memory where the system offers that, for
// tests that would otherwise wait for thousands of disk syncs.
func quickDir(t testing.TB) string {
	dir, err := os.MkdirTemp("/dev/shm", "gridcade") //nolint:usetesting // t.TempDir is on the disk
	if err != nil {
		return t.TempDir()
	}
	t.Cleanup(func() { check(t, os.RemoveAll(dir)) })
	return dir
}

func subdir(t tester, parent string) string {
	return must(os.MkdirTemp(parent, "store"))(t)
}
