// Package worlds builds the maps that come with Snake Overflow. Replays name
// them, so a released world never changes shape, and all is done in integers.
package worlds

import (
	"sync"

	"gridcade/games/overflow/terrain"
)

type world struct {
	name  string
	build func() *terrain.Terrain
}

var all = []world{
	{"rubik", buildOnce(rubik)},
	{"daisyhill", buildOnce(daisyhill)},
	{"beacon", buildOnce(beacon)},
	{"oasis", buildOnce(oasis)},
	{"seasons", buildOnce(seasons)},
	{"citadel", buildOnce(citadel)},
	{"highlands", buildOnce(highlands)},
	{"fourcourt", buildOnce(fourcourt)},
}

// Names returns the worlds' names: the practice cube, then from small to large, and
// last the one made for matches.
func Names() []string {
	names := make([]string, len(all))
	for i, w := range all {
		names[i] = w.name
	}
	return names
}

// Build returns the world of that name, if there is one. Each is built once.
func Build(name string) (*terrain.Terrain, bool) {
	for _, w := range all {
		if w.name == name {
			return w.build(), true
		}
	}
	return nil, false
}

func buildOnce(draw func(sketch)) func() *terrain.Terrain {
	return sync.OnceValue(func() *terrain.Terrain {
		s := newSketch()
		draw(s)
		return must(terrain.New(s.grid, &palette))
	})
}

// must panics if a world breaks a limit of terrain. The tests show that none does.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func rubik(s sketch) {
	s.box(at(-10, -10, -10), at(9, 9, 9), puzzle)
}
