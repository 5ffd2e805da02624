// Package terraintest makes terrains for tests.
package terraintest

import (
	"strings"

	"pgregory.net/rapid"

	"gridcade/games/overflow/terrain"
)

var palette = terrain.Palette{'#': {Material: terrain.Stone}, '~': {Material: terrain.Water}}

// Parse makes a terrain of layers, from the bottom up. A layer is rows along x,
// parted by spaces, with # for stone, ~ for water and . for air.
func Parse(layers ...string) (*terrain.Terrain, error) {
	var size terrain.Vec
	blocks := map[terrain.Vec]byte{}
	for z, layer := range layers {
		for y, row := range strings.Fields(layer) {
			for x, cell := range []byte(row) {
				if cell != '.' {
					blocks[terrain.Vec{X: x, Y: y, Z: z}] = cell
					size = size.Max(terrain.Vec{X: x + 1, Y: y + 1, Z: z + 1})
				}
			}
		}
	}
	grid, err := terrain.NewGrid(size)
	if err != nil {
		return nil, err
	}
	for p, cell := range blocks {
		grid.Set(p, cell)
	}
	return terrain.New(grid, &palette)
}

// Random draws small jumbles of stone and water, with caves, loose blocks and
// blocks that touch only along an edge.
func Random() *rapid.Generator[*terrain.Terrain] {
	return rapid.Custom(func(t *rapid.T) *terrain.Terrain {
		mix := rapid.SampledFrom([]string{"#.~", "######.", "#...", "##.~"}).Draw(t, "mix")
		row := rapid.StringOfN(rapid.RuneFrom([]rune(mix)), 4, 6, -1)
		layer := rapid.Map(rapid.SliceOfN(row, 4, 6), func(rows []string) string { return strings.Join(rows, " ") })
		world, err := Parse(rapid.SliceOfN(layer, 2, 6).Draw(t, "layers")...)
		if err != nil {
			t.Skip(err)
		}
		return world
	})
}
