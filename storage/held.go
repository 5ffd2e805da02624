package storage

import (
	"errors"
	"io/fs"
	"maps"
	"slices"
)

// change is one call's writing.
type change struct {
	apply func(*txn)
	// backUp is false for a change too small or too frequent to renew the backup for.
	backUp bool
	// topic names what the change overwrites whole, if anything. Of several held in a
	// row on one topic, the last is enough.
	topic string
	// firstID comes just before the IDs that the change took. Those of a held one are
	// provisional, since another copy of the app may take the real ones first.
	firstID ResultID
}

var noChange = change{apply: func(*txn) {}}

// Held changes take their IDs from far above any real one, so that they sort as the latest.
const firstHeldID, heldIDsEach ResultID = 1 << 62, 1 << 8

// held is the changes that the disk has not taken yet.
type held struct {
	wanted  bool
	changes []change
	count   ResultID              // of all that were ever held
	realIDs map[ResultID]ResultID // of those written since
}

// HoldUnsaved makes the store keep in memory each change that it cannot write. The
// call still returns the cause, but reads see the change, and the next write that
// succeeds stores it. Add then returns an ID beside its error.
func (s *Store) HoldUnsaved() {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.held.wanted = true
}

// SaveHeld tries again to write what the store holds, and reports whether it wrote anything.
func (s *Store) SaveHeld() (saved bool, err error) {
	err = s.withMutex(func(notice *Notice) (err error) {
		if len(s.held.changes) > 0 {
			_, err = s.store(notice, noChange)
			saved = err == nil
		}
		return err
	})
	return saved, err
}

// commit writes a change or else holds it, and returns the last ID that it took.
func (s *Store) commit(c change) (id ResultID, err error) {
	err = s.withMutex(func(notice *Notice) (err error) {
		if id, err = s.store(notice, c); err != nil {
			id = s.hold(notice, c)
		}
		return err
	})
	return id, err
}

func (s *Store) store(notice *Notice, c change) (id ResultID, err error) {
	err = s.withFiles(func() (err error) {
		if id, err = s.writeAfterHeld(notice, c); err == nil && s.backupIsDue && !s.defersBackups {
			_ = s.backUp(notice) // as in BackUp
		}
		return err
	})
	return id, err
}

func (s *Store) writeAfterHeld(notice *Notice, c change) (id ResultID, err error) {
	var realIDs map[ResultID]ResultID
	err = s.updateOrRepair(notice, func(t *txn) {
		realIDs = map[ResultID]ResultID{}
		maps.Copy(realIDs, s.held.realIDs)
		t.realIDs = realIDs
		t.applyHeld(s.held.changes)
		c.firstID = t.latestID()
		c.apply(t)
		id = t.lastID
	})
	if err != nil {
		return 0, err
	}
	written := append(s.held.changes, c) //nolint:gocritic // they are held no longer
	s.held.changes, s.held.realIDs = nil, realIDs
	if s.backup.missing() || slices.ContainsFunc(written, func(c change) bool { return c.backUp }) {
		s.backupIsDue, s.unbacked = true, append(s.unbacked, written...)
	}
	return id, nil
}

// hold keeps a change, unless it fails in memory too: then the disk was not at fault.
func (s *Store) hold(notice *Notice, c change) (id ResultID) {
	if !s.held.wanted {
		return 0
	}
	c.firstID = firstHeldID + s.held.count*heldIDsEach
	if s.viewWithHeld(notice, func(t *txn) {
		t.heldID = c.firstID
		c.apply(t)
		id = t.lastID
	}) != nil {
		return 0
	}
	if last := len(s.held.changes) - 1; last >= 0 && c.topic != "" && c.topic == s.held.changes[last].topic {
		s.held.changes = s.held.changes[:last]
	}
	s.held.changes = append(s.held.changes, c)
	s.held.count++
	return id
}

// viewWithHeld runs a query on the store as it will be once the held changes are written.
func (s *Store) viewWithHeld(notice *Notice, query func(*txn)) error {
	withHeld := func(t *txn) {
		t.draft, t.realIDs = draft{}, s.held.realIDs
		t.applyHeld(s.held.changes)
		query(t)
	}
	err := s.viewOrRepair(notice, withHeld)
	if errors.Is(err, fs.ErrNotExist) {
		var empty txn
		withHeld(&empty)
		return empty.err
	}
	return err
}

func (t *txn) applyHeld(changes []change) {
	for _, c := range changes {
		t.heldID = c.firstID
		if c.apply(t); errors.Is(t.err, ErrNotFound) {
			t.err = nil // another copy has cleared what was to be renamed
		}
	}
	t.heldID = 0
}

// realID returns the ID under which a result is stored, given one that it had while held.
func (t *txn) realID(id ResultID) ResultID {
	if stored, ok := t.realIDs[id]; ok {
		return stored
	}
	return id
}
