package storage

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"gridcade/internal/repairs"
)

// Notice describes a repair that the player should hear about.
type Notice struct {
	Kept     []string // where the damaged files are now
	Restored bool     // the backup took the place of the scores file
}

// String says what happened in plain sentences.
func (n Notice) String() string {
	message, values := repairs.Describe(n.Kept, n.Restored)
	return fmt.Sprintf(string(message), values...)
}

// repair deals with a damaged or missing main file. With no usable backup it
// leaves no file at all. It can be killed at any step and run again.
func (s *Store) repair(notice *Notice) error {
	s.held.changes, s.unbacked = slices.Concat(s.unbacked, s.held.changes), nil // the backup lacks them
	if err := s.backup.verify(); isLost(err) {
		if err := s.main.setAside(notice); err != nil {
			return err
		}
		return s.backup.setAside(notice)
	} else if err != nil {
		return err
	}
	err := s.main.replace(func(draft dbFile) error {
		if err := draft.copyFrom(s.backup); err != nil {
			return err
		}
		return s.main.setAside(notice)
	})
	notice.Restored = err == nil
	return err
}

// create makes an empty store. The file is renamed into place once it is complete,
// so a short file is always damage.
func (f dbFile) create() error {
	return f.replace(func(draft dbFile) error { return draft.transact(true, (*txn).initialise) })
}

// replace has fill write a draft beside f, and renames it over f if that works.
func (f dbFile) replace(fill func(draft dbFile) error) error {
	draft := dbFile{f.path + ".tmp", f.lockTimeout}
	if err := os.Remove(draft.path); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	defer func() { _ = os.Remove(draft.path) }()
	if err := fill(draft); err != nil {
		return err
	}
	if err := os.Rename(draft.path, f.path); err != nil {
		return err
	}
	// Syncing a folder makes the rename outlast a power cut, where it can be done.
	if dir, err := os.Open(filepath.Dir(f.path)); err == nil {
		_ = errors.Join(dir.Sync(), dir.Close())
	}
	return nil
}

// copyFrom makes f a checked copy of source.
func (f dbFile) copyFrom(source dbFile) error {
	return source.withReadLock(func(from *os.File) error {
		to, err := os.OpenFile(f.path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600)
		if err != nil {
			return err
		}
		if _, err := io.Copy(to, from); err != nil {
			return errors.Join(err, to.Close())
		}
		// Syncing is slow, so the copy is checked meanwhile.
		synced := make(chan error)
		go func() { synced <- errors.Join(to.Sync(), to.Close()) }()
		return errors.Join(f.verify(), <-synced)
	})
}

// setAside renames f, if it exists, to a name that no file has.
func (f dbFile) setAside(notice *Notice) error {
	if f.missing() {
		return nil
	}
	stem := strings.TrimSuffix(f.path, ".db") + time.Now().Format(".damaged-2006-01-02")
	for n := 1; ; n++ {
		kept := fmt.Sprintf("%s-%d.db", stem, n)
		if _, err := os.Lstat(kept); err == nil {
			continue
		}
		if err := os.Rename(f.path, kept); err != nil {
			return err
		}
		notice.Kept = append(notice.Kept, kept)
		return nil
	}
}
