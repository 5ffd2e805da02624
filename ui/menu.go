package ui

import (
	"runtime"
	"strings"

	"fyne.io/fyne/v2"

	"gridcade/ui/internal/input"
	"gridcade/ui/internal/navigator"
	"gridcade/ui/internal/prefs"
	"gridcade/ui/internal/say"
	"gridcade/ui/look"
)

const onMac = runtime.GOOS == "darwin"

// commands holds what the menu bar offers. The same commands come from keys, on any screen.
type commands map[input.Command]func()

func newCommands(n *navigator.Navigator, window fyne.Window, toggleFullScreen func()) commands {
	p := n.Services.Prefs
	c := commands{
		input.Help:        n.ShowHelp,
		input.Settings:    n.ShowSettings,
		input.OpenReplay:  n.ChooseReplay,
		input.AllGames:    func() { n.Leave(n.ShowLauncher) },
		input.Scores:      func() { n.Leave(n.ShowScores) },
		input.Mute:        func() { prefs.Muted.Set(p, !prefs.Muted.Get(p)) },
		input.FullScreen:  toggleFullScreen,
		input.CloseWindow: func() { n.Leave(window.Close) },
		input.Quit:        func() { n.Leave(fyne.CurrentApp().Quit) },
	}
	for i, game := range n.Games {
		c[input.OpenGame(i)] = func() { n.Leave(func() { n.Open(game.ID) }) }
	}
	return c
}

type menuBar struct {
	*fyne.MainMenu
	mute *fyne.MenuItem
}

func newMenuBar(n *navigator.Navigator, c commands) menuBar {
	item := func(label string, command input.Command) *fyne.MenuItem {
		key := n.Services.Input.Sources(input.Everywhere, command, input.Keyboard)[0]
		if onMac { // whose native menu shows the shortcut, and listens for it
			return &fyne.MenuItem{Label: label, Action: c[command], Shortcut: key.Shortcut()}
		}
		return &fyne.MenuItem{Label: withShortcut(label, key.String()), Action: c[command]}
	}
	game := fyne.NewMenu(say.Text("Game"), item(say.Text("All games"), input.AllGames))
	for i, g := range n.Games {
		game.Items = append(game.Items, item(g.Title, input.OpenGame(i)))
	}
	quit := item(say.Text("Quit"), input.Quit)
	quit.IsQuit = true
	if onMac { // whose own menu has Quit
		quit = item(say.Text("Close window"), input.CloseWindow)
	}
	game.Items = append(game.Items,
		fyne.NewMenuItemSeparator(), item(say.Text("Scores"), input.Scores), item(say.Text("Open replay…"), input.OpenReplay),
		fyne.NewMenuItemSeparator(), quit)

	// On macOS Fyne moves the items named "Settings…" and "About" to the app's menu.
	mute := item(say.Text("Mute"), input.Mute)
	settings := fyne.NewMenu(say.Text("Settings"), item(say.Text("Settings…"), input.Settings), mute, item(say.Text("Full screen"), input.FullScreen))
	help := fyne.NewMenu(say.Text("Help"), item(say.Text("Rules"), input.Help), fyne.NewMenuItem(say.Text("About"), n.ShowAbout))
	return menuBar{fyne.NewMainMenu(game, settings, help), mute}
}

// withShortcut pads a label so that the shortcuts form a column. Fyne can show
// them itself, but only at a fifth of the text's strength, whatever the theme.
func withShortcut(label, shortcut string) string {
	const column = 20 * look.Unit
	width := func(text string) float32 { return fyne.MeasureText(text, look.Body, fyne.TextStyle{}).Width }
	spaces := int((column-width(label))/width(" ") + 0.5)
	return label + strings.Repeat(" ", max(2, spaces)) + shortcut
}

func (m menuBar) showMuted(muted bool) {
	if muted != m.mute.Checked {
		m.mute.Checked = muted
		m.Refresh()
	}
}
