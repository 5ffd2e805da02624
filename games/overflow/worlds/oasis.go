package worlds

import "gridcade/games/overflow/terrain"

// oasis is a temple by a pool in the desert, with its mirror image hanging beneath.
func oasis(s sketch) {
	s.square(11, -1, 0, sand)
	s.square(11, -2, -2, clay)
	s.facing(terrain.Down).from(0, 0, 3).pyramid(9, 2, 2, ochre, clay, ochre, clay, gold)
	s.from(-4, 4, 1).temple()
	for x, y := range columns(11) {
		if distance(x-5, y+6)+noise(x, y, 3) < 7*unitsPerBlock {
			s.pave(x, y, meadow)
		}
	}
	s.from(5, -6, 0).lake(4)
	s.from(8, 7, 1).round(3, 0, 0, sand)
	s.on(-9, -8).cactus()
	s.on(6, 0).palm(4)
	s.on(9, -9).palm(5)
	s.on(8, 7).cactus()
	for y := -11; y < -2; y++ {
		s.pave(-4, y, ochre)
	}
	for _, x := range []int{-7, -1} {
		obelisk := s.on(x, -5)
		obelisk.square(0, 0, 2, plaster)
		obelisk.square(0, 3, 3, gold)
	}
}

// temple is a stepped pyramid with a passage through its foot and a shrine on top.
func (s sketch) temple() {
	s.pyramid(6, 2, 3, sandstone, sandstone, sandstone, air)
	for step := range 3 {
		s.square(6-2*step, 3*step+1, 3*step+1, blueTile)
	}
	for _, y := range []int{-6, 6} {
		s.box(at(-2, y, 0), at(2, y, 3), plaster)
		s.set(at(0, y, 3), gold)
	}
	s.box(at(-1, -6, 0), at(1, 6, 2), air)
	s.square(1, 9, 9, gold)
	s.square(0, 10, 10, gold)
}
