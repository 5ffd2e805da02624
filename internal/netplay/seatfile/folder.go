package seatfile

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/gofrs/flock"
)

const (
	folderPrefix = "seat-"
	// The lock is a file apart, because Windows lets nobody read a locked file.
	lockName   = "lock"
	recordName = "tokens.json"
)

type record struct {
	Session string `json:"session"`
	Seats
}

// folder holds one app's record and lock. Its name is random: even a hash would
// give away an ID of six characters.
type folder struct {
	path    string
	changed time.Time
	lock    *flock.Flock
}

func folderAt(path string, changed time.Time) *folder {
	return &folder{path, changed, flock.New(filepath.Join(path, lockName), flock.SetPermissions(0o600))}
}

// newFolder makes a folder and locks it.
func newFolder(root string) (*folder, error) {
	if err := os.MkdirAll(root, 0o700); err != nil {
		return nil, err
	}
	path, err := os.MkdirTemp(root, folderPrefix)
	if err != nil {
		return nil, err
	}
	f := folderAt(path, time.Now())
	if !f.tryLock() {
		return nil, errors.Join(fmt.Errorf("%s cannot be locked", path), f.remove())
	}
	return f, nil
}

func newestFirst(root string) []*folder {
	entries, _ := os.ReadDir(root) // there is none before the first match
	var folders []*folder
	for _, entry := range entries {
		if info, err := entry.Info(); err == nil && info.IsDir() && strings.HasPrefix(info.Name(), folderPrefix) {
			folders = append(folders, folderAt(filepath.Join(root, info.Name()), info.ModTime()))
		}
	}
	slices.SortFunc(folders, func(a, b *folder) int { return b.changed.Compare(a.changed) })
	return folders
}

func (f *folder) tryLock() bool {
	locked, err := f.lock.TryLock()
	return err == nil && locked
}

// read returns the folder's seats, if they are whole and belong to the session.
func (f *folder) read(session string) (Seats, bool) {
	var r record
	data, err := os.ReadFile(filepath.Join(f.path, recordName))
	if err != nil || json.Unmarshal(data, &r) != nil || r.Session != session || !r.valid() {
		return Seats{}, false
	}
	return r.Seats, true
}

// write leaves the old record or the new one, whenever the app is killed.
func (f *folder) write(r record) error {
	data, err := json.Marshal(r)
	if err != nil {
		return err
	}
	path := filepath.Join(f.path, recordName)
	if err := os.WriteFile(path+".tmp", data, 0o600); err != nil {
		return err
	}
	return os.Rename(path+".tmp", path)
}

// remove deletes a locked folder. The record goes first, so that nobody claims it,
// and the lock is let go next, since Windows deletes no open file.
func (f *folder) remove() error {
	_ = os.Remove(filepath.Join(f.path, recordName)) // RemoveAll reports what stays
	return errors.Join(f.lock.Unlock(), os.RemoveAll(f.path))
}
