// Package storage keeps settings, results and replays in one bbolt file, with a
// checked backup beside it. It knows no game's rules.
package storage

import (
	"os"
	"path/filepath"
	"sync"
	"time"

	"gridcade/internal/phrase"
)

// Store is the data in one folder. It holds no file open between calls, so other
// copies of the app can use the same folder. Its methods block until the disk has
// answered, and are safe for concurrent use.
type Store struct {
	dir          string
	main, backup dbFile
	notify       func(Notice)
	held         held
	mu           sync.Mutex // spares goroutines from polling the lock files

	defersBackups, backupIsDue bool
	unbacked                   []change // written since the last backup
}

// lockTimeout is how long a call waits for another program to finish with a file.
const lockTimeout = 5 * time.Second

// Dir returns the folder for the player's data: $GRIDCADE_DATA, or gridcade in
// the system's config folder.
func Dir() (string, error) {
	if dir := os.Getenv("GRIDCADE_DATA"); dir != "" {
		return filepath.Abs(dir) // on macOS, opening the window changes the working folder
	}
	config, err := os.UserConfigDir()
	if err != nil {
		return "", phrase.Errorf("there is no folder to keep scores in: %w", err)
	}
	return filepath.Join(config, "gridcade"), nil
}

// New returns the store in dir without touching the disk. A call that repairs
// the store runs notify, which may be nil, just before it returns.
func New(dir string, notify func(Notice)) *Store {
	return &Store{
		dir:    dir,
		main:   dbFile{filepath.Join(dir, "gridcade.db"), lockTimeout},
		backup: dbFile{filepath.Join(dir, "gridcade.backup.db"), lockTimeout},
		notify: notify,
	}
}
