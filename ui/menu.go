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
	shortcuts := map[*fyne.MenuItem]input.Source{}
	item := func(label string, command input.Command) *fyne.MenuItem {
		made := fyne.NewMenuItem(label, c[command])
		shortcuts[made] = n.Services.Input.Sources(input.Everywhere, command, input.Keyboard)[0]
		return made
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

	mute := item(say.Text("Mute"), input.Mute)
	settings := fyne.NewMenu(say.Text("Settings"), item(appMenuLabel("Settings…"), input.Settings), mute, item(say.Text("Full screen"), input.FullScreen))
	help := fyne.NewMenu(say.Text("Help"), item(say.Text("Rules"), input.Help), fyne.NewMenuItem(appMenuLabel("About"), n.ShowAbout))
	bar := fyne.NewMainMenu(game, settings, help)
	for _, menu := range bar.Items {
		showShortcuts(menu, shortcuts)
	}
	return menuBar{bar, mute}
}

// appMenuLabel names an item that belongs in the app's own menu on macOS. Fyne
// moves it there only by its English name, which is that menu's language too.
func appMenuLabel(label say.Message) string {
	if onMac {
		return string(label)
	}
	return say.Text(label)
}

// showShortcuts pads a menu's labels so that their shortcuts form a column. Fyne can
// show them itself, but only at a fifth of the text's strength, whatever the theme.
func showShortcuts(menu *fyne.Menu, shortcuts map[*fyne.MenuItem]input.Source) {
	width := func(text string) float32 { return fyne.MeasureText(text, look.Body, fyne.TextStyle{}).Width }
	var column float32 = 20 * look.Unit
	for _, item := range menu.Items {
		column = max(column, width(item.Label)+3*look.Unit)
	}
	for _, item := range menu.Items {
		switch key, ok := shortcuts[item]; {
		case !ok:
		case onMac: // whose native menu shows the shortcut, and listens for it
			item.Shortcut = key.Shortcut()
		default:
			space := width(item.Label+" ") - width(item.Label) // it is set in the label's font
			item.Label += strings.Repeat(" ", int((column-width(item.Label))/max(1, space)+0.5)) + key.String()
		}
	}
}

func (m menuBar) showMuted(muted bool) {
	if muted != m.mute.Checked {
		m.mute.Checked = muted
		m.Refresh()
	}
}
