package render3d

import "unsafe"

const (
	// stripRows is the height of the strips in which a picture is drawn: small
	// enough for one to stay in a core's cache.
	stripRows = 32
	// lanes is how many pixels a vector holds.
	lanes = 8
	// overrun is how far past the end of a row a loop may go, in pixels.
	overrun = 4 * lanes
)

// loops are the inner loops of drawing a strip.
type loops interface {
	// outline places a figure in the picture as p, and reports whether any of it may show.
	outline(p *polygon, f *figure) bool
	// hides reports whether all that has been entered in a box, widened to whole
	// vectors, is nearer than the given nearness.
	hides(s *strip, b box, nearness float32) bool
	// enter puts a solid polygon in the depth buffer, and reports whether it won any pixel.
	enter(s *strip, p *polygon, number int32) bool
	// fillSky fills the cells between two rows of the sky's grid, so many rows below the upper.
	fillSky(dst, upper, lower []pixel, down int)
	// shade colours each pixel that a polygon has won. They all lie from left to right.
	shade(s *strip, polygons []polygon, left, right int)
	// smooth blends the pixels that edges cut, from the strip's colours into the picture.
	smooth(s *strip, edges []edge)
	// overlay lays a see-through polygon on the picture, where it is in front. If
	// hiddenBy is not 0, it does so where it is behind a polygon with a lower number.
	overlay(s *strip, p *polygon, hiddenBy int32)
}

// strip holds some rows of a picture while they are drawn.
type strip struct {
	width       int
	top, bottom int32     // with a row to spare each side of out, until edges are smoothed
	firstRow    int32     // of the buffers
	depths      []float32 // the nearness at each pixel, and 0 for the sky
	numbers     []int32   // of the polygon at each pixel
	colours     []pixel
	out         []pixel // the strip's rows of the picture
	outStart    int     // where out begins in the other buffers

	// The columns where one polygon begins and ends, for each of its rows in the strip.
	lefts, rights [stripRows + lanes]int32
}

// start returns where a row of the picture begins in the buffers.
func (s *strip) start(y int32) int { return int(y-s.firstRow) * s.width }

// rowsOf returns the rows that a polygon has in the strip.
func (s *strip) rowsOf(p *polygon) (top, bottom int32) {
	return max(p.top, s.top), min(p.bottom, s.bottom)
}

func (s *strip) meets(b *box) bool { return (s.top-b.bottom)&(b.top-s.bottom) < 0 }

// stripDrawer is one worker's means of drawing strips. It first finds the nearest
// polygon at each pixel, so that no pixel is textured twice.
type stripDrawer struct {
	strip
	projector
	reached []int32 // the numbers of one batch's polygons that are in the strip
	entered []int32 // and of all that have won a pixel
	solid   box     // around those
	edges   [128]edge
	warmed  pixel // only there so that the compiler keeps warmTexture's reads
}

// resize makes room for the strips of a frame.
func (d *stripDrawer) resize() {
	f := d.frame
	d.width = f.width
	size := (stripRows+2)*f.width + overrun
	d.depths, d.numbers, d.colours = resized(d.depths, size), resized(d.numbers, size), resized(d.colours, size)
	d.reached, d.entered = resized(d.reached, cap(f.polygons)), resized(d.entered, cap(f.polygons))
}

func (d *stripDrawer) draw(strip int) {
	f := d.frame
	top, bottom := strip*stripRows, min((strip+1)*stripRows, f.height)
	d.top, d.bottom = int32(max(top-1, 0)), int32(min(bottom+1, f.height))
	d.firstRow = d.top
	d.out, d.outStart = f.pixels[top*d.width:bottom*d.width], d.start(int32(top))

	d.enterSolids()
	for y := d.top; y < d.bottom; y++ {
		cell := int(y) / skyCell
		d.loops.fillSky(d.colours[d.start(y):], f.skyGrid.row(cell), f.skyGrid.row(cell+1), int(y)%skyCell)
	}
	d.loops.shade(&d.strip, f.polygons, int(d.solid.left), int(d.solid.right))
	copy(d.out, d.colours[d.outStart:])
	d.smooth()

	d.top, d.bottom = int32(top), int32(bottom)
	d.overlay(seeThrough, 0)
	d.overlay(ghosts, f.groundEnd)
	d.wipe()
}

// wipe leaves the depth buffer all sky, as the next strip expects it.
func (d *stripDrawer) wipe() {
	for row := 0; row < stripRows+2 && !d.solid.empty(); row++ {
		clear(d.depths[row*d.width:][d.solid.left:d.solid.right])
		clear(d.numbers[row*d.width:][d.solid.left:d.solid.right])
	}
}

func (d *stripDrawer) enterSolids() {
	f := d.frame
	d.entered, d.solid = d.entered[:0], emptyBox
	for i := range f.sightings {
		if s := &f.sightings[i]; d.meets(&s.box) && !d.hides(s.box, s.nearness) {
			b := &f.batches[ground][s.batch]
			d.project(b)
			d.enter(b)
		}
	}
	for i := range f.batches[objects] {
		d.enter(&f.batches[objects][i])
	}
}

func (d *stripDrawer) hides(b box, nearness float32) bool {
	b.top, b.bottom = max(b.top, d.top), min(b.bottom, d.bottom)
	// Most boxes that show do so in their last row, which spares reading the others.
	return d.loops.hides(&d.strip, box{b.left, b.bottom - 1, b.right, b.bottom}, nearness) && d.loops.hides(&d.strip, b, nearness)
}

func (d *stripDrawer) enter(b *batch) {
	for _, number := range d.inStrip(b) {
		if p := &d.frame.polygons[number]; d.loops.enter(&d.strip, p, number) {
			d.entered, d.solid = append(d.entered, number), d.solid.union(p.box)
			d.warmTexture(p)
		}
	}
}

func (d *stripDrawer) overlay(l layer, hiddenBy int32) {
	for i := range d.frame.batches[l] {
		for _, number := range d.inStrip(&d.frame.batches[l][i]) {
			p := &d.frame.polygons[number]
			d.warmTexture(p)
			d.loops.overlay(&d.strip, p, hiddenBy)
		}
	}
}

// warmTexture brings a large polygon's texture into the cache. Read in order, it comes
// much sooner than it would texel by texel, as the pixels need it.
func (d *stripDrawer) warmTexture(p *polygon) {
	const leastSide, texelsPerPixel, texelsInCacheLine = 32, 4, 16
	side := int(p.origin.cells) + 1
	if side < leastSide || side*side > texelsPerPixel*int(p.right-p.left)*int(p.bottom-p.top) {
		return
	}
	var sum pixel
	for texels, i := unsafe.Slice(p.texels, side*side), 0; i < len(texels); i += texelsInCacheLine {
		sum += texels[i]
	}
	d.warmed = sum
}

// inStrip returns the numbers of a batch's polygons that reach into the strip.
func (d *stripDrawer) inStrip(b *batch) []int32 {
	if !d.meets(&b.box) {
		return nil
	}
	found, polygons := 0, d.frame.polygons
	for number := b.first; number < b.end; number++ {
		// Written so, it has no branch for the processor to guess wrongly.
		d.reached[found] = number
		if d.meets(&polygons[number].box) {
			found++
		}
	}
	return d.reached[:found]
}
