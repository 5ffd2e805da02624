package render3d

// stripRows is the height of the strips in which a picture is drawn: small
// enough for one to stay in a core's cache.
const stripRows = 32

// depthEntry is an entry of the depth buffer: nearness (1/z) in the high bits, and
// the polygon's number in the low. So one max keeps the nearest polygon. Zero is the sky.
type depthEntry int64

const (
	numberBits = 24
	depthScale = Near * (1 << 37)
)

func (e depthEntry) number() int { return int(e & (1<<numberBits - 1)) }

// depthAt returns p's entry for the pixel at x, y, without its number, and what to
// add to it for the next column and for the next row.
func (p *polygon) depthAt(x, y int) (first, across, down depthEntry) {
	fix := func(nearness float64) depthEntry { return depthEntry(nearness*depthScale) << numberBits }
	return fix(p.nearness.at(x, y)), fix(p.nearness.X), fix(p.nearness.Y)
}

// stripDrawer holds one worker's buffers for drawing a strip. It first finds the
// nearest polygon at each pixel, so that no pixel is textured twice.
type stripDrawer struct {
	*frame
	top, bottom int // with a row to spare each side of out, for smoothing edges
	depths      []depthEntry
	colours     []pixel
	out         []pixel // the strip's rows of the picture
	outStart    int     // where out begins in colours

	spans       [2][stripRows + 2]int // where a polygon begins and ends in each row
	solidBox    box                   // around all solid polygons in the strip
	shown       []bool                // by polygon number: it has a pixel here
	prefetchSum pixel                 // never used; see level.prefetch
	background  skyCellRow
}

// resize makes room for the strips of a frame.
func (d *stripDrawer) resize(f *frame) {
	d.frame = f
	d.depths = resized(d.depths, (stripRows+2)*f.width)
	d.colours = resized(d.colours, (stripRows+2)*f.width)
	d.shown = resized(d.shown, cap(f.polygons))
	d.background.reset(f.width)
}

func (d *stripDrawer) draw(strip int) {
	top, bottom := strip*stripRows, min((strip+1)*stripRows, d.height)
	d.top, d.bottom = max(top-1, 0), min(bottom+1, d.height)
	d.out, d.outStart = d.pixels[top*d.width:bottom*d.width], (top-d.top)*d.width

	clear(d.depths)
	d.solidBox = emptyBox
	d.each(solid, d.writeDepths)
	for y := d.top; y < d.bottom; y++ {
		d.shadeRow(y)
	}
	copy(d.out, d.colours[d.outStart:])
	d.each(solid, d.smooth)

	d.top, d.bottom = top, bottom
	d.each(seeThrough, d.blend)
	d.each(ghosts, d.blendGhost)
}

// each visits the polygons of a layer that reach into the strip.
func (d *stripDrawer) each(l layer, visit func(number int, p *polygon)) {
	top, bottom := int32(d.top), int32(d.bottom)
	for i := range d.batches[l] {
		batch := &d.batches[l][i]
		if batch.bottom <= top || batch.top >= bottom {
			continue
		}
		for number := batch.first; number < batch.end; number++ {
			if p := &d.polygons[number]; p.bottom > top && p.top < bottom {
				visit(number, p)
			}
		}
	}
}

// findSpans finds p's span in each row of the strip, and returns the rows that have one.
func (d *stripDrawer) findSpans(p *polygon) (top, bottom int) {
	from := p.corners[p.count-1]
	for _, to := range p.corners[:p.count] {
		// The two polygons that share an edge both follow it from top to bottom, with
		// the same arithmetic. So each pixel goes to just one, and no crack opens.
		upper, lower, ends := from, to, &d.spans[0]
		if from.y > to.y {
			upper, lower, ends = to, from, &d.spans[1]
		}
		from = to
		first, end := max(int(firstPixel(upper.y)), d.top), min(int(firstPixel(lower.y)), d.bottom)
		if first >= end {
			continue
		}
		x, step := edgeCrossing(upper, lower, first)
		rows := ends[first-d.top : end-d.top]
		for i := range rows {
			rows[i] = int(x>>edgeBits) + 1
			x += step
		}
	}
	return max(int(p.top), d.top), min(int(p.bottom), d.bottom)
}

const edgeBits = 24

// edgeCrossing returns where an edge crosses a row, and how far that moves from row to
// row, in pixels with edgeBits of fraction.
func edgeCrossing(upper, lower point, row int) (x, step int64) {
	step = int64(float64(lower.x-upper.x) * (1 << edgeBits) / float64(lower.y-upper.y))
	// Subtracting 1 gives a pixel that is exactly on the edge to the polygon on its right.
	return (int64(upper.x)<<edgeBits+step*(int64(row)*subpixels-int64(upper.y)))>>8 - 1, step
}

// span returns the columns that the polygon last given to findSpans covers in a row.
func (d *stripDrawer) span(y int) (left, right int) {
	return max(d.spans[0][y-d.top], 0), min(d.spans[1][y-d.top], d.width)
}

// writeDepths enters a solid polygon in the depth buffer.
func (d *stripDrawer) writeDepths(number int, p *polygon) {
	d.solidBox = d.solidBox.union(p.box)
	top, bottom := d.findSpans(p)
	corner, across, down := p.depthAt(int(p.left), top)
	origin := corner - across*depthEntry(p.left) | depthEntry(number)
	for y := top; y < bottom; y, origin = y+1, origin+down {
		if left, right := d.span(y); left < right {
			keepNearest(d.depths[(y-d.top)*d.width:][left:right], origin+across*depthEntry(left), across)
		}
	}
}

func keepNearest(row []depthEntry, entry, step depthEntry) {
	for x, stored := range row {
		row[x] = max(entry, stored)
		entry += step
	}
}

// shadeRow colours each run of pixels that show the same polygon, or the sky.
func (d *stripDrawer) shadeRow(y int) {
	depths := d.depths[(y-d.top)*d.width:][:d.width]
	colours := d.colours[(y-d.top)*d.width:][:d.width]
	for x := 0; x < len(depths); {
		number, end := depths[x].number(), len(depths)
		if x <= int(d.solidBox.right) { // else the rest is sky
			end = runEnd(depths, min(max(x, int(d.solidBox.left)-1), end-1))
		}
		if number == 0 {
			d.background.moveToRow(y, d.sky, &d.lens)
			d.background.shade(colours[x:end], x, y)
		} else {
			p := &d.polygons[number]
			if !d.shown[number] {
				d.shown[number] = true
				d.prefetchSum += p.texture.prefetch()
			}
			p.shade(colours[x:end], x, y)
		}
		x = end
	}
}

// runEnd returns the first column after x that shows another polygon.
func runEnd(depths []depthEntry, x int) int {
	number := depths[x].number()
	for i, c := range depths[x:] {
		if c.number() != number {
			return x + i
		}
	}
	return len(depths)
}
