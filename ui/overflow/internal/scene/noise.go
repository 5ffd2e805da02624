package scene

import "math"

// chance returns a number from 0 to 1 that depends only on its arguments.
func chance(x, y, seed int) float64 {
	h := uint32(x)*0x9e3779b1 + uint32(y)*0x85ebca77 + uint32(seed)*0xc2b2ae3d + 1
	h = (h ^ h>>15) * 0x2c1b3c6d
	h = (h ^ h>>13) * 0x297a2d39
	return float64(h>>8) / (1 << 24)
}

func wrap(i, period int) int { return (i%period + period) % period }

// mottle is a smooth noise from -1 to 1, with so many blotches across and up a
// unit square, which it tiles.
func mottle(u, v float64, across, up, seed int) float64 {
	u, v = u*float64(across), v*float64(up)
	x, y := int(math.Floor(u)), int(math.Floor(v))
	row := func(y int) float64 {
		left, right := chance(wrap(x, across), wrap(y, up), seed), chance(wrap(x+1, across), wrap(y, up), seed)
		return left + (right-left)*ramp(0, 1, u-float64(x))
	}
	lower := row(y)
	return 2*(lower+(row(y+1)-lower)*ramp(0, 1, v-float64(y))) - 1
}

// pebble describes a place in a paving of irregular cells.
type pebble struct {
	offset vec     // from the cell's middle, in cells
	rim    float64 // about how far its edge is
	tone   float64 // from 0 to 1, the same all over the cell
}

// pave tiles the unit square with so many irregular cells each way.
func pave(u, v float64, cells, seed int) pebble {
	u, v = u*float64(cells), v*float64(cells)
	var p pebble
	nearest, second := 9.0, 9.0
	for i := range 9 {
		x, y := int(math.Floor(u))+i%3-1, int(math.Floor(v))+i/3-1
		roll := func(n int) float64 { return chance(wrap(x, cells), wrap(y, cells), 3*seed+n) }
		offset := vec{X: u - float64(x) - 0.1 - 0.8*roll(0), Y: v - float64(y) - 0.1 - 0.8*roll(1)}
		switch distance := offset.Len(); {
		case distance < nearest:
			nearest, second, p.offset, p.tone = distance, nearest, offset, roll(2)
		case distance < second:
			second = distance
		}
	}
	p.rim = second - nearest
	return p
}
