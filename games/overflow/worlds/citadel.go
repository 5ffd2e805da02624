package worlds

import "gridcade/games/overflow/terrain"

const (
	wallRadius = 7
	moatRadius = wallRadius + 4
)

// citadel is a castle inside a moat, on a rock that bristles with crystals.
func citadel(s sketch) {
	s.island(16, earth, rock, rock, slate, slate, basalt)
	s.moat()
	castle := s.from(0, 0, 1)
	for range 4 {
		castle.wall()
		castle.from(wallRadius, wallRadius, 0).tower()
		castle = castle.turned()
	}
	castle.from(0, 1, 0).keep()
	castle.from(0, -wallRadius, 0).gate()

	s.on(-13, 3).tree(foliage)
	s.on(6, -13).tree(blossom)
	s.on(-5, -13).tree(foliage)
	s.on(2, 13).pine(needles)
	below := s.facing(terrain.Down)
	below.on(0, 0).cluster(4, amethyst)
	below.on(7, 4).cluster(3, crystal)
	below.on(-6, 6).cluster(3, amethyst)
	below.on(-3, -8).cluster(3, crystal)
}

func (s sketch) moat() {
	for x, y := range columns(moatRadius) {
		out := max(x, -x, y, -y)
		switch {
		case out < wallRadius && y < 0 && x*x <= 1:
			s.pave(x, y, cobble)
		case out > wallRadius+1 && inland(x, y, 16) > unitsPerBlock:
			s.flood(x, y, 1)
		}
	}
	for y := -1; y <= 1; y++ {
		for x := moatRadius; x < sketchRadius; x++ {
			s.flood(x, y, 1)
		}
		s.from(moatRadius, y, 0).waterfall(9 - 2*y*y)
	}
	for y := -sketchRadius; y < -moatRadius; y++ {
		for x := -1; x <= 1; x++ {
			s.pave(x, y, cobble)
		}
	}
}

// wall draws the northern curtain wall, with its battlements.
func (s sketch) wall() {
	s.box(at(-wallRadius, wallRadius-1, 0), at(wallRadius, wallRadius, 2), masonry)
	for x := 3 - wallRadius; x < wallRadius-2; x += 2 {
		s.set(at(x, wallRadius, 3), masonry)
	}
}

func (s sketch) tower() {
	s.square(1, -1, 5, masonry)
	s.round(2, 6, 6, blueTile)
	s.square(1, 7, 8, blueTile)
	s.square(0, 9, 10, blueTile)
}

func (s sketch) keep() {
	s.square(2, 0, 9, plaster)
	s.box(at(0, -2, 0), at(0, -2, 1), planks)
	for range 4 {
		s.box(at(-1, 2, 6), at(-1, 2, 7), basalt)
		s.box(at(1, 2, 6), at(1, 2, 7), basalt)
		s = s.turned()
	}
	s.square(3, 10, 10, redTile)
	s.from(0, 0, 11).pyramid(2, 1, 2, redTile, redTile, gold)
}

// gate opens the wall to the south, and lays a drawbridge over the moat.
func (s sketch) gate() {
	s.box(at(-2, -1, 0), at(2, 1, 4), masonry)
	s.box(at(-1, -1, 0), at(1, 1, 2), air)
	for x := -2; x <= 2; x += 2 {
		s.set(at(x, -1, 5), masonry)
	}
	s.set(at(0, -1, 4), gold)
	s.box(at(-1, wallRadius-moatRadius-1, 0), at(1, -2, 0), planks)
}
