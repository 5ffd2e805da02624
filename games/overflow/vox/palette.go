package vox

import (
	"image/color"

	"gridcade/games/overflow/terrain"
)

func (d *document) palette() *terrain.Palette {
	var palette terrain.Palette
	for i := 1; i < len(palette); i++ {
		material, c := terrain.Plain, defaultColor(i)
		if d.glass[i] {
			material = terrain.Water
		}
		if 4*i <= len(d.colors) {
			entry := d.colors[4*(i-1):]
			c.R, c.G, c.B = entry[0], entry[1], entry[2]
		}
		palette[i] = terrain.Painted(material, c)
	}
	return &palette
}

// defaultColor returns a colour of the palette that a file without one has:
// the web-safe cube from white down, then ramps of red, green, blue and grey.
func defaultColor(index int) color.RGBA {
	const firstRamp = 216
	if index < firstRamp {
		level := func(every int) uint8 { return uint8(0xff - 0x33*((index-1)/every%6)) }
		return color.RGBA{R: level(36), G: level(6), B: level(1), A: 0xff}
	}
	ramp := [...]uint8{0xee, 0xdd, 0xbb, 0xaa, 0x88, 0x77, 0x55, 0x44, 0x22, 0x11}
	v := ramp[(index-firstRamp)%len(ramp)]
	c := [...]color.RGBA{{R: v}, {G: v}, {B: v}, {R: v, G: v, B: v}}[(index-firstRamp)/len(ramp)]
	c.A = 0xff
	return c
}
