package worlds

import "gridcade/games/overflow/terrain"

// fourcourt is a garden on a floating fort, made for matches. It looks the same after
// a quarter turn, so four snakes start as equals, and all on it is low, so that none
// is hidden from a camera behind it.
func fourcourt(s sketch) {
	const radius = 7
	s.square(radius, -2, -1, masonry)
	s.square(radius, 0, 0, cobble)
	for x, y := range columns(radius - 1) {
		s.pave(x, y, []paint{grass, meadow}[(x+y)&1])
	}
	s.basin()
	for range 4 {
		s.from(radius, radius, 0).bastion()
		s.box(at(4, 0, 0), at(radius, 0, 0), sand)
		s.box(at(radius, -1, -2), at(radius, 1, -1), blueTile)
		s.box(at(radius+1, 0, -6), at(radius+1, 0, -1), water)
		s.set(at(3, 3, 1), blossom)
		s = s.turned()
	}
	below := s.facing(terrain.Down).from(0, 0, 3)
	below.round(6, 0, 0, slate)
	below.round(4, 1, 1, basalt)
	below.square(1, 2, 2, amethyst)
	below.square(0, 3, 4, crystal)
}

// basin is a pool with a spout in the middle.
func (s sketch) basin() {
	s.square(3, 0, 0, plaster)
	s.round(2, -1, -1, ice)
	s.round(2, 0, 0, water)
	s.square(0, 0, 1, plaster)
	s.square(0, 2, 2, gold)
	s.square(0, 3, 3, water)
}

// bastion is a corner tower, level with the garden, with a lamp on its outer corner.
func (s sketch) bastion() {
	s.square(1, -3, -2, sandstone)
	s.square(1, -1, -1, redTile)
	s.square(1, 0, 0, plaster)
	s.set(at(1, 1, 1), gold)
	s.square(0, -4, -4, amethyst)
}
