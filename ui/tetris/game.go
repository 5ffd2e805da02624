// Package tetris shows Tetris: its menu, its solo game, its matches and its page of settings.
package tetris

import (
	"cmp"
	"image"

	"gridcade/games"
	"gridcade/games/tetris"
	"gridcade/storage"
	"gridcade/ui"
	"gridcade/ui/internal/input"
	"gridcade/ui/internal/prefs"
	"gridcade/ui/internal/screen"
	"gridcade/ui/internal/solo"
	"gridcade/ui/look"
	"gridcade/ui/tetris/internal/blocks"
	"gridcade/ui/widgets"
)

type loop = solo.Loop[tetris.Options, *tetris.Game]

// Game describes Tetris to the arcade.
func Game() ui.Game {
	game := screen.Game{
		ID:       tetris.Rules.ID,
		Title:    "Tetris",
		Blurb:    "Fit the falling pieces, in Classic or three modern modes",
		Accent:   look.Violet,
		Picture:  func(dst *image.RGBA) { blocks.PaintPoster(dst, blocks.ThemeStyle(false)) },
		Home:     newMenu,
		Rules:    rules,
		Hints:    helpHints,
		Controls: input.Tetris,
		Settings: newSettingsPage,
		Columns:  columns,
		Replays:  soloGame(),
		Matches:  matches(),
	}
	for _, mode := range modes {
		game.Tables = append(game.Tables, table(mode.Value))
	}
	game.Tables = append(game.Tables, winsTable)
	return ui.NewGame(game)
}

func soloGame() solo.Game[tetris.Options, *tetris.Game] {
	return solo.Game[tetris.Options, *tetris.Game]{
		Rules:    tetris.Rules,
		Clone:    (*tetris.Game).Clone,
		Table:    func(options tetris.Options) storage.Table { return table(options.Mode) },
		Result:   result,
		Handling: func(p *prefs.Prefs, last tetris.Options) tetris.Options { return optionsFor(p, last.Mode) },
		Screen:   newPlayScreen,
		Viewer: func(s screen.Services, options tetris.Options) solo.View[*tetris.Game] {
			return newView(options, s.Prefs, s.Clock, s.Speaker)
		},
	}
}

var initialsSetting = prefs.Setting[string]{Key: "tetris.initials"}

func lastInitials(p *prefs.Prefs) string {
	return widgets.Initials(cmp.Or(initialsSetting.Get(p), p.PlayerName()))
}

func result(l *loop) storage.Result {
	game := l.Engine()
	ranked := game.Score() > 0
	if ranksByTime(game.Mode()) {
		ranked = game.Status() == games.Won
	}
	return storage.Result{Name: lastInitials(l.Prefs), Level: game.Level(), Ranked: ranked}
}
