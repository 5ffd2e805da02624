//go:build unix

package filelock

import (
	"context"
	"errors"

	"github.com/gofrs/flock"
)

func acquire(ctx context.Context, path string, exclusive bool) (Lock, error) {
	file := flock.New(path, flock.SetFlag(openFlag(exclusive)))
	wait := file.TryRLockContext
	if exclusive {
		wait = file.TryLockContext
	}
	_, err := wait(ctx, pollInterval)
	if errors.Is(err, context.DeadlineExceeded) {
		err = ErrTimeout
	}
	return Lock{file.Unlock}, err
}
