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
// An open wall is a dashed line, with arrows that lead through it.
func newField(shown appearance, cell int) *image.RGBA {
	pixels := shown.pixels
	even, odd, wall := look.RGB(0xD6ECC2), look.RGB(0xCBE5B5), look.RGB(0x8DB874)
	gate := look.RGB(0x2B84B8)
	if shown.dark {
		even, odd, wall = look.RGB(0x183631), look.RGB(0x152F2C), look.RGB(0x2C5D4E)
		gate = look.RGB(0x4A9CC4)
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
	thickness := max(1, math.Round(corner/6))
	if shown.openWalls {
		outline.SetColor(gate)
		outline.SetLineWidth(2 * thickness)
		traceOpenWalls(outline, shown.cells, float64(cell))
	} else {
		outline.SetColor(wall)
		outline.SetLineWidth(2 * thickness) // half of it falls outside
		outline.DrawRoundedRectangle(0, 0, float64(pixels.X), float64(pixels.Y), corner)
	}
	outline.Stroke()
	widgets.RoundCorners(field, float32(corner))
	return field
}

// traceOpenWalls puts a post between each two cells of the edge, and some arrows.
func traceOpenWalls(path *gg.Context, cells image.Point, cell float64) {
	for _, out := range directions {
		length, depth := cells.Y, cells.X
		if out.X == 0 {
			length, depth = depth, length
		}
		path.Push()
		path.Scale(cell, cell)
		path.Translate(float64(cells.X)/2, float64(cells.Y)/2)
		path.Rotate(bearing(out))
		path.Translate(float64(depth)/2, -float64(length)/2)
		for i := 1; i < length; i++ {
			path.DrawLine(0, float64(i)-0.15, 0, float64(i)+0.15)
		}
		for _, share := range []float64{0.2, 0.5, 0.8} {
			y := share * float64(length)
			path.MoveTo(-0.5, y-0.25)
			path.LineTo(-0.25, y)
			path.LineTo(-0.5, y+0.25)
		}
		path.Pop()
	}
}
