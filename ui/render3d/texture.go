package render3d

import (
	"math/bits"
	"slices"
	"unsafe"
)

// MaxDetail is the finest level of a texture: 64 cells a side.
const MaxDetail = 6

// Texture is a square picture, with ever coarser copies for drawing it at a
// distance. It never changes.
type Texture struct {
	// Each level is allocated by itself. That puts the small ones of a mesh side by
	// side in memory, where a distant view of it finds them in the cache.
	texels [MaxDetail + 1]*pixel // of each level
	detail int32                 // the finest level
	tiles  bool                  // it is opaque, and copies of it side by side show no seam
}

// level is a mipmap level, a picture of 2^n cells a side. Its texels are at the
// cells' corners, so that neighbouring faces can agree along their common edge.
type level struct {
	texels []pixel
	side   int // in texels
}

func newLevel(cells int) level { return level{make([]pixel, (cells+1)*(cells+1)), cells + 1} }

// NewTexture paints a texture of 2^detail cells a side, for u and v from 0 to 1.
func NewTexture(detail int, paint func(u, v float64) Color) *Texture {
	fine := newLevel(1 << detail)
	fine.paint(paint)
	t := &Texture{detail: int32(detail), tiles: fine.tiles()}
	t.texels[detail] = &fine.texels[0]
	for n := detail - 1; n >= 0; n-- {
		coarse := newLevel(1 << n)
		coarse.shrink(fine)
		t.texels[n], fine = &coarse.texels[0], coarse
	}
	return t
}

// levelFor returns the finest level that will not shimmer on a face that is so
// many pixels across.
func (t *Texture) levelFor(pixels float64) int32 {
	const cellsPerPixel = 1.3
	return min(int32(bits.Len(uint(pixels*cellsPerPixel/2))), t.detail)
}

func (l level) paint(paint func(u, v float64) Color) {
	cell := 1 / float64(l.side-1)
	for y := range l.side {
		for x := range l.side {
			l.texels[y*l.side+x] = paint(float64(x)*cell, float64(y)*cell).pixel()
		}
	}
}

func (l level) tiles() bool {
	last := l.side - 1
	for i := range l.side {
		if !l.texels[i].resembles(l.texels[last*l.side+i]) || !l.texels[i*l.side].resembles(l.texels[i*l.side+last]) {
			return false
		}
	}
	return !slices.ContainsFunc(l.texels, func(p pixel) bool { return p>>24 < 255 })
}

// shrink fills l with a blurred copy of the next finer level, mirrored at its edges.
func (l level) shrink(fine level) {
	around := func(i int) (before, after int) { return max(i-1, 1-i), min(i+1, 2*fine.side-3-i) }
	for y := range l.side {
		above, below := around(2 * y)
		for x := range l.side {
			left, right := around(2 * x)
			blur := func(y int) widePixel {
				row := fine.texels[y*fine.side:]
				return row[left].widen() + 2*row[2*x].widen() + row[right].widen()
			}
			const half = 0x0080008000800080
			l.texels[y*l.side+x] = ((blur(above)+2*blur(2*y)+blur(below))*16 + half).narrow()
		}
	}
}

// texCoordScale is a texture's side, in the units in which it is sampled. It
// repeats beyond that, so no sample can fall outside it.
const texCoordScale = 1 << 16

// bilinearWeights has the weights of four texels for each of 16×16 places between them.
// A left texel's weight is in the high half and a right one's in the low, so
// that the high half of the product with a pair of texels is their weighted sum.
var bilinearWeights = func() (all [256]struct{ upper, lower uint64 }) {
	for i := range all {
		down, across := uint64(i/16), uint64(i%16)
		columns := (16-across)<<32 | across
		all[i].upper, all[i].lower = columns*(16-down), columns*down
	}
	return all
}()

// texelsAround returns the two pairs of texels about a place, which is counted in
// 65536ths of a cell. It is in a frame's innermost loop, and checks no bounds.
func texelsAround(texels *pixel, side, u, v uint32) (upper, lower uint64) {
	pair := unsafe.Add(unsafe.Pointer(texels), 4*(v>>16*side+u>>16))
	return *(*uint64)(pair), *(*uint64)(unsafe.Add(pair, 4*side))
}

// bilinear blends what texelsAround has returned for the same place.
func bilinear(upper, lower uint64, u, v uint32) pixel {
	weight := &bilinearWeights[v>>8&0xf0|u>>12&0x0f]
	return pixel((upper&lowBytes*weight.upper+lower&lowBytes*weight.lower)>>40)&0x00ff00ff |
		pixel((upper>>8&lowBytes*weight.upper+lower>>8&lowBytes*weight.lower)>>32)&0xff00ff00
}
