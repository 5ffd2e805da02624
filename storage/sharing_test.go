package storage

import (
	"bufio"
	"fmt"
	"math"
	"math/rand/v2"
	"os"
	"os/exec"
	"slices"
	"strconv"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	bolt "go.etcd.io/bbolt"
)

const (
	saverDirVar   = "GRIDCADE_TEST_SAVER_DIR"
	saverGamesVar = "GRIDCADE_TEST_SAVER_GAMES"
)

// TestMain lets the test binary stand in for another copy of the app, which says
// when it is ready and then prints the ID of each result that it has stored.
func TestMain(m *testing.M) {
	dir := os.Getenv(saverDirVar)
	if dir == "" {
		m.Run()
		return
	}
	games, _ := strconv.Atoi(os.Getenv(saverGamesVar))
	s := New(dir, func(n Notice) { fmt.Println(n) })
	fmt.Println("ready")
	for i := range games {
		id, err := s.Add(classic, scored("Ann", float64(i)), []byte("replay"))
		if err != nil {
			fmt.Println(err)
			return
		}
		fmt.Println(id)
	}
}

type saver struct {
	*exec.Cmd
	lines *bufio.Scanner
}

func startSaver(t *testing.T, dir string, games int) saver {
	cmd := exec.CommandContext(t.Context(), must(os.Executable())(t))
	cmd.Env = append(os.Environ(), saverDirVar+"="+dir, saverGamesVar+"="+strconv.Itoa(games))
	lines := bufio.NewScanner(must(cmd.StdoutPipe())(t))
	check(t, cmd.Start())
	lines.Scan()
	equal(t, "first line", lines.Text(), "ready")
	return saver{cmd, lines}
}

// acknowledged waits for the saver to end. A notice or an error fails the test.
func (s saver) acknowledged(t *testing.T) (ids []ResultID) {
	for s.lines.Scan() {
		ids = append(ids, ResultID(must(strconv.Atoi(s.lines.Text()))(t)))
	}
	_ = s.Wait() // it may have been killed
	return ids
}

func storedIDs(t *testing.T, s *Store) (ids []ResultID) {
	for _, row := range must(s.History(classic, math.MaxInt))(t) {
		ids = append(ids, row.ID)
	}
	return ids
}

func TestTwoProcessesSaveSideBySide(t *testing.T) {
	s := watch(t.TempDir())
	one, other := startSaver(t, s.dir, 40), startSaver(t, s.dir, 40)
	ids := slices.Concat(one.acknowledged(t), other.acknowledged(t))
	slices.Sort(ids)
	equal(t, "acknowledged", len(ids), 80)
	equal(t, "stored", storedIDs(t, s.Store), ids)
	equal(t, "notices", s.notices, nil)
}

func TestKillLosesNoAcknowledgedResult(t *testing.T) {
	kills := 200
	if testing.Short() {
		kills = 20
	}
	s := watch(t.TempDir())
	start := time.Now()
	acknowledged := []ResultID{must(s.Add(classic, scored("Ann", 1), nil))(t)}
	window := min(3*time.Since(start), 200*time.Millisecond) // a few saves, on a slow disk too
	for range kills {
		child := startSaver(t, s.dir, math.MaxInt32)
		time.Sleep(rand.N(window + time.Millisecond))
		check(t, child.Process.Kill())
		acknowledged = append(acknowledged, child.acknowledged(t)...)
		stored := storedIDs(t, s.Store)
		for _, id := range acknowledged {
			if _, found := slices.BinarySearch(stored, id); !found {
				t.Fatalf("result %d was lost", id)
			}
		}
		equal(t, "games", must(s.Totals(classic))(t).Games, len(stored))
		equal(t, "notices", s.notices, nil)
	}
	must(s.Add(classic, scored("Ann", 1), nil))(t)
	equal(t, "notices", s.notices, nil)
	t.Logf("%d results acknowledged across %d kills", len(acknowledged), kills)
}

func TestCopiesRacingToRepairDoItOnce(t *testing.T) {
	dir := t.TempDir()
	var notices atomic.Int32
	open := func() *Store { return New(dir, func(Notice) { notices.Add(1) }) }
	shared := open()
	writeFile(t, shared.backup.path, sample(t))
	writeFile(t, shared.main.path, []byte("garbage"))
	var copies sync.WaitGroup
	for _, s := range []*Store{shared, shared, shared, open(), open(), open()} {
		copies.Go(func() {
			for _, err := range []error{errorOf(s.Top(classic)), errorOf(s.Add(classic, scored("Ann", 1), nil))} {
				if err != nil {
					t.Error(err)
				}
			}
		})
	}
	copies.Wait()
	equal(t, "notices", notices.Load(), 1)
	equal(t, "games", must(shared.Totals(classic))(t).Games, 40+6)
}

func TestTimeoutIsNotDamage(t *testing.T) {
	for name, hold := range map[string]func(*testing.T, *Store) (release func()){
		"another copy": func(t *testing.T, s *Store) func() { return must(s.lock())(t).Release },
		"a bbolt tool": func(t *testing.T, s *Store) func() {
			db := must(bolt.Open(s.main.path, 0o600, nil))(t)
			return func() { check(t, db.Close()) }
		},
	} {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				s := watch(t.TempDir())
				must(s.Add(classic, scored("Ann", 1), nil))(t)
				release := hold(t, s.Store)
				equal(t, "reading", errorOf(s.Top(classic)), ErrBusy)
				equal(t, "writing", errorOf(s.Add(classic, scored("Bo", 2), nil)), ErrBusy)

				time.AfterFunc(lockTimeout/2, release)
				must(s.Add(classic, scored("Cy", 3), nil))(t)
				equal(t, "top", summary(must(s.Top(classic))(t)), []string{"Cy 3", "Ann 1"})
				equal(t, "notices", s.notices, nil)
			})
		})
	}
}
