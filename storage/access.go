package storage

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"

	"gridcade/storage/internal/filelock"
)

// read answers a query. A store that does not exist is an empty one.
func read[T any](s *Store, query func(*txn) T) (T, error) {
	var answer, zero T
	err := s.withMutex(func(notice *Notice) error {
		return s.viewWithHeld(notice, func(t *txn) { answer = query(t) })
	})
	if err != nil {
		return zero, err
	}
	return answer, nil
}

// write commits a change that needs no new backup, to a topic that may be empty.
func (s *Store) write(topic string, apply func(*txn)) error {
	_, err := s.commit(change{apply: apply, topic: topic})
	return err
}

// writeAndBackUp commits a change to the results.
func (s *Store) writeAndBackUp(apply func(*txn)) error {
	_, err := s.commit(change{apply: apply, backUp: true})
	return err
}

// withMutex runs work while no other goroutine uses the store. It reports any
// repair after unlocking, so that notify is free to use the store.
func (s *Store) withMutex(work func(*Notice) error) error {
	var notice Notice
	s.mu.Lock()
	err := work(&notice)
	s.mu.Unlock()
	if s.notify != nil && (notice.Restored || len(notice.Kept) > 0) {
		s.notify(notice)
	}
	return err
}

// lock keeps other copies of the app away from all the store's files. The lock
// is not on the database itself, which could then not be renamed on Windows.
func (s *Store) lock() (filelock.Lock, error) {
	return filelock.Exclusive(filepath.Join(s.dir, "gridcade.lock"), s.main.lockTimeout)
}

// viewOrRepair runs a query on the main file, repairing it if it turns out damaged.
// If it cannot be repaired, the backup answers.
func (s *Store) viewOrRepair(notice *Notice, query func(*txn)) error {
	if s.main.missing() && s.backup.missing() {
		return fs.ErrNotExist
	}
	// A read-only folder cannot be locked. It can still be read, but not repaired.
	lock, repairErr := s.lock()
	if errors.Is(repairErr, filelock.ErrTimeout) {
		return ErrBusy
	} else if repairErr == nil {
		defer lock.Release()
	}
	err := s.main.view(query)
	if !isLost(err) {
		return s.explainRead(err)
	}
	if repairErr == nil {
		repairErr = s.repair(notice)
	}
	if repairErr == nil {
		return s.explainRead(s.main.view(query))
	}
	if errors.Is(repairErr, ErrBusy) {
		return repairErr
	}
	if err := s.backup.view(query); !isLost(err) {
		return s.explainRead(err)
	}
	return s.explainUnrepaired(repairErr)
}

// withFiles runs work while no other copy of the app can write.
func (s *Store) withFiles(work func() error) error {
	if err := os.MkdirAll(s.dir, 0o700); err != nil {
		return s.explainWrite(err)
	}
	lock, err := s.lock()
	if err != nil {
		return s.explainWrite(err)
	}
	defer lock.Release()
	return s.explainWrite(work())
}

// updateOrRepair commits a change to the main file, repairing or making that if need be.
func (s *Store) updateOrRepair(notice *Notice, apply func(*txn)) error {
	err := s.main.update(apply)
	if !isLost(err) {
		return err
	}
	if err = s.repair(notice); err == nil && s.main.missing() {
		err = s.main.create()
	}
	if err != nil {
		return err
	}
	return s.main.update(apply)
}
