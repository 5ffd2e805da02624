package render3d

import "math/bits"

// MaxDetail is the finest level of a texture: 64 cells a side.
const MaxDetail = 6

// Texture is a square picture, with ever coarser copies for drawing it at a
// distance. It never changes.
type Texture struct {
	texels []pixel // every level, coarsest first
	detail int     // the finest level
}

// level is a picture of 2^n cells a side. Its texels are at the cells'
// corners, so that neighbouring faces can agree along their common edge.
type level struct {
	texels []pixel
	side   int // in texels
}

// levelStart is where each level begins: the sum of (2^n+1)² before it.
var levelStart = [MaxDetail + 2]int{0, 4, 13, 38, 119, 408, 1497, 5722}

// NewTexture paints a texture of 2^detail cells a side, for u and v from 0 to 1.
func NewTexture(detail int, paint func(u, v float64) Color) *Texture {
	t := &Texture{texels: make([]pixel, levelStart[detail+1]), detail: detail}
	t.level(detail).paint(paint)
	for n := detail; n > 0; n-- {
		t.level(n - 1).shrink(t.level(n))
	}
	return t
}

func (t *Texture) level(n int) level { return level{t.texels[levelStart[n]:], 1<<n + 1} }

// levelFor returns the finest level that will not shimmer on a face that is so
// many pixels across.
func (t *Texture) levelFor(pixels float64) int {
	const cellsPerPixel = 1.3
	return min(bits.Len(uint(pixels*cellsPerPixel/2)), t.detail)
}

func (l level) paint(paint func(u, v float64) Color) {
	cell := 1 / float64(l.side-1)
	for y := range l.side {
		for x := range l.side {
			l.texels[y*l.side+x] = paint(float64(x)*cell, float64(y)*cell).pixel()
		}
	}
}

// shrink fills l with a blurred copy of the next finer level, mirrored at its edges.
func (l level) shrink(fine level) {
	around := func(i int) (before, after int) { return max(i-1, 1-i), min(i+1, 2*fine.side-3-i) }
	for y := range l.side {
		above, below := around(2 * y)
		for x := range l.side {
			left, right := around(2 * x)
			blur := func(y int) wide {
				row := fine.texels[y*fine.side:]
				return row[left].widen() + 2*row[2*x].widen() + row[right].widen()
			}
			const half = 0x0080008000800080
			l.texels[y*l.side+x] = ((blur(above)+2*blur(2*y)+blur(below))*16 + half).narrow()
		}
	}
}

// spot is a place in a level, or a step across one, counted in 65536ths of a
// cell: v in the high half and u in the low, so that one addition moves both.
type spot int64

const spotScale = 1 << 16

func newSpot(u, v int64) spot { return spot(v<<32 + u) }

// clamp converts a count of 65536ths to one that lies within the level.
func (l level) clamp(c float64) int64 { return min(max(int64(c), 0), int64(l.side-1)*spotScale-1) }

// stretch fills dst with samples along a line, each blended from four texels.
// This is the innermost loop of a frame.
func (l level) stretch(dst []pixel, at, step spot) {
	for x := range dst {
		i := int(at>>48)*l.side + int(uint32(at)>>16)
		upper, lower := l.pair(i), l.pair(i+l.side)
		down, across := uint64(uint8(at>>40)), uint64(uint8(at>>8))

		// Blend the rows: red and blue of both columns at once, then green and opacity.
		redBlue := (upper&lowBytes*(256-down) + lower&lowBytes*down) >> 8 & lowBytes
		greenAlpha := (upper>>8&lowBytes*(256-down) + lower>>8&lowBytes*down) >> 8 & lowBytes

		// The product's high half is the weighted sum of the two columns.
		weights := (256-across)<<32 | across
		dst[x] = pixel(redBlue*weights>>40)&0x00ff00ff | pixel(greenAlpha*weights>>32)&0xff00ff00
		at += step
	}
}

// pair returns a texel and its right-hand neighbour.
func (l level) pair(i int) uint64 { return uint64(l.texels[i]) | uint64(l.texels[i+1])<<32 }
