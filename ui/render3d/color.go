package render3d

// Color has channels from 0 to 1, already multiplied by its opacity A.
type Color struct{ R, G, B, A float64 }

// Hex returns the opaque colour 0xRRGGBB.
func Hex(rgb uint32) Color {
	return Color{float64(rgb>>16&0xff) / 255, float64(rgb>>8&0xff) / 255, float64(rgb&0xff) / 255, 1}
}

// Mix returns the colour that lies the fraction t of the way from c to d.
func (c Color) Mix(d Color, t float64) Color {
	return Color{c.R + (d.R-c.R)*t, c.G + (d.G-c.G)*t, c.B + (d.B-c.B)*t, c.A + (d.A-c.A)*t}
}

// Lit returns c as it looks in a coloured light.
func (c Color) Lit(light Color) Color { return Color{c.R * light.R, c.G * light.G, c.B * light.B, c.A} }

// Shaded returns c with its brightness multiplied by s.
func (c Color) Shaded(s float64) Color { return Color{c.R * s, c.G * s, c.B * s, c.A} }

// Faded returns c with its opacity multiplied by s.
func (c Color) Faded(s float64) Color { return Color{c.R * s, c.G * s, c.B * s, c.A * s} }

// pixel is a colour as an image.RGBA holds it on a little-endian processor:
// red in the lowest byte, opacity in the highest.
type pixel uint32

func (c Color) pixel() pixel {
	// No channel may exceed the opacity, or blending would overflow.
	a := min(max(int(c.A*255+0.5), 0), 255)
	channel := func(v float64) pixel { return pixel(min(max(int(v*255+0.5), 0), a)) }
	return channel(c.R) | channel(c.G)<<8 | channel(c.B)<<16 | pixel(a)<<24
}

// resembles reports whether a step from p to q is too small to look jagged.
func (p pixel) resembles(q pixel) bool {
	const slight = 6
	for ; p != q; p, q = p>>8, q>>8 {
		if step := int(p&0xff) - int(q&0xff); max(step, -step) > slight {
			return false
		}
	}
	return true
}

// widePixel is a pixel with 16 bits for each channel, so that one multiplication
// weighs all four. Weights are out of 256.
type widePixel uint64

const lowBytes = 0x00ff00ff00ff00ff

func (p pixel) widen() widePixel { return (widePixel(p) | widePixel(p)<<24) & lowBytes }

// narrow divides each channel by 256.
func (w widePixel) narrow() pixel {
	w = w >> 8 & lowBytes
	return pixel(w | w>>24)
}

func (p pixel) mix(q pixel, weight widePixel) pixel {
	return (p.widen()*(256-weight) + q.widen()*weight).narrow()
}

// over lays p on an opaque pixel.
func (p pixel) over(below pixel) pixel { return p + (below.widen() * widePixel(256-p>>24)).narrow() }
