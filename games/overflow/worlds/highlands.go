package worlds

import "gridcade/games/overflow/terrain"

const (
	highlandsRadius = 19
	treeLine        = 2
	snowLine        = 10
)

// highlands has snowy peaks with a tunnel beneath them, and a lake whose river
// runs under two bridges and off the edge of the world.
func highlands(s sketch) {
	s.island(highlandsRadius, earth, rock, ochre, rock, slate, slate, basalt)
	s.mountains()
	s.from(-7, -7, 0).lake(5)
	s.river()
	s.from(1, riverCourse(1), 1).bridge(2, planks)
	s.from(11, riverCourse(11), 1).bridge(2, masonry)
	s.from(1, 0, 1).tunnel()
	s.on(7, -12).cottage(redTile)
	s.on(-3, -15).tree(blossom)
	s.on(15, 1).tree(foliage)
	s.on(13, -10).tree(amber)
	for _, p := range []terrain.Vec{{X: -15, Y: -3}, {X: -12, Y: 0}, {X: 14, Y: 8}, {X: -11, Y: -13}} {
		s.on(p.X, p.Y).pine(needles)
	}
	below := s.facing(terrain.Down)
	below.on(0, 0).cluster(4, crystal)
	below.on(-8, 5).cluster(3, crystal)
	below.on(6, -9).cluster(3, amethyst)
	below.on(9, 7).cluster(2, gold)
}

// mountains raises three peaks, in terraces two blocks high.
func (s sketch) mountains() {
	peaks := []terrain.Vec{{X: -4, Y: 9, Z: 17}, {X: 6, Y: 11, Z: 13}, {X: -12, Y: 6, Z: 9}}
	for x, y := range columns(highlandsRadius) {
		height := 0
		for _, peak := range peaks {
			height = max(height, peak.Z-(9*distance(x-peak.X, y-peak.Y)/5+2*noise(x, y, 3))/unitsPerBlock)
		}
		if height -= height % 2; height == 0 || inland(x, y, highlandsRadius) < 0 {
			continue
		}
		body, top := rock, rock
		switch {
		case height <= treeLine:
			body, top = earth, turf(x, y)
		case height > snowLine:
			body, top = snow, snow
		case height >= snowLine-2:
			body, top = slate, snowcap
		}
		s.box(at(x, y, 0), at(x, y, height), slate)
		s.box(at(x, y, height-1), at(x, y, height), body)
		s.set(at(x, y, height), top)
	}
}

// riverCourse returns the middle of the river at x.
func riverCourse(x int) int {
	return -6 + min(max(x-3, 0)/3, 2)
}

func (s sketch) river() {
	for across := -1; across <= 1; across++ {
		for x := -4; x < sketchRadius; x++ {
			s.flood(x, riverCourse(x)+across, 1)
		}
		s.from(0, riverCourse(sketchRadius)+across, 0).waterfall(12 - 3*across*across)
	}
}

// tunnel lays a road from the origin northwards, through whatever is in its way.
func (s sketch) tunnel() {
	road := s.from(0, 0, -1)
	for y := -sketchRadius; y < sketchRadius; y++ {
		road.pave(0, y, cobble)
		road.pave(1, y, cobble)
	}
	for _, y := range []int{3, 15} {
		s.box(at(-1, y, 0), at(2, y+1, 3), masonry)
	}
	s.box(at(0, 0, 0), at(1, sketchRadius, 2), air)
}
