// Package overflow holds the screens and sounds of Snake Overflow.
package overflow

import (
	"gridcade/games/overflow"
	"gridcade/games/overflow/library"
	"gridcade/games/overflow/worlds"
	"gridcade/storage"
	"gridcade/ui"
	"gridcade/ui/internal/hints"
	"gridcade/ui/internal/input"
	"gridcade/ui/internal/screen"
	"gridcade/ui/internal/solo"
	"gridcade/ui/look"
	"gridcade/ui/overflow/internal/loader"
	"gridcade/ui/overflow/internal/scene"
)

// shared is what the game's screens pass on to each other. There is one camera,
// so that it glides from the chooser into a game.
type shared struct {
	maps          loader.Loader
	tables        tableNames
	camera        *scene.View
	showFrameRate bool
	// keys lists the controls of the picture on show, for the help. It may be nil.
	keys func() hints.Sheet
}

// Game describes Snake Overflow, whose player's maps are in the data folder.
func Game(dataDir string) ui.Game {
	maps := library.New(dataDir)
	s := &shared{maps: loader.Loader{Library: maps}, tables: tableNames{library: maps}, camera: scene.NewView()}
	game := screen.Game{
		ID: overflow.ID, Title: "Snake Overflow", Accent: look.Cyan,
		Blurb:   "Snake in 3D: over the top, down the sides, underneath",
		Picture: paintPicture,
		Home:    func(services screen.Services) screen.Screen { return &chooser{Services: services, shared: s} },
		Rules:   rules, Hints: s.helpSheet, Controls: input.Overflow,
		Replays: s.solo(),
		Matches: s.matches(),
		Import:  importMap, Exported: s.offerMap, Opening: maps.LookBeside,
		TableTitle: s.tables.title,
		Prepare:    func(services screen.Services) { s.tables.read(services.Store, func() {}) },
	}
	for _, name := range worlds.Names() {
		game.Tables = append(game.Tables, tableOf(name))
	}
	game.Tables = append(game.Tables, winsTable)
	return ui.NewGame(game)
}

type loop = solo.Loop[overflow.Options, *overflow.Game]

func (s *shared) solo() solo.Game[overflow.Options, *overflow.Game] {
	return solo.Game[overflow.Options, *overflow.Game]{
		Rules: overflow.Rules(s.maps.Library),
		Table: s.tables.ofGame,
		Clone: (*overflow.Game).Clone,
		Result: func(l *loop) storage.Result {
			return storage.Result{Name: l.Prefs.PlayerName(), Ranked: true}
		},
		Screen: func(l *loop) screen.Screen {
			s.tables.claim(l.Store, l.Options)
			return newPlayScreen(l, s)
		},
		Viewer: func(services screen.Services, _ overflow.Options) solo.View[*overflow.Game] {
			return newReplayView(services, s)
		},
		ViewerScheme: input.OverflowViewer,
	}
}
