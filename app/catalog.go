package app

import (
	"gridcade/ui"
	"gridcade/ui/snake"
)

// catalog is the one list of games.
func catalog(dataDir string) ui.Catalog {
	return ui.Catalog{
		// tetris

		snake.Game(),

		// overflow

		// conquer
	}
}
