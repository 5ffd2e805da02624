//go:build !purego

package render3d

import "golang.org/x/sys/cpu"

func fastestLoops() loops {
	if cpu.X86.HasAVX2 {
		return &avx2Loops{}
	}
	return newGoLoops()
}

// avx2Loops do the arithmetic of goLoops for eight pixels at a time. They texture in
// two steps, first locating texels and then sampling them. Each step is short
// enough for the processor to have several vectors under way, and to wait for the
// memory of all at once.
type avx2Loops struct {
	fetches [2 * stretch / lanes]fetch
}

// stretch is how many pixels are located at once: few enough for their fetches to stay in the nearest cache.
const stretch = 256

// fetch is where to find the texels for a vector of pixels. Its addresses last only
// from one step to the next, while the frame keeps their memory alive.
//
//nolint:unused // only the assembly reads and writes it
type fetch struct {
	texels       [lanes]uintptr
	upper, lower [lanes]uint32 // the places there of two pairs of texels
	fractions    [lanes]uint32 // 16ths of the way between them: across, and down in the high half
	mask         [lanes]int32  // -1 for a pixel that is to be drawn
	dst          uintptr
	_            [3]uintptr // keeps the next one's vectors within cache lines
}

func (*avx2Loops) outline(p *polygon, f *figure) bool {
	return outline(p, f, Near) || f.clipped && goLoops{}.outline(p, f)
}

func (*avx2Loops) hides(s *strip, b box, nearness float32) bool {
	return allNearer(&s.depths[s.start(b.top)+int(b.left)], int(b.right-b.left), int(b.bottom-b.top), s.width, nearness)
}

func (*avx2Loops) enter(s *strip, p *polygon, number int32) bool {
	top, bottom := s.rowsOf(p)
	findSpans(s, p, top, bottom)
	return enterSpans(s, p, top, bottom, number)
}

func (*avx2Loops) fillSky(dst, upper, lower []pixel, down int) {
	fillSky(&dst[0], &upper[0], &lower[0], len(upper)-1, down)
}

func (l *avx2Loops) shade(s *strip, polygons []polygon, left, right int) {
	for y := s.top; y < s.bottom; y++ {
		start := s.start(y)
		for x := left; x < right; x += stretch {
			count := locateRow(&l.fetches[0], &polygons[0], &s.numbers[start], &s.colours[start], x, min(x+stretch, right), y)
			sample(l.fetches[:count])
		}
	}
}

func (*avx2Loops) smooth(s *strip, edges []edge) { smoothEdges(s, edges) }

func (l *avx2Loops) overlay(s *strip, p *polygon, hiddenBy int32) {
	top, bottom := s.rowsOf(p)
	findSpans(s, p, top, bottom)
	count := 0
	for y := top; y < bottom; y++ {
		for x, right := s.span(y - top); x < right; x += stretch {
			if count += locateSpan(&l.fetches[count], s, p, s.start(y), x, min(x+stretch, right), y, hiddenBy); count > stretch/lanes {
				sampleOver(l.fetches[:count])
				count = 0
			}
		}
	}
	sampleOver(l.fetches[:count])
}

// These are described where they are written, in the assembly files.

//go:noescape
func outline(p *polygon, f *figure, near float64) bool

//go:noescape
func allNearer(depths *float32, columns, rows, width int, nearness float32) bool

//go:noescape
func findSpans(s *strip, p *polygon, top, bottom int32)

//go:noescape
func enterSpans(s *strip, p *polygon, top, bottom, number int32) bool

//go:noescape
func locateRow(fetches *fetch, polygons *polygon, numbers *int32, dst *pixel, left, right int, y int32) int

//go:noescape
func locateSpan(fetches *fetch, s *strip, p *polygon, start, left, right int, y, hiddenBy int32) int

//go:noescape
func sample(fetches []fetch)

//go:noescape
func sampleOver(fetches []fetch)

//go:noescape
func fillSky(dst, upper, lower *pixel, cells, down int)

//go:noescape
func smoothEdges(s *strip, edges []edge)
