// Package library finds Snake Overflow's maps by name: the built-in worlds, and
// a player's .vox files in one folder.
package library

import (
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"sync"

	"gridcade/games/overflow/terrain"
	"gridcade/games/overflow/worlds"
)

// ErrMissing is the cause when no map has a name.
var ErrMissing = errors.New("missing")

// Map is a terrain with the name that replays and score tables know it by.
type Map struct {
	Name string
	// SHA256 is the hash of a player's file, in hexadecimal. A built-in map has none.
	SHA256  string
	Terrain *terrain.Terrain
}

// Progress is told how much of a load is done, from 0 to 1. It may be nil.
type Progress func(done float64)

// Library is safe for use by many goroutines.
type Library struct {
	folder string

	mu    sync.Mutex
	cache []cacheEntry // newest first
}

// New returns the library of a data folder, which need not exist yet. With no
// folder, as for a user with no home, it has only the built-in maps.
func New(dataDir string) *Library {
	if dataDir == "" {
		return &Library{}
	}
	return &Library{folder: filepath.Join(dataDir, "maps")}
}

// Names returns every map's name, the built-in ones first. It returns those
// even with an error, which says why the folder could not be read.
func (l *Library) Names() ([]string, error) {
	files, err := l.files()
	names := worlds.Names()
	for _, f := range files {
		names = append(names, f.name)
	}
	return names, err
}

// Load returns the map of that name. A name is only ever compared with those
// in the folder, so none can lead out of it.
func (l *Library) Load(name string, progress Progress) (Map, error) {
	if world, ok := worlds.Build(name); ok {
		return Map{Name: name, Terrain: world}, nil
	}
	files, err := l.files()
	if err != nil {
		return Map{}, err
	}
	i := slices.IndexFunc(files, func(f file) bool { return f.name == name })
	if i < 0 {
		return Map{}, fmt.Errorf("the map %.60q is %w: add its .vox file to Snake Overflow", name, ErrMissing)
	}
	return l.loadCached(files[i], progress)
}

// Find is Load for a replay, which may also hold the hash of its map's file.
func (l *Library) Find(name, sha256 string, progress Progress) (Map, error) {
	found, err := l.Load(name, progress)
	if sha256 == "" || err == nil && found.hasHash(sha256) {
		return found, err
	}
	// The right file may be here under another name: Add renames a map whose name is taken.
	files, _ := l.files() // Load has met any error already.
	for _, f := range files {
		if !f.renamedFrom(name) {
			continue
		}
		if renamed, err := l.loadCached(f, progress); err == nil && renamed.hasHash(sha256) {
			return renamed, nil
		}
	}
	if err != nil {
		return Map{}, err
	}
	return Map{}, fmt.Errorf("the map %.60q has changed since this game was played: its SHA-256 is not the replay's", name)
}
