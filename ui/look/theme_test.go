package look

import (
	"image/color"
	"math"
	"testing"
)

// contrast is the ratio that the Web Content Accessibility Guidelines define.
func contrast(a, b color.RGBA) float64 {
	linear := func(channel uint8) float64 {
		if c := float64(channel) / 255; c > 0.04045 {
			return math.Pow((c+0.055)/1.055, 2.4)
		}
		return float64(channel) / 255 / 12.92
	}
	luminance := func(c color.RGBA) float64 { return 0.2126*linear(c.R) + 0.7152*linear(c.G) + 0.0722*linear(c.B) + 0.05 }
	return max(luminance(a), luminance(b)) / min(luminance(a), luminance(b))
}

func TestTextHasEnoughContrast(t *testing.T) {
	for _, accent := range []Accent{Blue, Violet, Green, Cyan, Amber} {
		for colors, accent := range map[palette]color.RGBA{dark: accent.OnDark, light: accent.OnLight} {
			pairs := [][2]color.RGBA{
				{colors.onAccent, accent},
				{colors.onAccent, colors.danger},
				{colors.faint, colors.panel},
				{colors.ink, Mix(colors.panel, accent, 0.2)},
			}
			for _, text := range []color.RGBA{colors.ink, colors.quiet, colors.danger, colors.success, accent} {
				pairs = append(pairs, [2]color.RGBA{text, colors.ground}, [2]color.RGBA{text, colors.panel}, [2]color.RGBA{text, colors.raised})
			}
			for _, pair := range pairs {
				if ratio := contrast(pair[0], pair[1]); ratio < 4.5 {
					t.Errorf("%x on %x has a contrast of %.2f", pair[0], pair[1], ratio)
				}
			}
		}
	}
}
