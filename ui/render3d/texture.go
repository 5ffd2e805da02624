package render3d

import (
	"math/bits"
	"unsafe"
)

// MaxDetail is the finest level of a texture: 64 cells a side.
const MaxDetail = 6

// Texture is a square picture, with ever coarser copies for drawing it at a
// distance. It never changes.
type Texture struct {
	texels []pixel // every level, coarsest first
	detail int     // the finest level
}

// level is a mipmap level, a picture of 2^n cells a side. Its texels are at the
// cells' corners, so that neighbouring faces can agree along their common edge.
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
			blur := func(y int) widePixel {
				row := fine.texels[y*fine.side:]
				return row[left].widen() + 2*row[2*x].widen() + row[right].widen()
			}
			const half = 0x0080008000800080
			l.texels[y*l.side+x] = ((blur(above)+2*blur(2*y)+blur(below))*16 + half).narrow()
		}
	}
}

// prefetch reads through a small level, to bring it into the cache all at once.
// Otherwise sampleLine would wait for one cache line after another. The result only
// keeps the reads from being optimised away.
func (l level) prefetch() (sum pixel) {
	const largest, perCacheLine = 33, 16
	if l.side <= largest {
		for i := 0; i < l.side*l.side; i += perCacheLine {
			sum += l.texels[i]
		}
	}
	return sum
}

// texCoord is a place in a level, or a step across one, counted in 65536ths of a
// cell: v in the high half and u in the low, so that one addition moves both.
type texCoord int64

const texCoordScale = 1 << 16

func newTexCoord(u, v int64) texCoord { return texCoord(v<<32 + u) }

// clamp converts a count of 65536ths to one that lies within the level.
func (l level) clamp(c float64) int64 { return min(max(int64(c), 0), int64(l.side-1)*texCoordScale-1) }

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

// sampleLine fills dst with samples along a line, each blended from four texels.
// This is the innermost loop of a frame. It has no bounds checks, so both ends
// of the line must come from clamp.
func (l level) sampleLine(dst []pixel, at, step texCoord) {
	texels, stride := unsafe.Pointer(unsafe.SliceData(l.texels)), 4*l.side
	for x := range dst {
		pair := unsafe.Add(texels, int(at>>48)*stride+int(uint32(at)>>16)*4)
		upper, lower := *(*uint64)(pair), *(*uint64)(unsafe.Add(pair, stride))
		weight := &bilinearWeights[at>>40&0xf0|at>>12&0x0f]
		redBlue := upper&lowBytes*weight.upper + lower&lowBytes*weight.lower
		greenAlpha := upper>>8&lowBytes*weight.upper + lower>>8&lowBytes*weight.lower
		dst[x] = pixel(redBlue>>40)&0x00ff00ff | pixel(greenAlpha>>32)&0xff00ff00
		at += step
	}
}
