package render3d

// bandRows is the height of the strips in which a picture is drawn: small
// enough for one to stay in a core's cache.
const bandRows = 32

// claim is an entry of the depth buffer: nearness in the high bits, and the
// polygon's number in the low. The nearest polygon has the greatest claim, and
// zero is the sky.
type claim int64

const (
	numberBits = 24
	depthScale = Near * (1 << 37)
)

func (c claim) number() int { return int(c & (1<<numberBits - 1)) }

// claims returns p's claim to the pixel at x, y, without its number, and the
// steps from there to the next column and the next row.
func (p *polygon) claims(x, y int) (first, across, down claim) {
	fix := func(nearness float64) claim { return claim(nearness*depthScale) << numberBits }
	return fix(p.nearness.at(x, y)), fix(p.nearness.X), fix(p.nearness.Y)
}

// band is one worker's space for drawing a strip. It first settles which
// polygon has each pixel, so that no pixel is textured twice.
type band struct {
	*frame
	top, bottom int // with a row to spare each side of out, for smoothing edges
	claims      []claim
	colours     []pixel
	out         []pixel // the strip's rows of the picture
	outStart    int     // where out begins in colours

	spans   [2][bandRows + 2]int // where a polygon begins and ends in each row
	staked  box                  // around all claims
	shown   []bool               // by polygon number: it has a pixel here
	fetched pixel
	backing skyStrip
}

// fit makes room for the strips of a frame.
func (b *band) fit(f *frame) {
	b.frame = f
	b.claims = resized(b.claims, (bandRows+2)*f.width)
	b.colours = resized(b.colours, (bandRows+2)*f.width)
	b.shown = resized(b.shown, cap(f.polygons))
	b.backing.reset(f.width)
}

func (b *band) draw(strip int) {
	top, bottom := strip*bandRows, min((strip+1)*bandRows, b.height)
	b.top, b.bottom = max(top-1, 0), min(bottom+1, b.height)
	b.out, b.outStart = b.pixels[top*b.width:bottom*b.width], (top-b.top)*b.width

	clear(b.claims)
	b.staked = emptyBox
	b.each(solid, b.stake)
	for y := b.top; y < b.bottom; y++ {
		b.shadeRow(y)
	}
	copy(b.out, b.colours[b.outStart:])
	b.each(solid, b.smooth)

	b.top, b.bottom = top, bottom
	b.each(seeThrough, b.blend)
	b.each(ghostly, b.haunt)
}

// each visits the polygons of a layer that reach into the strip.
func (b *band) each(l layer, visit func(number int, p *polygon)) {
	top, bottom := int32(b.top), int32(b.bottom)
	for i := range b.batches[l] {
		batch := &b.batches[l][i]
		if batch.bottom <= top || batch.top >= bottom {
			continue
		}
		for number := batch.first; number < batch.end; number++ {
			if p := &b.polygons[number]; p.bottom > top && p.top < bottom {
				visit(number, p)
			}
		}
	}
}

// trace finds p's span in each row of the strip, and returns the rows that have one.
func (b *band) trace(p *polygon) (top, bottom int) {
	from := p.corners[p.count-1]
	for _, to := range p.corners[:p.count] {
		// Both polygons along an edge follow it downwards by the very same
		// sums, so each pixel goes to just one of them and no crack opens.
		upper, lower, ends := from, to, &b.spans[0]
		if from.y > to.y {
			upper, lower, ends = to, from, &b.spans[1]
		}
		from = to
		first, end := max(int(firstPixel(upper.y)), b.top), min(int(firstPixel(lower.y)), b.bottom)
		if first >= end {
			continue
		}
		x, step := slide(upper, lower, first)
		rows := ends[first-b.top : end-b.top]
		for i := range rows {
			rows[i] = int(x>>slideBits) + 1
			x += step
		}
	}
	return max(int(p.top), b.top), min(int(p.bottom), b.bottom)
}

const slideBits = 24

// slide returns where an edge crosses a row, and how far that moves from row to
// row, in pixels with slideBits of fraction.
func slide(upper, lower point, row int) (x, step int64) {
	step = int64(float64(lower.x-upper.x) * (1 << slideBits) / float64(lower.y-upper.y))
	// The last bit off gives a pixel that is right on the edge to the polygon on its right.
	return (int64(upper.x)<<slideBits+step*(int64(row)*subpixels-int64(upper.y)))>>8 - 1, step
}

// span returns the columns that the polygon last traced covers in a row.
func (b *band) span(y int) (left, right int) {
	return max(b.spans[0][y-b.top], 0), min(b.spans[1][y-b.top], b.width)
}

// stake enters a solid polygon in the depth buffer.
func (b *band) stake(number int, p *polygon) {
	b.staked = b.staked.union(p.box)
	top, bottom := b.trace(p)
	corner, across, down := p.claims(int(p.left), top)
	origin := corner - across*claim(p.left) | claim(number)
	for y := top; y < bottom; y, origin = y+1, origin+down {
		if left, right := b.span(y); left < right {
			raise(b.claims[(y-b.top)*b.width:][left:right], origin+across*claim(left), across)
		}
	}
}

func raise(row []claim, mine, step claim) {
	for x, theirs := range row {
		row[x] = max(mine, theirs)
		mine += step
	}
}

// shadeRow colours each run of pixels that one polygon, or the sky, has won.
func (b *band) shadeRow(y int) {
	claims := b.claims[(y-b.top)*b.width:][:b.width]
	colours := b.colours[(y-b.top)*b.width:][:b.width]
	for x := 0; x < len(claims); {
		number, end := claims[x].number(), len(claims)
		if x <= int(b.staked.right) { // else the rest is sky
			end = runEnd(claims, min(max(x, int(b.staked.left)-1), end-1))
		}
		if number == 0 {
			b.backing.reach(y, b.sky, &b.lens)
			b.backing.shade(colours[x:end], x, y)
		} else {
			p := &b.polygons[number]
			if !b.shown[number] {
				b.shown[number] = true
				b.fetched += p.texture.fetch()
			}
			p.shade(colours[x:end], x, y)
		}
		x = end
	}
}

// runEnd returns where the claims stop having the number of the one at x.
func runEnd(claims []claim, x int) int {
	number := claims[x].number()
	for i, c := range claims[x:] {
		if c.number() != number {
			return x + i
		}
	}
	return len(claims)
}
