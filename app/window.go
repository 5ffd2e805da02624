package app

import (
	"fyne.io/fyne/v2"
	fyneapp "fyne.io/fyne/v2/app"

	"gridcade/ui"
	"gridcade/ui/keys"
	"gridcade/ui/sound"
)

// openWindow runs the arcade from a first screen until the player closes it.
func (a *arcade) openWindow(first func(*ui.Shell)) error {
	fyneapp.SetMetadata(a.meta)
	desktop := fyneapp.NewWithID(a.meta.ID)
	keys.UseLayout(systemLayout{})
	shell := ui.NewShell(ui.Config{App: desktop, Games: a.games, DataDir: a.dataDir, Speaker: sound.NewSpeaker(), Do: fyne.Do})
	first(shell)
	shell.Run()
	return nil
}
