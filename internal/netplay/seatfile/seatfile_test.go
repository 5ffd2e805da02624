package seatfile

import (
	"bufio"
	"fmt"
	"io"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"reflect"
	"runtime"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"
)

const session, otherSession = "7KQ2MX", "7KAAAA"

var (
	one  = Seats{"192.0.2.1:65432", []string{"a"}}
	four = Seats{"[2001:db8::1]:4000", []string{"b", "c", "d", "e"}}
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func claim(t *testing.T, dir, session string, want Seats) *File {
	t.Helper()
	f, got := Claim(dir, session)
	t.Cleanup(func() { must(t, f.Close()) })
	if !reflect.DeepEqual(got, want) {
		t.Fatalf("claimed %v, want %v", got, want)
	}
	return f
}

func keep(t *testing.T, dir, session string, seats Seats, age time.Duration) *File {
	t.Helper()
	f := claim(t, dir, session, Seats{})
	must(t, f.Keep(seats))
	then := time.Now().Add(-age)
	must(t, os.Chtimes(f.held.path, then, then))
	return f
}

func expectFolders(t *testing.T, dir string, want int) {
	t.Helper()
	if got := len(newestFirst(filepath.Join(dir, "seats"))); got != want {
		t.Errorf("%d folders, want %d", got, want)
	}
}

func TestAKilledAppsSeatsAreClaimed(t *testing.T) {
	const variable = "GRIDCADE_TEST_SEATS"
	if dir := os.Getenv(variable); dir != "" {
		keep(t, dir, session, four, 0)
		fmt.Println("kept")
		_, err := io.ReadAll(os.Stdin)
		must(t, err)
		return
	}
	dir := t.TempDir()
	app := exec.CommandContext(t.Context(), os.Args[0], "-test.run=^"+t.Name()+"$")
	app.Env = append(os.Environ(), variable+"="+dir)
	_, err := app.StdinPipe() // keeps it waiting
	must(t, err)
	output, err := app.StdoutPipe()
	must(t, err)
	must(t, app.Start())
	_, err = bufio.NewReader(output).ReadString('\n')
	must(t, err)

	claim(t, dir, session, Seats{})
	must(t, app.Process.Kill())
	_ = app.Wait() // it reports the kill
	claim(t, dir, otherSession, Seats{})
	claim(t, dir, session, four)
}

func TestTwoCopiesEachKeepTheirOwn(t *testing.T) {
	dir := t.TempDir()
	first, second := keep(t, dir, session, one, time.Hour), keep(t, dir, session, four, 0)
	must(t, first.Close())
	must(t, claim(t, dir, session, one).Close())
	must(t, second.Close())
	claim(t, dir, session, four)
	claim(t, dir, session, one)
	claim(t, dir, session, Seats{})
}

func TestOnlyOneOfManyClaimsSucceeds(t *testing.T) {
	dir := t.TempDir()
	must(t, keep(t, dir, session, one, 0).Close())
	var claiming sync.WaitGroup
	var claimed atomic.Int32
	for range 8 {
		claiming.Go(func() {
			f, seats := Claim(dir, session)
			t.Cleanup(func() { must(t, f.Close()) })
			claimed.Add(int32(len(seats.Tokens)))
		})
	}
	if claiming.Wait(); claimed.Load() != 1 {
		t.Errorf("claimed %d times", claimed.Load())
	}
}

func TestKeepReplacesAndForgetDeletes(t *testing.T) {
	dir := t.TempDir()
	f := keep(t, dir, session, one, 0)
	must(t, f.Keep(four))
	must(t, f.Close())
	f = claim(t, dir, session, four)
	must(t, f.Forget())
	must(t, f.Forget())
	expectFolders(t, dir, 0)
	must(t, f.Keep(one))
	expectFolders(t, dir, 1)
}

func TestOnlyStaleFilesOfDeadAppsAreCleared(t *testing.T) {
	dir := t.TempDir()
	keep(t, dir, otherSession, one, 2*staleAfter)
	recent, stale := keep(t, dir, otherSession, four, time.Hour), keep(t, dir, otherSession, one, 2*staleAfter)
	longMatch := keep(t, dir, session, one, 2*staleAfter)
	for _, f := range []*File{recent, stale, longMatch} {
		must(t, f.Close())
	}
	claim(t, dir, session, one)
	expectFolders(t, dir, 3)
	claim(t, dir, otherSession, four)
}

func TestADamagedFileHoldsNoSeats(t *testing.T) {
	for _, text := range []string{"", `{"session":"7KQ2MX","tok`, `{"session":"7KQ2MX","tokens":["a","b","c","d","e"]}`} {
		dir := t.TempDir()
		f := keep(t, dir, session, one, 0)
		must(t, os.WriteFile(filepath.Join(f.held.path, recordName), []byte(text), 0o600))
		must(t, f.Close())
		claim(t, dir, session, Seats{})
	}
}

func TestFilesArePrivateAndNotNamedAfterTheSession(t *testing.T) {
	dir := t.TempDir()
	keep(t, dir, session, one, 0)
	must(t, filepath.Walk(filepath.Join(dir, "seats"), func(path string, info fs.FileInfo, err error) error {
		must(t, err)
		if strings.Contains(path, session) || runtime.GOOS != "windows" && info.Mode().Perm()&0o077 != 0 {
			t.Errorf("%s has the mode %v", path, info.Mode())
		}
		return nil
	}))
}

func TestWhatCannotBeKeptIsAnError(t *testing.T) {
	notAFolder := filepath.Join(t.TempDir(), "file")
	must(t, os.WriteFile(notAFolder, nil, 0o600))
	for _, c := range []struct {
		dir   string
		seats Seats
		cause string
	}{
		{t.TempDir(), Seats{}, "1 to 4 tokens"},
		{t.TempDir(), Seats{Tokens: []string{""}}, "empty"},
		{"", one, "no folder"},
		{notAFolder, one, notAFolder},
	} {
		if err := claim(t, c.dir, session, Seats{}).Keep(c.seats); err == nil || !strings.Contains(err.Error(), c.cause) {
			t.Errorf("got %v, want an error that says %q", err, c.cause)
		}
	}
}
