package tiles

import (
	"image"
	"image/color"
	"math"
)

// shape returns a point's distance from an outline, negative inside it. The
// tile's cell runs from -0.5 to 0.5 both ways.
type shape func(x, y float64) float64

// stencil lists the pixels that a shape covers, so that drawing a thin ring
// costs only the ring's pixels.
type stencil []dot

type dot struct {
	x, y  int16
	cover uint8
}

// newStencil makes the stencil of a shape, for a cell of side pixels.
func newStencil(side int, s shape) stencil {
	var dots stencil
	pixels := float64(side)
	for y := range side {
		for x := 0; x < side; x++ {
			distance := s((float64(x)+0.5)/pixels-0.5, (float64(y)+0.5)/pixels-0.5) * pixels
			if distance < 0.5 {
				dots = append(dots, dot{int16(x), int16(y), uint8(255 * min(0.5-distance, 1))})
			} else {
				x += int(distance - 0.5) // no pixel that near can be covered
			}
		}
	}
	return dots
}

// paint colours the stencil's pixels, with an opacity from 0 to 1.
func (s stencil) paint(cell *image.RGBA, c color.RGBA, opacity float64) {
	strength := int(opacity * 256)
	for _, d := range s {
		pixel := cell.Pix[int(d.y)*cell.Stride+4*int(d.x):][:4]
		share := (int(d.cover) + 1) * strength >> 8
		pixel[0], pixel[1] = blend(pixel[0], c.R, share), blend(pixel[1], c.G, share)
		pixel[2], pixel[3] = blend(pixel[2], c.B, share), blend(pixel[3], c.A, share)
	}
}

// blend goes from one level to another by a share of 256.
func blend(from, to uint8, share int) uint8 {
	return uint8(int(from) + (int(to)-int(from))*share>>8)
}

// length is math.Hypot without its slow care for overflow.
func length(x, y float64) float64 { return math.Sqrt(x*x + y*y) }

func disc(radius float64) shape {
	return func(x, y float64) float64 { return length(x, y) - radius }
}

func roundedBox(halfWidth, halfHeight, radius float64) shape {
	return func(x, y float64) float64 {
		x, y = math.Abs(x)-halfWidth+radius, math.Abs(y)-halfHeight+radius
		return length(max(x, 0), max(y, 0)) - radius + min(max(x, y), 0)
	}
}

// rim is the band of a width just inside the shape's outline.
func (s shape) rim(width float64) shape {
	return func(x, y float64) float64 { return math.Abs(s(x, y)+width/2) - width/2 }
}

func (s shape) moved(right, down float64) shape {
	return func(x, y float64) float64 { return s(x-right, y-down) }
}

func (s shape) scaled(factor float64) shape {
	return func(x, y float64) float64 { return s(x/factor, y/factor) * factor }
}

// tilted turns the shape by an eighth of a turn.
func (s shape) tilted() shape {
	return func(x, y float64) float64 { return s((x+y)/math.Sqrt2, (y-x)/math.Sqrt2) }
}

func (s shape) within(other shape) shape {
	return func(x, y float64) float64 { return max(s(x, y), other(x, y)) }
}
