// Package filelock takes the system's advisory file locks, of the same kind as
// bbolt's. The system releases them when a process dies.
package filelock

import (
	"errors"
	"os"
	"time"
)

// ErrTimeout means that someone else held a lock for the whole wait.
var ErrTimeout = errors.New("timed out waiting for a file lock")

const pollInterval = time.Millisecond

// Lock is a held lock, on a file that is open for reading.
type Lock struct{ File *os.File }

// Share takes a reader's lock on an existing file.
func Share(path string, patience time.Duration) (*Lock, error) {
	return acquire(path, false, time.Now().Add(patience))
}

// Queue takes the only lock on path, creating the file if need be. Whoever is
// next holds a second lock while waiting, so a busy holder cannot release the
// first and snatch it straight back.
func Queue(path string, patience time.Duration) (*Lock, error) {
	deadline := time.Now().Add(patience)
	next, err := acquire(path+"-next", true, deadline)
	if err != nil {
		return nil, err
	}
	defer next.Release()
	return acquire(path, true, deadline)
}

// Release gives the lock up and closes the file.
func (l *Lock) Release() {
	// Closing alone would do, but lazily on Windows. Neither can lose data.
	_ = errors.Join(unlock(l.File), l.File.Close())
}

func acquire(path string, exclusive bool, deadline time.Time) (*Lock, error) {
	flag := os.O_RDONLY
	if exclusive {
		flag = os.O_RDWR | os.O_CREATE
	}
	file, err := os.OpenFile(path, flag, 0o600)
	if err != nil {
		return nil, err
	}
	for {
		err := tryLock(file, exclusive)
		switch {
		case err == nil:
			return &Lock{file}, nil
		case !errors.Is(err, errHeld):
			return nil, errors.Join(&os.PathError{Op: "lock", Path: path, Err: err}, file.Close())
		case time.Now().After(deadline):
			return nil, errors.Join(ErrTimeout, file.Close())
		}
		time.Sleep(pollInterval)
	}
}
