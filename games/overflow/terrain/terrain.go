// Package terrain is a world of blocks, and the rule for crawling over it.
package terrain

import (
	"cmp"
	"slices"

	"gridcade/internal/phrase"
)

// The limits of a map.
const (
	MaxSide  = 512
	MaxFaces = 500_000
	MinFaces = 24
)

// Face is one side of a block. Its normal points out of the block.
type Face struct {
	Block  Vec
	Normal Dir
}

// sortKey sorts faces by z, y, x and normal, the order in which findFaces lists them.
func (f Face) sortKey() int {
	return ((f.Block.Z*MaxSide+f.Block.Y)*MaxSide+f.Block.X)*int(Dirs) + int(f.Normal)
}

// Terrain is a world that can be played on. It never changes, so games and
// goroutines may share it. The slices that it returns are for reading only.
type Terrain struct {
	grid    *Grid
	palette Palette
	blocks  int
	faces   []Face
	water   []Face

	reachable []int32
	start     Pose
}

// New makes a terrain of the grid's blocks, moved so that the lowest on each
// axis is at 0, or says which limit they break. It takes the grid over.
func New(grid *Grid, palette *Palette) (*Terrain, error) {
	t := &Terrain{grid: grid.trimmed(), palette: *palette}
	t.palette[0] = Block{}
	if err := t.findFaces(); err != nil {
		return nil, err
	}
	if t.blocks == 0 {
		return nil, phrase.Errorf("the map has no solid blocks")
	}
	t.findStart()
	if len(t.reachable) < MinFaces {
		return nil, phrase.Errorf("the map has only %d faces to crawl on; it needs at least %d", len(t.reachable), MinFaces)
	}
	return t, nil
}

// Size returns the box around all blocks, water too.
func (t *Terrain) Size() Vec { return t.grid.size }

// Blocks returns the number of solid blocks.
func (t *Terrain) Blocks() int { return t.blocks }

// At returns the block at p, which may be anywhere.
func (t *Terrain) At(p Vec) Block { return t.palette[t.grid.At(p)] }

// Solid reports whether there is a solid block at p, which may be anywhere.
func (t *Terrain) Solid(p Vec) bool { return t.palette[t.grid.At(p)].Material.Solid() }

// Faces returns the sides of solid blocks that touch no other solid block.
func (t *Terrain) Faces() []Face { return t.faces }

// WaterFaces returns the sides of water blocks that touch air.
func (t *Terrain) WaterFaces() []Face { return t.water }

// Index returns the place of an exposed face in Faces.
func (t *Terrain) Index(face Face) int {
	index, _ := slices.BinarySearchFunc(t.faces, face.sortKey(), func(f Face, sortKey int) int {
		return cmp.Compare(f.sortKey(), sortKey)
	})
	return index
}

// Start returns where a snake's head begins.
func (t *Terrain) Start() Pose { return t.start }

// Reachable returns the places in Faces of all that a snake can crawl to.
func (t *Terrain) Reachable() []int32 { return t.reachable }
