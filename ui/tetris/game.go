// Package tetris shows Tetris: its menu, its game and its page of settings.
package tetris

import (
	"cmp"
	"image"

	"gridcade/games"
	"gridcade/games/tetris"
	"gridcade/storage"
	"gridcade/ui"
	"gridcade/ui/look"
	"gridcade/ui/play"
	"gridcade/ui/tetris/internal/blocks"
	"gridcade/ui/widgets"
)

type loop = play.Loop[tetris.Options, *tetris.Game]

// Game describes Tetris to the arcade.
func Game() ui.Game {
	game := ui.Game{
		ID:       tetris.Rules.ID,
		Title:    "Tetris",
		Blurb:    "Fit the falling pieces, in Classic or three modern modes",
		Accent:   look.Violet,
		Picture:  func(dst *image.RGBA) { blocks.PaintPoster(dst, style(false)) },
		Home:     func(shell *ui.Shell) ui.Screen { return newMenu(shell) },
		Rules:    rules,
		Keys:     keysInForce,
		Columns:  columns,
		Replays:  solo(),
		Settings: newSettingsPage,
	}
	for _, mode := range modes {
		game.Tables = append(game.Tables, table(mode.Value))
	}
	return game
}

func solo() play.Solo[tetris.Options, *tetris.Game] {
	return play.Solo[tetris.Options, *tetris.Game]{
		Rules:  tetris.Rules,
		Table:  func(options tetris.Options) storage.Table { return table(options.Mode) },
		Result: result,
		Screen: newPlayScreen,
		Viewer: func(shell *ui.Shell, options tetris.Options) play.View[*tetris.Game] {
			return newView(shell, options.Mode, nil)
		},
	}
}

var initialsSetting = ui.Setting[string]{Key: "tetris.initials"}

func lastInitials(shell *ui.Shell) string {
	return widgets.Initials(cmp.Or(initialsSetting.Get(shell), shell.PlayerName()))
}

func result(shell *ui.Shell, game *tetris.Game) storage.Result {
	ranked := game.Score() > 0
	if raced(game.Mode()) {
		ranked = game.Status() == games.Won
	}
	return storage.Result{Name: lastInitials(shell), Level: game.Level(), Ranked: ranked}
}

// style reads the theme in use, so call it when painting.
func style(marks bool) blocks.Style {
	well, line := look.Color(look.Panel), look.Color(look.Line)
	if look.IsDark() {
		well = look.Mix(look.Color(look.Ground), look.RGB(0), 0.35)
	}
	return blocks.Style{
		Well: well, Grid: look.Mix(well, line, 0.3), Rim: line,
		Accent: look.Violet.Color(), Panel: look.Color(look.Panel), Marks: marks,
	}
}
