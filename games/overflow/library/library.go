// Package library finds Snake Overflow's maps by name: the built-in worlds, and
// a player's .vox files in one folder.
package library

import (
	"fmt"
	"slices"
	"sync"

	"gridcade/games/overflow/terrain"
	"gridcade/games/overflow/worlds"
)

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
	recent []loaded // newest first
}

// New returns the library whose own maps are in folder, which need not exist yet.
func New(folder string) *Library { return &Library{folder: folder} }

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
		return Map{}, fmt.Errorf("the map %.60q is missing: it is not built in, nor in %s", name, l.folder)
	}
	return l.load(files[i], progress)
}

// Find is Load for a replay, which may also hold the hash of its map's file.
func (l *Library) Find(name, sha256 string, progress Progress) (Map, error) {
	found, err := l.Load(name, progress)
	if sha256 == "" || err == nil && found.hasHash(sha256) {
		return found, err
	}
	// A friend's map is renamed on its way in if its name is taken.
	files, _ := l.files() // Load has met any error already.
	for _, f := range files {
		if !f.renamedFrom(name) {
			continue
		}
		if namesake, err := l.load(f, progress); err == nil && namesake.hasHash(sha256) {
			return namesake, nil
		}
	}
	if err != nil {
		return Map{}, err
	}
	return Map{}, fmt.Errorf("the map %.60q has changed since this game was played: its SHA-256 is not the replay's", name)
}
