package render3d

// blend lays a see-through polygon over whatever is behind it.
func (d *stripDrawer) blend(_ int, p *polygon) { d.overlay(p, false) }

// blendGhost lays a see-through polygon over the parts of the mesh that hide it.
func (d *stripDrawer) blendGhost(_ int, p *polygon) { d.overlay(p, true) }

func (d *stripDrawer) overlay(p *polygon, ghost bool) {
	top, bottom := d.findSpans(p)
	corner, across, down := p.depthAt(int(p.left), top)
	for y := top; y < bottom; y, corner = y+1, corner+down {
		left, right := d.span(y)
		entry, start := corner+across*depthEntry(left-int(p.left)), (y-d.top)*d.width
		depths := d.depths[d.outStart+start:]
		for x := left; x < right; x, entry = x+1, entry+across {
			first := x
			for x < right && d.shows(entry, depths[x], ghost) {
				x, entry = x+1, entry+across
			}
			if first < x {
				d.blendRun(p, d.out[start+first:start+x], first, y)
			}
		}
	}
}

func (d *stripDrawer) shows(entry, stored depthEntry, ghost bool) bool {
	if ghost {
		return entry < stored && stored.number() < d.meshEnd
	}
	return entry > stored
}

func (d *stripDrawer) blendRun(p *polygon, dst []pixel, x, y int) {
	// The solid colours have been copied out by now, so their space is free.
	colours := d.colours[:len(dst)]
	p.shade(colours, x, y)
	for i, colour := range colours {
		dst[i] = colour.over(dst[i])
	}
}
