package render3d

// goLoops are the loops for any processor, and say what the others must do. Each
// product is converted to float32, which keeps a compiler from fusing it with a sum.
type goLoops struct{}

func newGoLoops() loops { return goLoops{} }

func (goLoops) hides(s *strip, b box, nearness float32) bool {
	columns := (b.right - b.left + lanes - 1) &^ (lanes - 1)
	for y := b.top; y < b.bottom; y++ {
		for _, stored := range s.depths[s.start(y)+int(b.left):][:columns] {
			if stored <= nearness {
				return false
			}
		}
	}
	return true
}

// findSpans sets lefts and rights for a polygon, and returns its rows.
func (s *strip) findSpans(p *polygon) (top, bottom int32) {
	top, bottom = s.rowsOf(p)
	for i, upper := range p.corners[:p.count] {
		// The two polygons that share an edge both follow it from top to bottom, with
		// the same arithmetic. So each pixel goes to just one, and no crack opens.
		lower, ends := p.corners[i+1], &s.lefts
		if upper.y > lower.y {
			upper, lower, ends = lower, upper, &s.rights
		}
		slope := (lower.x - upper.x) / (lower.y - upper.y)
		for y, end := firstPixel(upper.y, top, bottom), firstPixel(lower.y, top, bottom); y < end; y++ {
			ends[y-top] = firstPixel(upper.x+float32(slope*(float32(y)-upper.y)), p.left, p.right)
		}
	}
	return top, bottom
}

// span returns where a polygon begins and ends in the i-th of the rows from findSpans.
func (s *strip) span(i int32) (left, right int) {
	return int(s.lefts[i]), int(max(s.lefts[i], s.rights[i]))
}

func (goLoops) enter(s *strip, p *polygon, number int32) (won bool) {
	top, bottom := s.findSpans(p)
	for y := top; y < bottom; y++ {
		left, right := s.span(y - top)
		depths := s.depths[s.start(y):][left:right]
		numbers := s.numbers[s.start(y)+left:][:len(depths)]
		x, across, origin := float32(left), p.across.nearness, p.inRow(y).nearness
		for i, stored := range depths {
			if nearness := float32(across*x) + origin; nearness > stored {
				depths[i], numbers[i], won = nearness, number, true
			}
			x++
		}
	}
	return won
}

func (goLoops) fillSky(dst, upper, lower []pixel, down int) {
	corner := func(i int) widePixel { return upper[i].mix(lower[i], widePixel(down)*(256/skyCell)).widen() }
	left := corner(0)
	for cell := range len(upper) - 1 {
		right := corner(cell + 1)
		// The sky changes so slowly that two pixels can share a colour.
		step := (right - left) * (2 * 256 / skyCell)
		colour, pixels := left*256, (*[skyCell]pixel)(dst[cell*skyCell:])
		for i := 0; i < skyCell; i += 2 {
			pixels[i], pixels[i+1] = colour.narrow(), colour.narrow()
			colour += step
		}
		left = right
	}
}

func (goLoops) shade(s *strip, polygons []polygon, left, right int) {
	for y := s.top; y < s.bottom; y++ {
		numbers, colours := s.numbers[s.start(y):][:right], s.colours[s.start(y):]
		for x := left; x < len(numbers); {
			first, number := x, numbers[x]
			for x < len(numbers) && numbers[x] == number {
				x++
			}
			if number != 0 {
				polygons[number].shade(colours[first:x], first, y)
			}
		}
	}
}

// inRow returns p's values at the start of a row.
func (p *polygon) inRow(row int32) values {
	y, d, o := float32(row), &p.down, &p.origin
	return values{float32(d.nearness*y) + o.nearness, float32(d.u*y) + o.u, float32(d.v*y) + o.v, o.cells}
}

// shade fills dst with p's colours from a pixel rightwards. It first fills it with
// their places in the texture, since two short loops are quicker than a long one.
func (p *polygon) shade(dst []pixel, column int, y int32) {
	x, across, origin := float32(column), p.across, p.inRow(y)
	for i := range dst {
		z := 1 / (float32(across.nearness*x) + origin.nearness)
		u, v := int32((float32(across.u*x)+origin.u)*z), int32((float32(across.v*x)+origin.v)*z)
		dst[i] = pixel(uint16(u)) | pixel(v)<<16
		x++
	}
	texels, cells := p.texels, uint32(origin.cells)
	for i, place := range dst {
		u, v := uint32(place&0xffff)*cells, uint32(place>>16)*cells
		upper, lower := texelsAround(texels, cells+1, u, v)
		dst[i] = bilinear(upper, lower, u, v)
	}
}

func (goLoops) smooth(s *strip, edges []edge) {
	for i := range edges {
		e := &edges[i]
		for line, x := e.first, e.crossing; line < e.end; line, x = line+e.along, x+e.step {
			before := line + int(x>>edgeBits)*e.across
			if uint64(x>>edgeBits) >= uint64(e.gaps) || s.numbers[before+e.inner] != e.number {
				continue
			}
			// The crossing is 0 at the first pixel's centre, and 128 at the second's.
			crossing := int(x>>(edgeBits-7)) & 127
			if cut := uint(before + crossing/64*e.across - s.outStart); cut < uint(len(s.out)) {
				s.out[cut] = s.colours[before].mix(s.colours[before+e.across], 2*widePixel((63-crossing)&127))
			}
		}
	}
}

func (goLoops) overlay(s *strip, p *polygon, hiddenBy int32) {
	top, bottom := s.findSpans(p)
	for y := top; y < bottom; y++ {
		start, origin := s.start(y), p.inRow(y).nearness
		shows := func(x int) bool {
			nearness := float32(p.across.nearness*float32(x)) + origin
			if hiddenBy != 0 {
				return nearness < s.depths[start+x] && s.numbers[start+x] < hiddenBy
			}
			return nearness > s.depths[start+x]
		}
		for x, right := s.span(y - top); x < right; x++ {
			first := x
			for x < right && shows(x) {
				x++
			}
			// The solid colours have been copied out by now, so their space is free.
			colours, dst := s.colours[:x-first], s.out[start-s.outStart+first:]
			p.shade(colours, first, y)
			for i, colour := range colours {
				dst[i] = colour.over(dst[i])
			}
		}
	}
}
