package app

import (
	"gridcade/ui"
)

// catalog is the one list of games.
func catalog(dataDir string) ui.Catalog {
	return ui.Catalog{
		// tetris

		// snake

		// overflow

		// conquer
	}
}
