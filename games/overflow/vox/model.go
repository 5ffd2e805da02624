package vox

import (
	"math"
	"slices"

	"gridcade/games/overflow/terrain"
	"gridcade/internal/phrase"
)

const maxModelSide = 256

// model is a list of voxels, four bytes each: x, y, z and colour.
type model struct {
	voxels    []byte
	pivot     terrain.Vec
	low, high terrain.Vec // the box around the voxels, both included
}

func newModel(size terrain.Vec, voxels []byte) (*model, error) {
	if min(size.X, size.Y, size.Z) < 0 || max(size.X, size.Y, size.Z) > maxModelSide {
		return nil, phrase.Errorf("a model cannot be %d×%d×%d", size.X, size.Y, size.Z)
	}
	low, high := size, terrain.Vec{X: -1, Y: -1, Z: -1}
	for rest := voxels; len(rest) >= 4; rest = rest[4:] {
		if rest[3] != 0 {
			low, high = low.Min(voxelPosition(rest)), high.Max(voxelPosition(rest))
		}
	}
	if high.X >= size.X || high.Y >= size.Y || high.Z >= size.Z {
		return nil, phrase.Errorf("a voxel lies outside its model of %d×%d×%d", size.X, size.Y, size.Z)
	}
	if high.X < 0 {
		voxels = nil
	}
	return &model{voxels: voxels, pivot: terrain.Vec{X: size.X / 2, Y: size.Y / 2, Z: size.Z / 2}, low: low, high: high}, nil
}

func voxelPosition(voxel []byte) terrain.Vec {
	return terrain.Vec{X: int(voxel[0]), Y: int(voxel[1]), Z: int(voxel[2])}
}

// instance is a copy of a model in the scene.
type instance struct {
	*model
	cells transform // takes a voxel to its cell
}

// paint draws the instances, each over the ones before, into a grid that just holds them.
func paint(copies []instance, progress func(float64)) (*terrain.Grid, error) {
	if len(copies) == 0 {
		return terrain.NewGrid(terrain.Vec{})
	}
	low := terrain.Vec{X: math.MaxInt, Y: math.MaxInt, Z: math.MaxInt}
	high, total := low.Scale(-1), 0
	for _, c := range copies {
		a, b := c.cells.apply(c.low), c.cells.apply(c.high)
		low, high = low.Min(a).Min(b), high.Max(a).Max(b)
		total += len(c.voxels)
	}
	grid, err := terrain.NewGrid(high.Sub(low).Add(terrain.Vec{X: 1, Y: 1, Z: 1}))
	if err != nil {
		return nil, err
	}
	const batchBytes = 1 << 20
	done := 0
	for _, c := range copies {
		c.cells.shift = c.cells.shift.Sub(low)
		for batch := range slices.Chunk(c.voxels, batchBytes) {
			drawVoxels(grid, batch, &c.cells)
			done += len(batch)
			progress(float64(done) / float64(total))
		}
	}
	return grid, nil
}

func drawVoxels(grid *terrain.Grid, voxels []byte, t *transform) {
	cells, origin := grid.Cells(), grid.Offset(t.shift)
	strides := terrain.Vec{X: grid.Offset(t.x), Y: grid.Offset(t.y), Z: grid.Offset(t.z)}
	for ; len(voxels) >= 4; voxels = voxels[4:] {
		if color := voxels[3]; color != 0 {
			cells[origin+strides.Dot(voxelPosition(voxels))] = color
		}
	}
}
