// Package vox reads MagicaVoxel files as terrains.
package vox

import (
	"bytes"

	"gridcade/games/overflow/terrain"
	"gridcade/internal/phrase"
)

// MaxBytes is the size of the largest file that is read.
const MaxBytes = 128 << 20

// ErrTooLarge is the error for a file over MaxBytes.
var ErrTooLarge = phrase.Errorf("the file is larger than %d MB", MaxBytes>>20)

// A few bytes of scene can stand for endless work, so the work has limits too.
// They are above what a map within the terrain's limits needs.
const (
	maxParts  = 500_000      // models, nodes and layers in the file
	maxDepth  = 10_000       // nodes within nodes
	maxVisits = 1 << 20      // nodes in the scene, with every repeat
	maxCopies = 1 << 18      // models in the scene, with every repeat
	maxVoxels = MaxBytes / 4 // voxels in the scene, with every repeat
)

// Read makes a terrain of a .vox file. It tells progress, perhaps very often,
// how much is done, from 0 to 1.
func Read(data []byte, progress func(float64)) (*terrain.Terrain, error) {
	if len(data) > MaxBytes {
		return nil, ErrTooLarge
	}
	if !bytes.HasPrefix(data, []byte("VOX ")) {
		return nil, phrase.Errorf("not a MagicaVoxel file")
	}
	doc, err := parse(data)
	if err != nil {
		return nil, err
	}
	copies, err := doc.visibleInstances()
	if err != nil {
		return nil, err
	}
	const parsed, painted = 0.2, 0.6
	grid, err := paint(copies, func(done float64) { progress(parsed + (painted-parsed)*done) })
	if err != nil {
		return nil, err
	}
	defer progress(1)
	return terrain.New(grid, doc.palette())
}
