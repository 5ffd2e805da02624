package terrain

import "image/color"

// Material says what a block is made of. The rules care only whether it is
// solid; the rest chooses its texture.
type Material uint8

// The materials. Air is the absence of a block.
const (
	Air Material = iota
	Water
	Plain
	Grass
	Earth
	Stone
	Sand
	Snow
	Wood
	Planks
	Leaves
	Brick
)

// Materials is the number of materials, air included.
const Materials = Brick + 1

// Solid reports whether the snake crawls on the material rather than through it.
func (m Material) Solid() bool { return m > Water }

// Block is a kind of block: a material, and a colour for each side.
type Block struct {
	Material Material
	Colors   [Dirs]color.RGBA
}

// Painted returns a block that has one colour all over.
func Painted(material Material, c color.RGBA) Block {
	return Block{Material: material, Colors: [Dirs]color.RGBA{c, c, c, c, c, c}}
}

// Palette lists the kinds of block in a terrain. Entry 0 is air.
type Palette [256]Block
