// Package filelock takes the same advisory file locks as bbolt, so that they hold
// against bbolt's tools and against every version of Gridcade. The system
// releases them when a process dies.
package filelock

import (
	"context"
	"errors"
	"os"
	"time"
)

// ErrTimeout means that someone else held a lock for the whole wait.
var ErrTimeout = errors.New("timed out waiting for a file lock")

const pollInterval = time.Millisecond

// Lock is a held lock.
type Lock struct{ unlock func() error }

// Release gives the lock up. A failure to do so loses no data, so it is ignored.
func (l Lock) Release() { _ = l.unlock() }

// Shared takes a reader's lock on an existing file.
func Shared(path string, timeout time.Duration) (Lock, error) {
	ctx, cancel := context.WithTimeout(context.Background(), timeout)
	defer cancel()
	return acquire(ctx, path, false)
}

// Exclusive takes the only lock on path, creating the file if need be. Whoever is
// next holds a second lock while waiting, so a busy holder cannot release the
// first and take it straight back.
func Exclusive(path string, timeout time.Duration) (Lock, error) {
	ctx, cancel := context.WithTimeout(context.Background(), timeout)
	defer cancel()
	next, err := acquire(ctx, path+"-next", true)
	if err != nil {
		return Lock{}, err
	}
	defer next.Release()
	return acquire(ctx, path, true)
}

func openFlag(exclusive bool) int {
	if exclusive {
		return os.O_RDWR | os.O_CREATE
	}
	return os.O_RDONLY
}
