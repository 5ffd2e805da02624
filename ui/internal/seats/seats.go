// Package seats gives each seat of a match its colour and its mark, the same in every game.
package seats

import (
	"image/color"
	"math"

	"gridcade/internal/match"
	"gridcade/ui/internal/say"
	"gridcade/ui/internal/stencil"
	"gridcade/ui/look"
)

var (
	colors = [match.MaxSeats]look.Accent{
		{OnDark: look.RGB(0xFF5D66), OnLight: look.RGB(0xF04A54)},
		{OnDark: look.RGB(0x35D07F), OnLight: look.RGB(0x1FB468)},
		{OnDark: look.RGB(0x559BFF), OnLight: look.RGB(0x438BF7)},
		{OnDark: look.RGB(0xFFD23F), OnLight: look.RGB(0xF0B400)},
	}
	colorNames = [match.MaxSeats]say.Message{"Red", "Green", "Blue", "Yellow"}
	marks      = [match.MaxSeats]stencil.Shape{
		stencil.Disc(0.17), triangle, stencil.RoundedBox(0.15, 0.15, 0.03), stencil.RoundedBox(0.145, 0.145, 0.025).Tilted(),
	}
)

// MarkInk reads on every seat's colour.
var MarkInk = look.RGB(0x12141F)

// Color returns a seat's colour in the theme in use.
func Color(seat int) color.RGBA { return colors[seat].Color() }

// ColorName names that colour, in the player's language.
func ColorName(seat int) string { return say.Text(colorNames[seat]) }

// Mark returns a seat's circle, triangle, square or diamond, a third of a cell wide.
func Mark(seat int) stencil.Shape { return marks[seat] }

func triangle(x, y float64) float64 {
	const inradius, drop = 0.11, 0.035
	y -= drop
	return max(y, math.Abs(x)*math.Sqrt(3)/2-y/2) - inradius
}
