// Package stencil draws smooth little shapes, such as the players' marks, into images.
package stencil

import (
	"image"
	"image/color"
	"math"
)

// Shape returns a point's distance from an outline, negative inside it. The
// cell runs from -0.5 to 0.5 both ways.
type Shape func(x, y float64) float64

// Stencil lists the pixels that a shape covers, so that drawing a thin ring
// costs only the ring's pixels.
type Stencil []Dot

// Dot is one pixel of a stencil.
type Dot struct {
	X, Y  int16
	cover uint8
}

// New makes the stencil of a shape, for a cell of side pixels.
func New(side int, s Shape) Stencil {
	var dots Stencil
	pixels := float64(side)
	for y := range side {
		for x := 0; x < side; x++ {
			distance := s((float64(x)+0.5)/pixels-0.5, (float64(y)+0.5)/pixels-0.5) * pixels
			if distance < 0.5 {
				dots = append(dots, Dot{int16(x), int16(y), uint8(255 * min(0.5-distance, 1))})
			} else {
				x += int(distance - 0.5) // no pixel that near can be covered
			}
		}
	}
	return dots
}

// Paint colours the stencil's pixels, with an opacity from 0 to 1.
func (s Stencil) Paint(cell *image.RGBA, c color.RGBA, opacity float64) {
	strength := int(opacity * 256)
	for _, d := range s {
		pixel := cell.Pix[int(d.Y)*cell.Stride+4*int(d.X):][:4]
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

// Disc is a filled circle.
func Disc(radius float64) Shape {
	return func(x, y float64) float64 { return length(x, y) - radius }
}

// RoundedBox is a filled rectangle with round corners.
func RoundedBox(halfWidth, halfHeight, radius float64) Shape {
	return func(x, y float64) float64 {
		x, y = math.Abs(x)-halfWidth+radius, math.Abs(y)-halfHeight+radius
		return length(max(x, 0), max(y, 0)) - radius + min(max(x, y), 0)
	}
}

// Rim is the band of a width just inside the shape's outline.
func (s Shape) Rim(width float64) Shape {
	return func(x, y float64) float64 { return math.Abs(s(x, y)+width/2) - width/2 }
}

// Moved shifts the shape.
func (s Shape) Moved(right, down float64) Shape {
	return func(x, y float64) float64 { return s(x-right, y-down) }
}

// Scaled resizes the shape about the middle.
func (s Shape) Scaled(factor float64) Shape {
	return func(x, y float64) float64 { return s(x/factor, y/factor) * factor }
}

// Tilted turns the shape by an eighth of a turn.
func (s Shape) Tilted() Shape {
	return func(x, y float64) float64 { return s((x+y)/math.Sqrt2, (y-x)/math.Sqrt2) }
}

// Within keeps the part that is inside another shape.
func (s Shape) Within(other Shape) Shape {
	return func(x, y float64) float64 { return max(s(x, y), other(x, y)) }
}
