package widgets

import (
	"image"
	"math"
)

// RoundCorners makes the corners of a freshly painted image transparent, outside
// a radius in pixels.
func RoundCorners(frame *image.RGBA, radius float32) {
	width, height := frame.Rect.Dx(), frame.Rect.Dy()
	r := min(int(radius), width/2, height/2)
	for y := range r {
		for x := range r {
			distance := math.Hypot(float64(r-x)-0.5, float64(r-y)-0.5)
			cover := min(max(float64(r)-distance+0.5, 0), 1)
			for _, at := range [...]image.Point{{x, y}, {width - 1 - x, y}, {x, height - 1 - y}, {width - 1 - x, height - 1 - y}} {
				pixel := frame.Pix[frame.PixOffset(at.X, at.Y):][:4]
				for i, channel := range pixel {
					pixel[i] = uint8(float64(channel) * cover)
				}
			}
		}
	}
}
