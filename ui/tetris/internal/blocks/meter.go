package blocks

import (
	"image"

	"gridcade/ui/look"
)

var (
	ripeRow = look.RGB(0xFF3347)
	newRow  = look.RGB(0xF5A524)
)

// Meter is the rows of garbage that wait beside a well. Equal meters paint equal pictures.
type Meter struct {
	// Ripe is how many of the Waiting rows are ready to rise.
	Waiting, Ripe int
	// Cancelled rows lie on top of those, and are left with a Glow from 1 down to 0.
	Cancelled int
	Glow      float64
}

// Paint fills dst with the meter, in segments as high as the well's rows.
func (m Meter) Paint(dst *image.RGBA, style Style) {
	track := look.Mix(style.Well, style.Rim, 0.35)
	fill(dst, dst.Rect, track)
	cell := dst.Rect.Dy() / maxRows
	for row := range min(m.Waiting+m.Cancelled, maxRows) {
		c := ripeRow
		if row >= m.Waiting {
			c = look.Mix(track, style.Light, m.Glow)
		} else if row >= m.Ripe {
			c = look.Mix(track, newRow, 0.55)
		}
		bottom := dst.Rect.Dy() - row*cell
		fill(dst, image.Rect(0, bottom-cell+hairline(cell), dst.Rect.Dx(), bottom), c)
	}
}
