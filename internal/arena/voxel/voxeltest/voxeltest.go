// Package voxeltest makes worlds for the tests of code that must not know Snake Overflow.
package voxeltest

import (
	"pgregory.net/rapid"

	"gridcade/games/overflow/library"
	"gridcade/games/overflow/terrain/terraintest"
	"gridcade/internal/arena/voxel"
)

// Rules has only the built-in maps.
var Rules = voxel.Rules(library.New(""))

// Random draws small jumbles of blocks.
func Random() *rapid.Generator[*voxel.World] {
	return rapid.Map(terraintest.Random(), voxel.NewWorld)
}
