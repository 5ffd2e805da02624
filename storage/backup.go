package storage

import "errors"

// DeferBackups makes a change return as soon as it is on the disk. The backup, whose
// cost grows with the file, then waits for BackUp.
func (s *Store) DeferBackups() {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.defersBackups = true
}

// BackUp renews the backup, if a change has left it behind.
func (s *Store) BackUp() {
	// The changes are stored whether or not this works, and the old backup stays.
	_ = s.withMutex(func(notice *Notice) error {
		if !s.backupIsDue {
			return nil
		}
		return s.withFiles(func() error { return s.backUp(notice) })
	})
}

// backUp checks every page of its copy, and so may find damage that no transaction has
// met. Then the old backup takes the file's place, and the latest changes are made again.
func (s *Store) backUp(notice *Notice) error {
	defer func() { s.backupIsDue, s.unbacked = false, nil }()
	err := s.renewBackup()
	if !isLost(err) || !isLost(s.main.verify()) {
		return err
	}
	if err := s.repair(notice); err != nil {
		return err
	}
	if _, err := s.writeAfterHeld(notice, noChange); err != nil {
		return err
	}
	return s.renewBackup()
}

func (s *Store) renewBackup() error {
	if err := s.backup.view(func(*txn) {}); errors.Is(err, ErrNewerFormat) {
		return err
	}
	return s.backup.replace(func(draft dbFile) error { return draft.copyFrom(s.main) })
}
