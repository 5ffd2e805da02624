package worlds

// Distances are measured in units smaller than a block, so that slopes and shores
// come out smooth in integers.
const unitsPerBlock = 16

// distance returns the length of x, y in units.
func distance(x, y int) int {
	square, root := (x*x+y*y)*unitsPerBlock*unitsPerBlock, 0
	for bit := 1 << 12; bit > 0; bit >>= 1 {
		if next := root + bit; next*next <= square {
			root = next
		}
	}
	return root
}

// noise returns a rolling value of up to unitsPerBlock either way, whose hills are
// about span blocks wide.
func noise(x, y, span int) int {
	x, y = x+sketchRadius, y+sketchRadius
	corner := func(dx, dy int) int {
		hash := uint32(x/span+dx)*0x9e3779b1 ^ uint32(y/span+dy)*0x85ebca6b ^ uint32(span)*0x27d4eb2f
		hash = (hash ^ hash>>15) * 0x2c1b3c6d
		return int(hash>>16)%(2*unitsPerBlock+1) - unitsPerBlock
	}
	blend := func(a, b, along int) int { return a*(span-along%span) + b*(along%span) }
	return blend(blend(corner(0, 0), corner(1, 0), x), blend(corner(0, 1), corner(1, 1), x), y) / (span * span)
}

// inland returns how far x, y lies inside a ragged coast, in units.
func inland(x, y, radius int) int {
	return radius*unitsPerBlock - distance(x, y) + noise(x, y, 5)
}

// island draws a floating island whose top is level with z = 0, and whose
// underside narrows in ledges through the strata, a ledge for each.
func (s sketch) island(radius int, strata ...paint) {
	const ledge = 2
	for x, y := range columns(radius + 1) {
		inside := inland(x, y, radius)
		if inside < 0 {
			continue
		}
		for i, stratum := range strata {
			crags := noise(x, y, 4)*radius/6 + noise(x+7*i, y, 3)/2
			if i > 0 && inside+crags < (i*i+2*i)*radius*unitsPerBlock/((len(strata)+2)*len(strata)) {
				break
			}
			s.box(at(x, y, -(i+1)*ledge), at(x, y, -i*ledge), stratum)
		}
		s.set(at(x, y, 0), turf(x, y))
	}
}

// turf returns grass, in patches of two shades.
func turf(x, y int) paint {
	if noise(x, y, 3) > 2 {
		return meadow
	}
	return grass
}

// flood sinks the ground at x, y, if there is any, under water on a bed of sand.
func (s sketch) flood(x, y, depth int) {
	if s.get(at(x, y, 0)) != air {
		s.box(at(x, y, 1-depth), at(x, y, 0), water)
		s.set(at(x, y, -depth), sand)
	}
}

// pave changes the dry ground at x, y, if there is any.
func (s sketch) pave(x, y int, with paint) {
	if s.get(at(x, y, 0)) > water {
		s.set(at(x, y, 0), with)
	}
}

// lake digs a round lake with a beach at the origin.
func (s sketch) lake(radius int) {
	for x, y := range columns(radius + 2) {
		switch inside := radius*unitsPerBlock - distance(x, y) + noise(x, y, 3)/2; {
		case inside > 2*unitsPerBlock:
			s.flood(x, y, 2)
		case inside > 0:
			s.flood(x, y, 1)
		case inside > -unitsPerBlock:
			s.pave(x, y, sand)
		}
	}
}

// waterfall pours the water that reaches the coast along y = 0 over the edge, to the east.
func (s sketch) waterfall(drop int) {
	x := 0
	for s.get(at(x, 0, 0)) != air {
		x++
	}
	s.box(at(x, 0, -drop), at(x, 0, 0), water)
}
