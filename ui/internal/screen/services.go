package screen

import (
	"gridcade/games"
	"gridcade/ui/internal/background"
	"gridcade/ui/internal/dialog"
	"gridcade/ui/internal/filepicker"
	"gridcade/ui/internal/input"
	"gridcade/ui/internal/leaderboard"
	"gridcade/ui/internal/motion"
	"gridcade/ui/internal/prefs"
	"gridcade/ui/sound"
)

// Services is what a game's screens may use. A screen hands each of its parts
// only the services that the part needs.
type Services struct {
	Navigator Navigator
	Input     *input.Layer
	Dialogs   *dialog.Stack
	Files     filepicker.Picker
	Prefs     *prefs.Prefs
	Store     *background.Store
	Tasks     *background.Tasks
	Scores    leaderboard.Source
	Speaker   *sound.Speaker
	Clock     *motion.Clock

	DataDir string
	// LoopbackOnly keeps matches on this computer, and searches no network.
	LoopbackOnly bool
}

// Navigator takes the player from screen to screen.
type Navigator interface {
	// Show puts a screen of the present game in the window, in place of the one before.
	Show(Screen)
	// Current returns the screen that is showing.
	Current() Screen
	// Relayout arranges the screen again, as is needed after showing or hiding a part.
	Relayout()
	// Attended reports whether the window has the focus and nothing covers the
	// screen. Idle movement should stop when it is not.
	Attended() bool

	// Open shows a game's first screen.
	Open(games.ID)
	// Enter makes a game the present one, for a screen of it that is about to be
	// made: its accent, its help and the way home follow.
	Enter(games.ID)
	// Visit is Enter for a replay: from the Scores screen, the way home stays there.
	Visit(games.ID)
	// Game returns the present game. Only that game's screens may ask.
	Game() Game
	// FirstVisit reports whether the present game's first screen is being made
	// for the first time since the app started.
	FirstVisit() bool

	// GoHome goes back to the present game's first screen, or to the Scores screen
	// from a replay that was opened there.
	GoHome()
	// Leave runs an action that takes the player away, if a Guarded screen consents.
	Leave(action func())
	ShowLauncher()
	// ShowLobby opens the present game's lobby.
	ShowLobby()
	// ShowJoin asks which match to join, of any game.
	ShowJoin()
	ShowHelp()
	ShowSettings()
}
