package art

import (
	"image"
	"math"

	"github.com/fogleman/gg"
	"golang.org/x/image/draw"
	"golang.org/x/image/math/f64"
)

// pen draws a sprite in cells, around its middle.
type pen struct {
	*gg.Context
	cell float64
}

// newSprite makes a picture two cells wide, which leaves room for a tongue and a shadow.
func newSprite(cell int, picture func(pen)) *image.RGBA {
	sprite := image.NewRGBA(image.Rect(0, 0, 2*cell, 2*cell))
	p := pen{gg.NewContextForRGBA(sprite), float64(cell)}
	p.Scale(p.cell, p.cell)
	p.Translate(1, 1)
	picture(p)
	return sprite
}

// stroke draws the current path. gg does not scale a line's width by itself.
func (p pen) stroke(hex string, width float64) {
	p.SetHexColor(hex)
	p.SetLineWidth(width * p.cell)
	p.Stroke()
}

func (p pen) fill(hex string) {
	p.SetHexColor(hex)
	p.Fill()
}

// stamp draws a sprite turned and scaled, at a fraction of a pixel if need be.
func (p *Painter) stamp(frame, sprite *image.RGBA, at spot, angle, scale float64) {
	if scale*p.cell < 1 {
		return
	}
	sin, cos := math.Sincos(angle)
	sin, cos = sin*scale, cos*scale
	x, y := (at.x-cos+sin)*p.cell, (at.y-sin-cos)*p.cell
	draw.ApproxBiLinear.Transform(frame, f64.Aff3{cos, -sin, x, sin, cos, y}, sprite, sprite.Rect, draw.Over, nil)
}
