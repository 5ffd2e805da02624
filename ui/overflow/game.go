// Package overflow holds the screens and sounds of Snake Overflow.
package overflow

import (
	"cmp"

	"gridcade/games/overflow"
	"gridcade/games/overflow/library"
	"gridcade/games/overflow/worlds"
	"gridcade/storage"
	"gridcade/ui"
	"gridcade/ui/look"
	"gridcade/ui/play"
)

type loop = play.Loop[overflow.Options, *overflow.Game]

// Game describes Snake Overflow, whose player's maps are in the data folder.
func Game(dataDir string) ui.Game {
	s := &studio{maps: library.New(dataDir)}
	game := ui.Game{
		ID: overflow.ID, Title: "Snake Overflow", Accent: look.Cyan,
		Blurb:   "Snake in 3D: over the top, down the sides, underneath",
		Picture: paintCard,
		Home:    func(shell *ui.Shell) ui.Screen { return newChooser(shell, s) },
		Rules:   rules, Keys: helpKeys,
		Replays: s.solo(),
		Import:  importMap,
	}
	for _, name := range worlds.Names() {
		game.Tables = append(game.Tables, tableOf(name))
	}
	return game
}

func (s *studio) solo() play.Solo[overflow.Options, *overflow.Game] {
	return play.Solo[overflow.Options, *overflow.Game]{
		Rules: overflow.Rules(s.maps),
		Table: func(options overflow.Options) storage.Table { return tableOf(s.nameOf(options)) },
		Result: func(shell *ui.Shell, _ *overflow.Game) storage.Result {
			return storage.Result{Name: shell.PlayerName(), Ranked: true}
		},
		Screen: func(l *loop) ui.Screen { return newPlayScreen(l, s) },
		Viewer: func(shell *ui.Shell, _ overflow.Options) play.View[*overflow.Game] { return newReplayView(shell, s) },
	}
}

// nameOf returns what a game's map is called here, which for a friend's map
// may not be what their replay calls it.
func (s *studio) nameOf(options overflow.Options) string {
	m, _ := s.maps.Find(options.Map, options.MapSHA256, nil) // The file may go in mid-game.
	return cmp.Or(m.Name, options.Map)
}

func tableOf(mapName string) storage.Table {
	return storage.Table{Game: string(overflow.ID), Name: mapName, Ranking: storage.HighScore, Size: 10}
}

func importMap(shell *ui.Shell, path string) bool {
	if !library.IsMapFile(path) {
		return false
	}
	shell.Leave(func() {
		if _, choosing := shell.Screen().(*chooser); !choosing {
			shell.Open(overflow.ID)
		}
		shell.Screen().(*chooser).add(path)
	})
	return true
}
