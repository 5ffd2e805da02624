package render3d

// blend lays a see-through polygon over whatever is behind it.
func (b *band) blend(_ int, p *polygon) {
	b.overlay(p, func(mine, theirs claim) bool { return mine > theirs })
}

// haunt lays a see-through polygon over those of the mesh that hide it.
func (b *band) haunt(_ int, p *polygon) {
	b.overlay(p, func(mine, theirs claim) bool { return mine < theirs && theirs.number() < b.meshEnd })
}

// overlay blends each run of p's pixels that shows, given the two claims to it.
func (b *band) overlay(p *polygon, shows func(mine, theirs claim) bool) {
	for y, bottom := b.trace(p); y < bottom; y++ {
		left, right := b.span(y)
		mine, step := p.claims(left, y)
		start := (y - b.top) * b.width
		claims := b.claims[b.outStart+start:][:right]
		for x := left; x < right; x, mine = x+1, mine+step {
			first := x
			for ; x < right && shows(mine, claims[x]); x++ {
				mine += step
			}
			if first < x {
				b.lay(p, b.out[start+first:start+x], first, y)
			}
		}
	}
}

func (b *band) lay(p *polygon, dst []pixel, x, y int) {
	// The solid colours have been copied out by now, so their space is free.
	colours := b.colours[:len(dst)]
	p.shade(colours, x, y)
	for i, colour := range colours {
		dst[i] = colour.over(dst[i])
	}
}
