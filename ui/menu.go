package ui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"gridcade/ui/keys"
	"gridcade/ui/widgets"
)

func (s *Shell) newMainMenu() *fyne.MainMenu {
	game := fyne.NewMenu("Game", command("All games", fyne.KeyL, s.leaving(s.ShowLauncher)))
	for i, g := range s.Games {
		game.Items = append(game.Items, command(g.Title, fyne.KeyName(rune('1'+i)), s.leaving(func() { s.Open(g.ID) })))
	}
	quit := command("Quit", fyne.KeyQ, s.App.Quit)
	quit.IsQuit = true
	rules := &fyne.MenuItem{Label: "Rules", Action: s.ShowHelp, Shortcut: &desktop.CustomShortcut{KeyName: fyne.KeyF1}}
	if onMac { // whose own menu has Quit, and whose shortcuts all need Cmd
		quit = command("Close window", fyne.KeyW, s.Window.Close)
		rules = command("Rules", fyne.KeySlash, s.ShowHelp)
	}
	game.Items = append(game.Items,
		fyne.NewMenuItemSeparator(),
		command("Scores", fyne.KeyT, s.leaving(s.ShowScores)),
		command("Open replay…", fyne.KeyO, s.chooseReplay),
		fyne.NewMenuItemSeparator(),
		quit)

	s.muteItem = &fyne.MenuItem{Label: "Mute", Action: s.toggleMute, Checked: muted.Get(s)}
	// On macOS Fyne moves the items named "Settings…" and "About" to the app's menu.
	settings := fyne.NewMenu("Settings",
		command("Settings…", fyne.KeyComma, s.ShowSettings),
		s.muteItem,
		command("Full screen", fyne.KeyReturn, s.fullScreenByMenu))

	return fyne.NewMainMenu(game, settings, fyne.NewMenu("Help", rules, fyne.NewMenuItem("About", s.showAbout)))
}

// command makes a menu item that Ctrl, or Cmd on macOS, and a key also work.
func command(label string, key fyne.KeyName, action func()) *fyne.MenuItem {
	shortcut := &desktop.CustomShortcut{KeyName: key, Modifier: fyne.KeyModifierShortcutDefault}
	return &fyne.MenuItem{Label: label, Action: action, Shortcut: shortcut}
}

func commandHint(label string, key fyne.KeyName) widgets.Hint {
	modifier := "Ctrl"
	if onMac {
		modifier = "Cmd"
	}
	return widgets.Hint{Label: label, Caps: []string{modifier, keys.Label(key)}}
}

func (s *Shell) leaving(action func()) func() {
	return func() { s.Leave(action) }
}

// fullScreenByMenu leaves the shortcut to keyDown when that has seen the key,
// since a menu's shortcut repeats for as long as it is held.
func (s *Shell) fullScreenByMenu() {
	if !s.keyboard.held[fyne.KeyReturn] {
		s.toggleFullScreen()
	}
}

func (s *Shell) chooseReplay() {
	if len(s.dialogs) == 0 {
		s.ChooseFile("Open a replay", ".json", s.OpenFile)
	}
}
