package storage

import (
	"errors"
	"io/fs"
	"slices"
	"strings"
	"syscall"

	"gridcade/internal/phrase"
	"gridcade/storage/internal/filelock"
	"gridcade/storage/internal/pages"
)

// Errors that a caller may want to tell apart. Every error's text is fit to show.
var (
	ErrNewerFormat = phrase.Errorf("the scores were saved by a newer version of Gridcade and have been left untouched")
	ErrBusy        = phrase.Errorf("another program is using the scores file")
	ErrNotFound    = phrase.Errorf("not found")
)

// isLost reports whether err means that a file is damaged or missing.
func isLost(err error) bool {
	return errors.Is(err, pages.ErrDamaged) || errors.Is(err, fs.ErrNotExist)
}

func (s *Store) explainRead(err error) error {
	if err == nil || errors.Is(err, ErrBusy) || errors.Is(err, ErrNewerFormat) {
		return err
	}
	return phrase.Errorf("the scores in %s cannot be read: %w", s.dir, cause(err))
}

func (s *Store) explainWrite(err error) error {
	_, fromSystem := errors.AsType[syscall.Errno](err)
	switch {
	case err == nil:
	case errors.Is(err, filelock.ErrTimeout):
		return ErrBusy
	case isDiskFull(err):
		return phrase.Errorf("the disk that holds %s is full: %w", s.dir, cause(err))
	case fromSystem:
		return phrase.Errorf("the folder %s cannot be written: %w", s.dir, cause(err))
	}
	return err
}

func (s *Store) explainUnrepaired(repairErr error) error {
	return phrase.Errorf("the scores file is damaged and cannot be repaired: %w", s.explainWrite(repairErr))
}

// cause strips the system call and path, which mean nothing to a player.
func cause(err error) error {
	if errno, ok := errors.AsType[syscall.Errno](err); ok {
		return errno
	}
	return err
}

// isDiskFull compares text, as that is all bbolt keeps when a file cannot grow.
func isDiskFull(err error) bool {
	return slices.ContainsFunc(diskFullErrors, func(full error) bool {
		return strings.HasSuffix(err.Error(), full.Error())
	})
}
