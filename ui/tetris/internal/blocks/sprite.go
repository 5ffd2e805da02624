// Package blocks paints Tetris's pictures into plain images, in device pixels.
package blocks

import (
	"image"
	"image/color"
	"image/draw"
	"math"

	"github.com/fogleman/gg"

	"gridcade/games/tetris"
	"gridcade/ui/look"
)

// finish is how a block is drawn.
type finish uint8

const (
	solid finish = iota
	ghost        // an outline, where the piece would land
	grey         // out of play
)

// fullGlow is the brightest of the steps in which a block flashes.
const fullGlow = 3

// tile is what one cell shows. The zero tile is an empty cell.
type tile struct {
	kind   tetris.Kind
	finish finish
	glow   uint8
}

var (
	colors = [...]color.RGBA{
		tetris.I: look.RGB(0x22C7E6), tetris.J: look.RGB(0x3D6DF2), tetris.L: look.RGB(0xF98A24),
		tetris.O: look.RGB(0xF7CE26), tetris.S: look.RGB(0x45C94F), tetris.T: look.RGB(0xA855F0),
		tetris.Z: look.RGB(0xF04355), tetris.Garbage: look.RGB(0x9AA1B5),
	}
	slate = look.RGB(0x687089)
	white = look.RGB(0xFFFFFF)
	night = look.RGB(0x0A0820)
)

// sprites keeps each tile ready drawn on its ground, so that painting one is a
// copy of rows with no blending.
type sprites struct {
	size   int
	ground color.RGBA
	marks  bool
	drawn  map[tile]*image.RGBA
}

// use chooses how the tiles look, and forgets them if that has changed.
func (s *sprites) use(size int, ground color.RGBA, marks bool) {
	if size = max(size, 1); size != s.size || ground != s.ground || marks != s.marks {
		*s = sprites{size, ground, marks, map[tile]*image.RGBA{}}
	}
}

func (s *sprites) paint(dst *image.RGBA, at image.Point, t tile) {
	sprite := s.drawn[t]
	if sprite == nil {
		sprite = s.draw(t)
		s.drawn[t] = sprite
	}
	draw.Draw(dst, sprite.Rect.Add(at), sprite, image.Point{}, draw.Src)
}

func (s *sprites) draw(t tile) *image.RGBA {
	sprite := image.NewRGBA(image.Rect(0, 0, s.size, s.size))
	pen := gg.NewContextForRGBA(sprite)
	pen.SetColor(s.ground)
	pen.Clear()

	hue := colors[t.kind]
	if t.finish == grey {
		hue = slate
	}
	hue = look.Mix(hue, white, 0.75*float64(t.glow)/fullGlow)
	side := float64(s.size - hairline(s.size))
	if t.finish == ghost {
		drawOutline(pen, side, hue, s.ground)
		return sprite
	}
	drawBevelled(pen, side, hue)
	if s.marks {
		drawMark(pen, side, t.kind)
	}
	return sprite
}

// hairline is the width of the grid, and of the gap right of and below a block.
func hairline(cell int) int { return max(1, cell/28) }

func drawOutline(pen *gg.Context, side float64, hue, ground color.RGBA) {
	width := math.Max(1, math.Round(side/16))
	pen.DrawRoundedRectangle(0, 0, side, side, side/10)
	pen.SetColor(look.Mix(hue, night, 0.18))
	pen.Fill()
	pen.DrawRectangle(width, width, side-2*width, side-2*width)
	pen.SetColor(look.Mix(ground, hue, 0.16))
	pen.Fill()
}

// drawBevelled draws a block lit from the top left.
func drawBevelled(pen *gg.Context, side float64, hue color.RGBA) {
	pen.DrawRoundedRectangle(0, 0, side, side, side/10)
	pen.Clip()
	pen.SetColor(hue)
	pen.DrawRectangle(0, 0, side, side)
	pen.Fill()

	corners := [...]gg.Point{{}, {X: side}, {X: side, Y: side}, {Y: side}, {}}
	for i, shade := range [...]color.RGBA{
		look.Mix(hue, white, 0.5), look.Mix(hue, night, 0.22), look.Mix(hue, night, 0.42), look.Mix(hue, white, 0.22),
	} {
		pen.MoveTo(side/2, side/2)
		pen.LineTo(corners[i].X, corners[i].Y)
		pen.LineTo(corners[i+1].X, corners[i+1].Y)
		pen.SetColor(shade)
		pen.Fill()
	}

	bevel := math.Round(side / 8)
	face := gg.NewLinearGradient(0, 0, side/3, side)
	face.AddColorStop(0, look.Mix(hue, white, 0.16))
	face.AddColorStop(1, look.Mix(hue, night, 0.1))
	pen.SetFillStyle(face)
	pen.DrawRectangle(bevel, bevel, side-2*bevel, side-2*bevel)
	pen.Fill()
}

func drawMark(pen *gg.Context, side float64, kind tetris.Kind) {
	pen.Translate(side/2, side/2)
	r := side / 5
	pen.SetColor(color.NRGBA{night.R, night.G, night.B, 0xC8})
	pen.SetLineWidth(side / 10)
	switch kind {
	case tetris.I:
		pen.DrawRectangle(-r, -r/3, 2*r, 2*r/3)
	case tetris.J:
		pen.DrawCircle(0, 0, 0.8*r)
	case tetris.S:
		pen.DrawRegularPolygon(4, 0, 0, 1.2*r, math.Pi/4)
	case tetris.T:
		pen.DrawRegularPolygon(3, 0, r/4, 1.25*r, 0)
	case tetris.O:
		pen.DrawRectangle(-0.85*r, -0.85*r, 1.7*r, 1.7*r)
		pen.Stroke()
	case tetris.Z:
		pen.Rotate(math.Pi / 4)
		fallthrough
	case tetris.L:
		pen.DrawLine(-r, 0, r, 0)
		pen.DrawLine(0, -r, 0, r)
		pen.Stroke()
	}
	pen.Fill()
}
