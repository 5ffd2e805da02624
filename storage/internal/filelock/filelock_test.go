package filelock

import (
	"errors"
	"path/filepath"
	"testing"
	"testing/synctest"
	"time"
)

func TestHolderCannotSnatchTheLockBack(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		path := filepath.Join(t.TempDir(), "lock")
		turns := make(chan string, 2)
		takeTurn := func(who string) {
			lock, err := Queue(path, time.Second)
			if err != nil {
				turns <- err.Error()
				return
			}
			turns <- who
			lock.Release()
		}
		held, err := Queue(path, time.Second)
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
	path := filepath.Join(t.TempDir(), "lock")
	creator, err := Queue(path, 0)
	if err != nil {
		t.Fatal(err)
	}
	creator.Release()
	for range 2 {
		reader, err := Share(path, 0)
		if err != nil {
			t.Fatal(err)
		}
		defer reader.Release()
	}
	if _, err := Queue(path, 0); !errors.Is(err, ErrTimeout) {
		t.Errorf("got %v, want a timeout", err)
	}
}
