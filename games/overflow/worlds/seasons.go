package worlds

import "gridcade/games/overflow/terrain"

const planetRadius = 8

// seasons is a square planet with a climate on each side, and a shaft right
// through it from summer to winter.
func seasons(s sketch) {
	s.square(planetRadius-1, 1-planetRadius, planetRadius-1, earth)
	sides := [terrain.Dirs]struct {
		ground   paint
		decorate func(sketch)
	}{
		terrain.Up:    {lawn, spring},
		terrain.South: {sand, summer},
		terrain.East:  {moss, autumn},
		terrain.North: {snow, winter},
		terrain.West:  {sand, ocean},
		terrain.Down:  {basalt, volcano},
	}
	for up, side := range sides {
		surface := s.facing(terrain.Dir(up)).from(0, 0, planetRadius)
		surface.square(planetRadius-1, 0, 0, side.ground)
		side.decorate(surface)
	}
	shaft := s.facing(terrain.North)
	shaft.round(4, 1-planetRadius, planetRadius-1, amethyst)
	shaft.round(3, -planetRadius, planetRadius, air)
}

func spring(s sketch) {
	s.from(3, -3, 0).lake(3)
	s.on(-4, -3).oak(blossom)
	s.on(5, 5).tree(blossom)
	s.on(-2, 4).cottage(redTile)
}

func summer(s sketch) {
	s.round(4, 0, 0, clay)
	s.from(-5, -5, 1).pyramid(1, 1, 2, ochre, gold)
	s.on(5, 5).palm(3)
	s.on(5, -5).cactus()
}

func autumn(s sketch) {
	for x, y := range columns(planetRadius - 1) {
		if noise(x, y, 3) > unitsPerBlock/4 {
			s.pave(x, y, amber)
		}
	}
	s.on(-4, 3).oak(russet)
	s.on(4, 4).tree(russet)
	s.on(2, -4).oak(amber)
	s.on(-5, -4).square(0, 0, 0, ember)
}

func winter(s sketch) {
	s.round(4, 0, 0, ice)
	s.on(-5, 5).pine(snow)
	s.on(5, -5).pine(snow)
	s.on(5, 5).cluster(3, ice)
	s.from(-5, -5, 1).pyramid(1, 1, 1, snow)
}

func ocean(s sketch) {
	s.square(planetRadius-2, -1, 0, water)
	s.square(planetRadius-2, -2, -2, sand)
	islet := s.from(1, -1, 0)
	islet.round(3, -1, -1, sand)
	islet.round(2, 0, 0, sand)
	islet.from(0, 0, 1).palm(3)
	s.set(at(-4, 4, -1), blossom)
	s.set(at(-3, 4, -1), ember)
}

func volcano(s sketch) {
	for step, radius := range []int{6, 4, 3} {
		s.round(radius, 2*step, 2*step+1, basalt)
	}
	s.round(2, 5, 5, air)
	s.round(2, 4, 4, ember)
	for range 2 {
		for x := 3; x < planetRadius; x++ {
			s.on(x, 0).square(0, -2, -1, ember)
		}
		s = s.turned().turned()
	}
}
