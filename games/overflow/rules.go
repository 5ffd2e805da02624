package overflow

import (
	"gridcade/games"
	"gridcade/games/overflow/library"
)

// ID names the game.
const ID games.ID = "overflow"

// Options choose the map, and how fast the snake crawls.
type Options struct {
	Map string `json:"map"`
	// MapSHA256 makes sure that a player's map is still the one that was played.
	MapSHA256 string     `json:"map_sha256,omitempty"`
	Pace      games.Pace `json:"pace,omitzero"`
}

// Rules returns the rules of the game on the maps of a library.
func Rules(maps *library.Library) games.Rules[Options, *Game] {
	return games.Rules[Options, *Game]{
		ID:       ID,
		Actions:  []string{Left: "left", Right: "right"},
		Defaults: Options{Map: "rubik"},
		New: func(seed games.Seed, options Options) (*Game, error) {
			m, err := maps.Find(options.Map, options.MapSHA256, nil)
			if err != nil {
				return nil, err
			}
			g := New(seed, m.Terrain)
			g.pace = options.Pace
			return g, nil
		},
	}
}
