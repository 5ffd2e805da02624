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
	water: painted(terrain.Water, 0x2ea6e6),
	puzzle: {Material: terrain.Plain, Colors: [terrain.Dirs]color.RGBA{
		terrain.East: rgb(0xe5484d), terrain.West: rgb(0xff922b),
		terrain.North: rgb(0x37b86a), terrain.South: rgb(0x3b82f6),
		terrain.Up: rgb(0xf1f3f5), terrain.Down: rgb(0xffd43b),
	}},
	grass:     topped(terrain.Grass, 0x6cbf45, 0x976a44),
	meadow:    topped(terrain.Grass, 0x8ccf4d, 0x976a44),
	earth:     painted(terrain.Earth, 0x976a44),
	rock:      painted(terrain.Stone, 0xa3a19f),
	slate:     painted(terrain.Stone, 0x838aa0),
	basalt:    painted(terrain.Stone, 0x666484),
	cobble:    painted(terrain.Stone, 0xcdbfa6),
	snowcap:   topped(terrain.Snow, 0xf6faff, 0x939ab0),
	snow:      painted(terrain.Snow, 0xf6faff),
	ice:       painted(terrain.Plain, 0xa8e0f5),
	sand:      painted(terrain.Sand, 0xf0d894),
	sandstone: painted(terrain.Brick, 0xecc784),
	ochre:     painted(terrain.Stone, 0xe0a05a),
	clay:      painted(terrain.Earth, 0xc46a42),
	bark:      painted(terrain.Wood, 0x805634),
	planks:    painted(terrain.Planks, 0xcc9a5c),
	foliage:   painted(terrain.Leaves, 0x4aa83e),
	needles:   painted(terrain.Leaves, 0x2b8052),
	blossom:   painted(terrain.Leaves, 0xf7a6c8),
	amber:     painted(terrain.Leaves, 0xf5b030),
	russet:    painted(terrain.Leaves, 0xdd5a2c),
	lawn:      painted(terrain.Grass, 0x7cc84a),
	moss:      painted(terrain.Grass, 0xc98f3a),
	masonry:   painted(terrain.Brick, 0xd5d0c8),
	plaster:   painted(terrain.Brick, 0xf8f2e4),
	redTile:   painted(terrain.Brick, 0xd9483b),
	blueTile:  painted(terrain.Brick, 0x3f72cf),
	gold:      painted(terrain.Plain, 0xffcf3f),
	crystal:   painted(terrain.Plain, 0x62e6e0),
	amethyst:  painted(terrain.Plain, 0xb583f5),
	ember:     painted(terrain.Sand, 0xff7a29),
}

func rgb(hex uint32) color.RGBA {
	return color.RGBA{R: uint8(hex >> 16), G: uint8(hex >> 8), B: uint8(hex), A: 0xff}
}

func painted(material terrain.Material, hex uint32) terrain.Block {
	return terrain.Painted(material, rgb(hex))
}

func topped(material terrain.Material, top, sides uint32) terrain.Block {
	block := painted(material, sides)
	block.Colors[terrain.Up] = rgb(top)
	return block
}
