package art

import (
	"image"
	"image/draw"

	"github.com/fogleman/gg"

	"gridcade/ui/look"
)

// Rounding is the radius of the field's corners, as a share of its shorter side.
const Rounding = 1.0 / 48

// newField paints the chequered grass, with rounded corners.
func newField(pixels image.Point, cell int, dark bool) *image.RGBA {
	even, odd := look.RGB(0xD6ECC2), look.RGB(0xCBE5B5)
	if dark {
		even, odd = look.RGB(0x17332F), look.RGB(0x142C2A)
	}
	field := image.NewRGBA(image.Rectangle{Max: pixels})
	outline := gg.NewContextForRGBA(field)
	outline.DrawRoundedRectangle(0, 0, float64(pixels.X), float64(pixels.Y), float64(min(pixels.X, pixels.Y))*Rounding)
	outline.SetColor(even)
	outline.Fill()

	darker := image.NewUniform(odd)
	for y := 0; y < pixels.Y; y += cell {
		for x := (1 - y/cell%2) * cell; x < pixels.X; x += 2 * cell {
			// The field is its own mask, which keeps its corners round.
			draw.DrawMask(field, image.Rect(x, y, x+cell, y+cell), darker, image.Point{}, field, image.Pt(x, y), draw.Src)
		}
	}
	return field
}
