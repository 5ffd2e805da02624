package art

import (
	"image"
	"image/color"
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

// outlineIn is stroke in a colour, and keeps the path.
func (p pen) outlineIn(c color.RGBA, width float64) {
	p.SetColor(c)
	p.SetLineWidth(width * p.cell)
	p.StrokePreserve()
}

// placing is where a sprite goes, and how it looks there.
type placing struct {
	at                  spot
	angle, scale, faded float64
}

// stamp draws a sprite, at a fraction of a pixel if need be.
func (p *Painter) stamp(frame, sprite *image.RGBA, place placing) {
	if place.scale*p.cell < 1 {
		return
	}
	var options *draw.Options
	if place.faded > 0 {
		options = &draw.Options{SrcMask: image.NewUniform(color.Alpha{A: uint8(0xFF * (1 - place.faded))})}
	}
	sin, cos := math.Sincos(place.angle)
	sin, cos = sin*place.scale, cos*place.scale
	half := float64(sprite.Rect.Dx()) / 2
	x, y := place.at.x*p.cell+(sin-cos)*half, place.at.y*p.cell-(sin+cos)*half
	draw.ApproxBiLinear.Transform(frame, f64.Aff3{cos, -sin, x, sin, cos, y}, sprite, sprite.Rect, draw.Over, options)
}
