package art

import (
	"image"
	"image/color"
	"math"

	"gridcade/ui/internal/seats"
	"gridcade/ui/internal/stencil"
	"gridcade/ui/look"
)

// Livery says what a snake wears. The zero Livery is the solo game's.
type Livery struct {
	// InMatch gives the snake the colour and the mark of its Seat.
	InMatch bool
	Seat    int
	// Own outlines the snake of somebody at this computer.
	Own bool
}

var green, lightBlue, white = look.RGB(0x3DD46E), look.RGB(0x6CCBFA), look.RGB(0xFFFFFF)

// colors is a livery in one theme.
type colors struct {
	// The body runs from main to second, and back.
	main, second color.RGBA
	// mark is on every segment, in markColor at markOpacity.
	mark        stencil.Shape
	markColor   color.RGBA
	markOpacity float64
	outline     color.RGBA // transparent for none
}

func (l Livery) colors(dark bool) colors {
	if !l.InMatch {
		return colors{main: green, second: lightBlue, mark: diamond, markColor: white, markOpacity: 0.42}
	}
	main := seats.Color(l.Seat)
	c := colors{
		main: main, second: look.Mix(main, white, 0.2),
		mark: seats.Mark(l.Seat).Scaled(1.15), markColor: seats.MarkInk, markOpacity: 0.62,
	}
	if l.Own {
		if c.outline = seats.MarkInk; dark {
			c.outline = white
		}
	}
	return c
}

func diamond(across, along float64) float64 {
	return (math.Abs(across) + 0.7*math.Abs(along) - 0.17) / math.Hypot(1, 0.7)
}

// outfit is the pictures of a livery at one size.
type outfit struct {
	colors
	skin  skin
	heads [faceCount]*image.RGBA // made when first needed
	arrow *image.RGBA
}

func (p *Painter) outfit(livery Livery) *outfit {
	if p.outfits[livery] == nil {
		c := livery.colors(p.madeFor.dark)
		p.outfits[livery] = &outfit{colors: c, skin: newSkin(int(p.cell), &c), arrow: newSprite(int(p.cell), c.drawArrow)}
	}
	return p.outfits[livery]
}

// drawArrow draws an arrowhead that points right.
func (c *colors) drawArrow(p pen) {
	p.MoveTo(-0.14, -0.26)
	p.LineTo(0.14, 0)
	p.LineTo(-0.14, 0.26)
	p.outlineIn(rim(c.main), 0.26)
	p.outlineIn(c.main, 0.17)
}

// drawCrash draws a jagged burst, as in a comic.
func drawCrash(p pen) {
	const points = 8
	burst := func(outer, inner float64) {
		for i := range 2 * points {
			sin, cos := math.Sincos(math.Pi * (float64(i) + 0.4) / points)
			reach := [...]float64{outer, inner, 0.8 * outer, inner}[i%4]
			p.LineTo(cos*reach, sin*reach)
		}
		p.ClosePath()
	}
	burst(0.62, 0.27)
	p.outlineIn(seats.MarkInk, 0.1)
	p.fill("#FFFFFF")
	burst(0.36, 0.15)
	p.fill("#FF7A1A")
}
