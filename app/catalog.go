package app

import (
	"gridcade/ui"
	"gridcade/ui/conquer"
	"gridcade/ui/overflow"
	"gridcade/ui/snake"
	"gridcade/ui/tetris"
)

// catalog is the one list of games.
func catalog(dataDir string) ui.Catalog {
	return ui.Catalog{
		tetris.Game(),

		snake.Game(),

		overflow.Game(dataDir),

		conquer.Game(),
	}
}
