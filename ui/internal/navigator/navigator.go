// Package navigator knows which screen is showing and which game it belongs to,
// and takes the player from one to the next.
package navigator

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"

	"gridcade/games"
	"gridcade/ui/internal/focus"
	"gridcade/ui/internal/leaderboard"
	"gridcade/ui/internal/pictures"
	"gridcade/ui/internal/screen"
	"gridcade/ui/internal/screens/help"
	"gridcade/ui/internal/screens/launcher"
	"gridcade/ui/internal/screens/scores"
	"gridcade/ui/internal/screens/settings"
	"gridcade/ui/internal/together"
	"gridcade/ui/internal/together/join"
	"gridcade/ui/look"
)

// Config is what a Navigator is made from.
type Config struct {
	// Services lacks only the Navigator and Scores, which New adds.
	Services screen.Services
	Games    screen.Catalog
	Theme    *look.Theme
	// IsAttended answers for Attended.
	IsAttended func() bool
	// TextSizeLimit is for the settings dialog.
	TextSizeLimit func() (percent int, limited bool)
}

// Navigator implements screen.Navigator.
type Navigator struct {
	Config
	stage   *fyne.Container
	current screen.Screen
	game    screen.Game // has no ID on the launcher
	goHome  func()      // shows the last launcher, Scores screen or game's first screen
	opened  map[games.ID]bool
}

// New makes a navigator that shows nothing yet.
func New(config Config) *Navigator {
	n := &Navigator{Config: config, stage: container.NewStack(), current: screen.Base{}, opened: map[games.ID]bool{}}
	n.goHome = n.ShowLauncher
	n.Services.Navigator = n
	n.Services.Scores = leaderboard.Source{Store: n.Services.Store, Columns: n.columnsOf, Actions: n.actionsOf}
	return n
}

// Root returns the container that holds each screen in turn.
func (n *Navigator) Root() fyne.CanvasObject { return n.stage }

// Current implements screen.Navigator.
func (n *Navigator) Current() screen.Screen { return n.current }

// Show implements screen.Navigator.
func (n *Navigator) Show(next screen.Screen) {
	n.CloseScreen()
	n.current = next
	content := next.Content()
	n.stage.Objects = []fyne.CanvasObject{content}
	content.Resize(n.stage.Size())
	canvas.Refresh(n.stage)
	next.Open()
}

// CloseScreen closes the dialogs and the screen, and shows nothing in their place.
func (n *Navigator) CloseScreen() {
	n.Services.Dialogs.CloseAll()
	focus.Set(nil) // a field settles what was typed when it loses the focus
	closing := n.current
	n.current = screen.Base{}
	closing.Close()
	pictures.FreeSince(pictures.Start)
}

// Relayout implements screen.Navigator.
func (n *Navigator) Relayout() { n.stage.Refresh() }

// Attended implements screen.Navigator.
func (n *Navigator) Attended() bool { return n.IsAttended() }

// Open implements screen.Navigator.
func (n *Navigator) Open(id games.ID) {
	n.CloseScreen() // what that saves is what the first screen is about to read
	n.Enter(id)
	n.Show(n.game.Home(n.Services))
	n.opened[id] = true
}

// Enter implements screen.Navigator.
func (n *Navigator) Enter(id games.ID) {
	n.setGame(id)
	n.goHome = func() { n.Open(id) }
	n.Services.Speaker.Open()
}

// Visit implements screen.Navigator.
func (n *Navigator) Visit(id games.ID) {
	_, fromScores := n.current.(*scores.Screen)
	goHome := n.goHome
	if n.Enter(id); fromScores {
		n.goHome = goHome
	}
}

func (n *Navigator) setGame(id games.ID) {
	var found bool
	n.Theme.Accent = look.Blue
	if n.game, found = n.Games.Find(id); found {
		n.Theme.Accent = n.game.Accent
	}
}

// Game implements screen.Navigator.
func (n *Navigator) Game() screen.Game { return n.game }

// FirstVisit implements screen.Navigator.
func (n *Navigator) FirstVisit() bool { return !n.opened[n.game.ID] }

// GoHome implements screen.Navigator.
func (n *Navigator) GoHome() { n.goHome() }

// Reword shows the screen in the language just chosen, and the settings on top of it again.
func (n *Navigator) Reword() {
	n.Services.Dialogs.CloseAll()
	if current, ok := n.current.(screen.Rewording); ok {
		current.Reword()
	} else {
		n.GoHome()
	}
	settings.ShowLanguage(n.settingsServices(), n.game.ID)
}

// Leave implements screen.Navigator.
func (n *Navigator) Leave(action func()) {
	guarded, ok := n.current.(screen.Guarded)
	if !ok {
		action()
		return
	}
	n.Services.Dialogs.CloseAll() // or a second shortcut would pile questions up
	guarded.ConfirmLeaving(action)
}

// ShowLauncher implements screen.Navigator.
func (n *Navigator) ShowLauncher() {
	last := n.game.ID
	n.setGame("")
	n.goHome = n.ShowLauncher
	n.Show(launcher.New(n, n.Services.Input, n.Services.Store, n.Games, last))
}

// ShowLobby implements screen.Navigator.
func (n *Navigator) ShowLobby() { together.ShowLobby(n.Services, false) }

// ShowJoin implements screen.Navigator.
func (n *Navigator) ShowJoin() { n.Join(join.Form{}) }

// Join shows the form for joining a match, and sends it off if it has an ID.
func (n *Navigator) Join(form join.Form) { n.Show(join.New(n.Services, n.Games, form)) }

// ShowScores shows every table, beginning with those of the present game.
func (n *Navigator) ShowScores() {
	n.ShowScoresOf(n.Games[max(0, n.Games.Index(n.game.ID))].ID, "")
}

// ShowScoresOf implements scores.Navigator.
func (n *Navigator) ShowScoresOf(id games.ID, table string) {
	n.setGame(id)
	s := n.Services
	shown := scores.New(scores.Services{
		Navigator: n, Input: s.Input, Dialogs: s.Dialogs, Prefs: s.Prefs, Scores: s.Scores, Games: n.Games,
	}, n.game, table)
	n.goHome = func() { n.ShowScoresOf(id, shown.Table()) }
	n.Show(shown)
}

// ShowHelp implements screen.Navigator.
func (n *Navigator) ShowHelp() {
	switch s := n.Services; {
	case s.Dialogs.IsOpen():
	case n.game.ID == "":
		help.ShowArcade(s.Dialogs, s.Input)
	default:
		help.ShowRules(s.Dialogs, s.Input, n.game.Title, n.game.Rules, n.game.Hints(s))
	}
}

// ShowAbout opens the version and the licences.
func (n *Navigator) ShowAbout() {
	if s := n.Services; !s.Dialogs.IsOpen() {
		help.ShowAbout(s.Dialogs, s.Input)
	}
}

// ShowSettings implements screen.Navigator.
func (n *Navigator) ShowSettings() {
	if !n.Services.Dialogs.IsOpen() {
		settings.Show(n.settingsServices(), n.game.ID)
	}
}

func (n *Navigator) settingsServices() settings.Services {
	s := n.Services
	return settings.Services{
		Dialogs: s.Dialogs, Input: s.Input, Prefs: s.Prefs, Speaker: s.Speaker, Tasks: s.Tasks, DataDir: s.DataDir, Games: n.Games,
		TextSizeLimit: n.TextSizeLimit,
	}
}
