// Package library finds Snake Overflow's maps by name or by hash: the built-in
// worlds, and a player's .vox files in one folder.
package library

import (
	"errors"
	"path/filepath"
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

	mu     sync.Mutex
	cache  []cacheEntry        // newest first
	hashes map[string]fileHash // by path
	beside string              // another folder in which to look for a hash
}

// New returns the library of a data folder, which need not exist yet. With no
// folder, as for a user with no home, it has only the built-in maps.
func New(dataDir string) *Library {
	if dataDir == "" {
		return &Library{}
	}
	return &Library{folder: filepath.Join(dataDir, "maps")}
}

// Folder returns where the player's maps are kept.
func (l *Library) Folder() string { return l.folder }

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

// Load returns the map of that name.
func (l *Library) Load(name string, progress Progress) (Map, error) {
	return l.Find(name, "", progress)
}

// Find is Load for a replay, which may also hold the hash of its map's file.
func (l *Library) Find(name, sha256 string, progress Progress) (Map, error) {
	f, err := l.find(name, sha256)
	if err != nil {
		return Map{}, err
	}
	if f.path == "" {
		world, _ := worlds.Build(f.name)
		return Map{Name: f.name, Terrain: world}, nil
	}
	return l.loadCached(f, progress)
}
