package worlds

import "gridcade/games/overflow/terrain"

// beacon is a lighthouse on an islet, with a cove and a jetty.
func beacon(s sketch) {
	s.island(7, earth, rock, slate, basalt)
	s.from(3, -3, 0).lake(3)
	s.from(3, -3, 0).waterfall(6)
	s.from(3, -4, 0).waterfall(4)
	s.box(at(2, -2, 0), at(2, 1, 0), planks)
	s.from(-2, 2, 1).lighthouse()
	s.on(4, 3).tree(foliage)
	s.on(-4, -3).box(at(0, 0, 0), at(1, 0, 0), foliage)
	s.on(-4, -3).square(0, 0, 0, blossom)
	s.on(-2, -5).square(0, 0, 0, rock)
	s.facing(terrain.Down).on(0, 0).cluster(2, crystal)
}

func (s sketch) lighthouse() {
	s.round(2, 0, 1, cobble)
	s.box(at(0, -2, 0), at(0, -2, 1), planks)
	for band, with := range []paint{plaster, redTile, plaster} {
		s.square(1, 2+2*band, 3+2*band, with)
	}
	s.round(2, 8, 8, basalt)
	s.round(1, 9, 10, gold)
	s.square(1, 11, 11, redTile)
	s.square(0, 12, 12, redTile)
}
