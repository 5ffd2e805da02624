package worlds

// Each prop stands on the origin of its sketch.

func (s sketch) tree(crown paint) {
	s.square(0, 0, 1, bark)
	s.square(1, 2, 3, crown)
	s.round(1, 4, 4, crown)
}

func (s sketch) oak(crown paint) {
	s.square(0, 0, 2, bark)
	s.round(2, 3, 4, crown)
	s.square(1, 5, 5, crown)
}

func (s sketch) pine(tip paint) {
	s.square(0, 0, 0, bark)
	s.square(1, 1, 2, needles)
	s.round(1, 3, 4, needles)
	s.square(0, 5, 5, tip)
}

func (s sketch) palm(height int) {
	s.square(0, 0, height-1, bark)
	s.square(0, height, height+1, foliage)
	for range 4 {
		s.box(at(1, 0, height), at(2, 0, height), foliage)
		s.set(at(2, 0, height-1), foliage)
		s = s.turned()
	}
}

func (s sketch) cactus() {
	s.square(0, 0, 3, needles)
	s.box(at(-1, 0, 1), at(1, 0, 1), needles)
	s.set(at(0, 0, 4), blossom)
}

// cluster is a tall crystal with smaller ones about its foot.
func (s sketch) cluster(height int, gem paint) {
	s.square(0, -2, height, gem)
	s.box(at(1, 0, -2), at(1, 0, height/2), gem)
	s.box(at(0, -1, -2), at(0, -1, height/2-1), gem)
}

// cottage has its door to the south and its ridge along y.
func (s sketch) cottage(roof paint) {
	s.box(at(-1, -2, 0), at(1, 1, 2), plaster)
	s.box(at(0, -2, 0), at(0, -2, 1), planks)
	for step := range 3 {
		s.box(at(step-2, -2, 2+step), at(step-2, 1, 2+step), roof)
		s.box(at(2-step, -2, 2+step), at(2-step, 1, 2+step), roof)
		s.box(at(step-1, -2, 2+step), at(1-step, 1, 2+step), plaster)
	}
	s.box(at(1, 1, 4), at(1, 1, 5), rock)
}

// bridge arches over a river that runs along x, to banks that are span blocks away.
func (s sketch) bridge(span int, deck paint) {
	s.box(at(0, -span-1, 0), at(1, span+1, 0), deck)
	s.box(at(0, -span, 1), at(1, span, 1), deck)
	s.box(at(0, 1-span, 0), at(1, span-1, 0), air)
}

// pyramid narrows from radius to nothing in steps of the given rise, in bands of paint.
func (s sketch) pyramid(radius, tread, rise int, bands ...paint) {
	for step := 0; step*tread <= radius; step++ {
		s.square(radius-step*tread, step*rise, (step+1)*rise-1, bands[min(step, len(bands)-1)])
	}
}
