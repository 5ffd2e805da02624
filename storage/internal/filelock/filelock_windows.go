package filelock

import (
	"context"
	"errors"
	"math"
	"os"
	"time"

	"golang.org/x/sys/windows"
)

// acquire cannot use gofrs/flock. A Windows lock covers a range of bytes: flock
// takes the first byte, but bbolt and Gridcade take the last possible one, so
// neither would notice the other.
func acquire(ctx context.Context, path string, exclusive bool) (Lock, error) {
	file, err := os.OpenFile(path, openFlag(exclusive), 0o600)
	if err != nil {
		return Lock{}, err
	}
	handle := windows.Handle(file.Fd())
	lastByte := &windows.Overlapped{Offset: math.MaxUint32, OffsetHigh: math.MaxUint32}
	var flags uint32 = windows.LOCKFILE_FAIL_IMMEDIATELY
	if exclusive {
		flags |= windows.LOCKFILE_EXCLUSIVE_LOCK
	}
	// Closing the file would unlock it too, but only when Windows gets round to it.
	unlock := func() error { return errors.Join(windows.UnlockFileEx(handle, 0, 1, 0, lastByte), file.Close()) }
	for {
		switch err := windows.LockFileEx(handle, flags, 0, 1, 0, lastByte); {
		case err == nil:
			return Lock{unlock}, nil
		case !errors.Is(err, windows.ERROR_LOCK_VIOLATION):
			return Lock{}, errors.Join(&os.PathError{Op: "lock", Path: path, Err: err}, file.Close())
		case ctx.Err() != nil:
			return Lock{}, errors.Join(ErrTimeout, file.Close())
		}
		time.Sleep(pollInterval)
	}
}
