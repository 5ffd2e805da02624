// Package tetris shows Tetris: its menu, its solo game, its matches and its page of settings.
package tetris

import (
	"image"

	"gridcade/games"
	"gridcade/games/tetris"
	"gridcade/storage"
	"gridcade/ui"
	"gridcade/ui/internal/input"
	"gridcade/ui/internal/screen"
	"gridcade/ui/internal/solo"
	"gridcade/ui/look"
	"gridcade/ui/tetris/internal/blocks"
)

type loop = solo.Loop[tetris.Options, *tetris.Game]

// Game describes Tetris to the arcade.
func Game() ui.Game {
	game := screen.Game{
		ID:         tetris.Rules.ID,
		Title:      "Tetris",
		Blurb:      "Fit the falling pieces: Classic, Marathon, Sprint, Ultra or Dig",
		Accent:     look.Violet,
		Picture:    func(dst *image.RGBA) { blocks.PaintPoster(dst, blocks.ThemeStyle(false)) },
		Home:       newMenu,
		Rules:      rules,
		Hints:      helpHints,
		Controls:   input.Tetris,
		Settings:   newSettingsPage,
		TableTitle: tableTitle,
		Columns:    columns,
		Replays:    soloGame(),
		Matches:    matches(),
	}
	for _, c := range contests() {
		game.Tables = append(game.Tables, c.table)
	}
	return ui.NewGame(game)
}

func soloGame() solo.Game[tetris.Options, *tetris.Game] {
	return solo.Game[tetris.Options, *tetris.Game]{
		Rules:    tetris.Rules,
		Clone:    (*tetris.Game).Clone,
		Table:    table,
		Result:   result,
		Handling: withOwnHandling,
		Screen:   newPlayScreen,
		Viewer: func(s screen.Services, options tetris.Options) solo.View[*tetris.Game] {
			return newView(options, s.Prefs, s.Clock, s.Speaker)
		},
	}
}

func result(l *loop) storage.Result {
	game := l.Engine()
	ranked := game.Score() > 0
	if game.Mode().Features().Race {
		ranked = game.Status() == games.Won
	}
	return storage.Result{Name: lastInitials(l.Prefs), Level: game.Level(), Ranked: ranked}
}
