package blocks

import (
	"image"
	"image/color"
	"image/draw"

	"github.com/fogleman/gg"

	"gridcade/games/tetris"
	"gridcade/ui/look"
)

// Well paints the board inside its rim.
type Well struct {
	sprites sprites
	// The empty well, and what it was drawn for.
	backdrop *image.RGBA
	grid     image.Rectangle
	style    Style
}

// Paint fills dst with the scene. The grid lies in its middle, in cells of that
// many pixels, and the rim takes what is left.
func (w *Well) Paint(dst *image.RGBA, scene *Scene, cell int, style Style) {
	grid := centered(dst.Rect, image.Pt(tetris.Columns, scene.rows).Mul(cell))
	if w.backdrop == nil || w.backdrop.Rect != dst.Rect || w.grid != grid || w.style != style {
		w.backdrop, w.grid, w.style = drawBackdrop(dst.Rect, grid, cell, style), grid, style
	}
	copy(dst.Pix, w.backdrop.Pix)

	w.sprites.use(cell, style.Well, style.Marks)
	for y := range scene.rows {
		top := y*cell + scene.sunk[y]*cell/sinkSteps
		for x, t := range scene.tiles[y] {
			if t.kind != tetris.None {
				w.sprites.paint(dst, grid.Min.Add(image.Pt(x*cell, top)), t)
			}
		}
		if scene.streaks[y] {
			drawStreak(dst, image.Rect(0, y*cell, grid.Dx(), (y+1)*cell).Add(grid.Min), scene.streak, style)
		}
	}
}

// drawStreak draws a band that thins and fades, so that the stack shows through it.
func drawStreak(dst *image.RGBA, row image.Rectangle, strength int, style Style) {
	band := centered(row, image.Pt(row.Dx(), row.Dy()*strength/streakSteps))
	light := color.NRGBA{style.Light.R, style.Light.G, style.Light.B, uint8(0x50 + 0x90*strength/streakSteps)}
	draw.Draw(dst, band, image.NewUniform(light), image.Point{}, draw.Over)
}

func drawBackdrop(bounds, grid image.Rectangle, cell int, style Style) *image.RGBA {
	backdrop := image.NewRGBA(bounds)
	pen := gg.NewContextForRGBA(backdrop)
	width, height, rim := float64(bounds.Dx()), float64(bounds.Dy()), float64(grid.Min.X)
	line := max(1, float64(grid.Min.X/3))
	pen.DrawRoundedRectangle(line/2, line/2, width-line, height-line, 1.6*rim)
	pen.SetColor(style.Well)
	pen.FillPreserve()

	edge := gg.NewLinearGradient(0, 0, 0, height)
	edge.AddColorStop(0, style.Rim)
	edge.AddColorStop(1, look.Mix(style.Rim, style.Accent, 0.8))
	pen.SetStrokeStyle(edge)
	pen.SetLineWidth(line)
	pen.Stroke()

	drawGrid(backdrop, grid, cell, style.Grid)
	return backdrop
}

// drawGrid draws the lines between cells, where blocks leave their gaps.
func drawGrid(dst *image.RGBA, grid image.Rectangle, cell int, c color.RGBA) {
	for x := grid.Min.X + cell; x < grid.Max.X; x += cell {
		fill(dst, image.Rect(x-hairline(cell), grid.Min.Y, x, grid.Max.Y), c)
	}
	for y := grid.Min.Y + cell; y < grid.Max.Y; y += cell {
		fill(dst, image.Rect(grid.Min.X, y-hairline(cell), grid.Max.X, y), c)
	}
}

func fill(dst *image.RGBA, area image.Rectangle, c color.RGBA) {
	draw.Draw(dst, area, image.NewUniform(c), image.Point{}, draw.Src)
}

func centered(in image.Rectangle, size image.Point) image.Rectangle {
	return image.Rectangle{Max: size}.Add(in.Min).Add(in.Size().Sub(size).Div(2))
}
