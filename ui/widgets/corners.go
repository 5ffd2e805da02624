package widgets

import (
	"image"
	"image/color"
	"math"

	"gridcade/ui/look"
)

// RoundCorners makes the corners of a freshly painted image transparent, outside
// a radius in pixels.
func RoundCorners(frame *image.RGBA, radius float32) { paintCorners(frame, int(radius), color.RGBA{}) }

func paintCorners(frame *image.RGBA, radius int, outside color.RGBA) {
	width, height := frame.Rect.Dx(), frame.Rect.Dy()
	r := min(radius, width/2, height/2)
	for y := range r {
		for x := range r {
			distance := math.Hypot(float64(r-x)-0.5, float64(r-y)-0.5)
			cover := min(max(float64(r)-distance+0.5, 0), 1)
			for _, at := range [...]image.Point{{x, y}, {width - 1 - x, y}, {x, height - 1 - y}, {width - 1 - x, height - 1 - y}} {
				at = at.Add(frame.Rect.Min)
				frame.SetRGBA(at.X, at.Y, look.Mix(outside, frame.RGBAAt(at.X, at.Y), cover))
			}
		}
	}
}
