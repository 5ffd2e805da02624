package worlds

import (
	"image/color"

	"gridcade/games/overflow/terrain"
)

// paint is an entry of the palette.
type paint uint8

const (
	air paint = iota
	water
	puzzle
	grass
	meadow
	earth
	rock
	slate
	basalt
	cobble
	snowcap
	snow
	ice
	sand
	sandstone
	ochre
	clay
	bark
	planks
	foliage
	needles
	blossom
	amber
	russet
	lawn
	moss
	masonry
	plaster
	redTile
	blueTile
	gold
	crystal
	amethyst
	ember
)

var palette = terrain.Palette{
	water: plainBlock(terrain.Water, 0x2ea6e6),
	puzzle: {Material: terrain.Plain, Colors: [terrain.Dirs]color.RGBA{
		terrain.East: rgb(0xe5484d), terrain.West: rgb(0xff922b),
		terrain.North: rgb(0x37b86a), terrain.South: rgb(0x3b82f6),
		terrain.Up: rgb(0xf1f3f5), terrain.Down: rgb(0xffd43b),
	}},
	grass:     toppedBlock(terrain.Grass, 0x6cbf45, 0x976a44),
	meadow:    toppedBlock(terrain.Grass, 0x8ccf4d, 0x976a44),
	earth:     plainBlock(terrain.Earth, 0x976a44),
	rock:      plainBlock(terrain.Stone, 0xa3a19f),
	slate:     plainBlock(terrain.Stone, 0x838aa0),
	basalt:    plainBlock(terrain.Stone, 0x666484),
	cobble:    plainBlock(terrain.Stone, 0xcdbfa6),
	snowcap:   toppedBlock(terrain.Snow, 0xf6faff, 0x939ab0),
	snow:      plainBlock(terrain.Snow, 0xf6faff),
	ice:       plainBlock(terrain.Plain, 0xa8e0f5),
	sand:      plainBlock(terrain.Sand, 0xf0d894),
	sandstone: plainBlock(terrain.Brick, 0xecc784),
	ochre:     plainBlock(terrain.Stone, 0xe0a05a),
	clay:      plainBlock(terrain.Earth, 0xc46a42),
	bark:      plainBlock(terrain.Wood, 0x805634),
	planks:    plainBlock(terrain.Planks, 0xcc9a5c),
	foliage:   plainBlock(terrain.Leaves, 0x4aa83e),
	needles:   plainBlock(terrain.Leaves, 0x2b8052),
	blossom:   plainBlock(terrain.Leaves, 0xf7a6c8),
	amber:     plainBlock(terrain.Leaves, 0xf5b030),
	russet:    plainBlock(terrain.Leaves, 0xdd5a2c),
	lawn:      plainBlock(terrain.Grass, 0x7cc84a),
	moss:      plainBlock(terrain.Grass, 0xc98f3a),
	masonry:   plainBlock(terrain.Brick, 0xd5d0c8),
	plaster:   plainBlock(terrain.Brick, 0xf8f2e4),
	redTile:   plainBlock(terrain.Brick, 0xd9483b),
	blueTile:  plainBlock(terrain.Brick, 0x3f72cf),
	gold:      plainBlock(terrain.Plain, 0xffcf3f),
	crystal:   plainBlock(terrain.Plain, 0x62e6e0),
	amethyst:  plainBlock(terrain.Plain, 0xb583f5),
	ember:     plainBlock(terrain.Sand, 0xff7a29),
}

func rgb(hex uint32) color.RGBA {
	return color.RGBA{R: uint8(hex >> 16), G: uint8(hex >> 8), B: uint8(hex), A: 0xff}
}

func plainBlock(material terrain.Material, hex uint32) terrain.Block {
	return terrain.Painted(material, rgb(hex))
}

func toppedBlock(material terrain.Material, top, sides uint32) terrain.Block {
	block := plainBlock(material, sides)
	block.Colors[terrain.Up] = rgb(top)
	return block
}
