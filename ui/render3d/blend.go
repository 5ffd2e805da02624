package render3d

// blend lays a see-through polygon over whatever is behind it.
func (b *band) blend(_ int, p *polygon) { b.overlay(p, false) }

// haunt lays a see-through polygon over the parts of the mesh that hide it.
func (b *band) haunt(_ int, p *polygon) { b.overlay(p, true) }

func (b *band) overlay(p *polygon, ghost bool) {
	top, bottom := b.trace(p)
	corner, across, down := p.claims(int(p.left), top)
	for y := top; y < bottom; y, corner = y+1, corner+down {
		left, right := b.span(y)
		mine, start := corner+across*claim(left-int(p.left)), (y-b.top)*b.width
		claims := b.claims[b.outStart+start:]
		for x := left; x < right; x, mine = x+1, mine+across {
			first := x
			for x < right && b.shows(mine, claims[x], ghost) {
				x, mine = x+1, mine+across
			}
			if first < x {
				b.lay(p, b.out[start+first:start+x], first, y)
			}
		}
	}
}

func (b *band) shows(mine, theirs claim, ghost bool) bool {
	if ghost {
		return mine < theirs && theirs.number() < b.meshEnd
	}
	return mine > theirs
}

func (b *band) lay(p *polygon, dst []pixel, x, y int) {
	// The solid colours have been copied out by now, so their space is free.
	colours := b.colours[:len(dst)]
	p.shade(colours, x, y)
	for i, colour := range colours {
		dst[i] = colour.over(dst[i])
	}
}
