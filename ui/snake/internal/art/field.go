package art

import (
	"image"
	"image/draw"
	"math"

	"github.com/fogleman/gg"

	"gridcade/ui/look"
	"gridcade/ui/widgets"
)

// rounding is the radius of the field's corners, as a share of its shorter side.
const rounding = 1.0 / 48

// newField paints the chequered grass, inside a thin wall with rounded corners.
func newField(pixels image.Point, cell int, dark bool) *image.RGBA {
	even, odd, wall := look.RGB(0xD6ECC2), look.RGB(0xCBE5B5), look.RGB(0x8DB874)
	if dark {
		even, odd, wall = look.RGB(0x183631), look.RGB(0x152F2C), look.RGB(0x2C5D4E)
	}
	field := image.NewRGBA(image.Rectangle{Max: pixels})
	draw.Draw(field, field.Rect, image.NewUniform(even), image.Point{}, draw.Src)
	darker := image.NewUniform(odd)
	for y := 0; y < pixels.Y; y += cell {
		for x := (1 - y/cell%2) * cell; x < pixels.X; x += 2 * cell {
			draw.Draw(field, image.Rect(x, y, x+cell, y+cell), darker, image.Point{}, draw.Src)
		}
	}

	corner := float64(min(pixels.X, pixels.Y)) * rounding
	outline := gg.NewContextForRGBA(field)
	outline.DrawRoundedRectangle(0, 0, float64(pixels.X), float64(pixels.Y), corner)
	outline.SetColor(wall)
	outline.SetLineWidth(2 * max(1, math.Round(corner/6))) // half of it falls outside
	outline.Stroke()
	widgets.RoundCorners(field, float32(corner))
	return field
}
