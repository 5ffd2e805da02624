package art

import (
	"image/color"
	"math"

	"gridcade/ui/look"
)

// The body's measures, in cells.
const (
	radius       = 0.38
	rimWidth     = 0.04
	outlineWidth = 0.085
	// period is the length of one run of the gradient.
	period = 12
)

// samplesPerPixel is how finely the skin is stored across the body, for a smooth edge.
const samplesPerPixel = 4

// skin is one period of the body laid out straight, from its spine to the edge
// of its shadow. It has a row for each pixel of length.
type skin [][]color.RGBA

func newSkin(cell int, worn *colors) skin {
	rows := make(skin, period*cell)
	pixel := 1 / float64(cell)
	for i := range rows {
		along := float64(i) * pixel
		hue := look.Mix(worn.main, worn.second, (1-math.Cos(2*math.Pi*along/period))/2)
		rows[i] = make([]color.RGBA, cell*samplesPerPixel/2)
		for j := range rows[i] {
			rows[i][j] = skinColor(worn, hue, along, float64(j)*pixel/samplesPerPixel, pixel)
		}
	}
	return rows
}

func skinColor(worn *colors, hue color.RGBA, along, across, pixel float64) color.RGBA {
	// inside is how much of a pixel lies within an edge that is this far away.
	inside := func(distance float64) float64 { return min(max(distance/pixel+0.5, 0), 1) }
	depth := across / radius

	c := look.Mix(hue, white, 0.16*max(0, 1-2*depth*depth))
	c = look.Mix(c, rim(hue), 0.3*min(1, depth*depth*depth*depth))
	c = look.Mix(c, worn.markColor, worn.markOpacity*inside(-worn.mark(across, math.Remainder(along, 1))))
	c = look.Mix(rim(hue), c, inside(radius-rimWidth-across))
	shadow := color.RGBA{A: uint8(56 * min(1, (0.5-across)/(0.5-radius)))}
	if worn.outline.A > 0 {
		shadow = look.Mix(shadow, worn.outline, inside(radius+outlineWidth-across))
	}
	return look.Mix(shadow, c, inside(radius-across))
}

// rim is the darker line around a part of that colour.
func rim(hue color.RGBA) color.RGBA { return look.Mix(hue, look.RGB(0x04261E), 0.6) }
