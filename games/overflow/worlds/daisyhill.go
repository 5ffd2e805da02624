package worlds

import "gridcade/games/overflow/terrain"

// daisyhill is a round lawn with one great daisy, made for a first game. It is small
// and dry, and nothing stands higher than the flower's heart, where the snake starts.
func daisyhill(s sketch) {
	s.round(7, -2, -2, earth)
	s.round(7, -1, -1, grass)
	s.round(6, 0, 0, meadow)
	s.square(1, 0, 0, gold)
	for range 4 {
		s.box(at(2, 0, 0), at(5, 0, 0), snow)
		s.box(at(3, -1, 0), at(4, 1, 0), snow)
		s.set(at(2, 2, 0), snow)
		s.box(at(3, 3, 0), at(4, 4, 0), snow)
		s.set(at(7, 2, 0), blossom)
		s.set(at(2, 7, 0), russet)
		s = s.turned()
	}
	below := s.facing(terrain.Down).from(0, 0, 3)
	below.round(6, 0, 0, earth)
	below.round(5, 1, 1, rock)
	below.round(1, 1, 1, crystal)
}
