package filelock

import (
	"errors"
	"path/filepath"
	"testing"
	"testing/synctest"
	"time"

	bolt "go.etcd.io/bbolt"
)

func TestHolderCannotTakeTheLockBack(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		path := filepath.Join(t.TempDir(), "lock")
		turns := make(chan string, 2)
		takeTurn := func(who string) {
			lock, err := Exclusive(path, time.Second)
			if err != nil {
				turns <- err.Error()
				return
			}
			turns <- who
			lock.Release()
		}
		held, err := Exclusive(path, time.Second)
		if err != nil {
			t.Fatal(err)
		}
		go takeTurn("waiter")
		synctest.Wait()
		held.Release()
		takeTurn("holder")
		if first, second := <-turns, <-turns; first != "waiter" || second != "holder" {
			t.Errorf("the turns went to %s, then %s", first, second)
		}
	})
}

func TestReadersShareAndKeepOthersOut(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		path := filepath.Join(t.TempDir(), "lock")
		creator, err := Exclusive(path, time.Second)
		if err != nil {
			t.Fatal(err)
		}
		creator.Release()
		for range 2 {
			reader, err := Shared(path, time.Second)
			if err != nil {
				t.Fatal(err)
			}
			defer reader.Release()
		}
		if _, err := Exclusive(path, time.Second); !errors.Is(err, ErrTimeout) {
			t.Errorf("got %v, want a timeout", err)
		}
	})
}

// Released versions of Gridcade lock as bbolt does, so bbolt stands in for them.
func TestLocksWaitForBbolt(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		path := filepath.Join(t.TempDir(), "lock")
		db, err := bolt.Open(path, 0o600, nil)
		if err != nil {
			t.Fatal(err)
		}
		defer db.Close()
		if _, err := Shared(path, time.Second); !errors.Is(err, ErrTimeout) {
			t.Errorf("a shared lock got %v, want a timeout", err)
		}
		if _, err := Exclusive(path, time.Second); !errors.Is(err, ErrTimeout) {
			t.Errorf("an exclusive lock got %v, want a timeout", err)
		}
	})
}
