package app

import (
	"cmp"
	"os"

	"fyne.io/fyne/v2"
	fyneapp "fyne.io/fyne/v2/app"

	"gridcade/ui"
	"gridcade/ui/keys"
	"gridcade/ui/sound"
)

// openWindow runs the arcade from a first screen until the player closes it.
func (a *arcade) openWindow(first func(*ui.Shell)) error {
	fyneapp.SetMetadata(a.meta)
	keys.UseLayout(systemLayout{})
	choosePlatform()

	var shell *ui.Shell
	if err := catchDisplayFailure(func() { shell = a.newShell() }); err != nil {
		return err
	}
	defer shell.Close()
	if a.noDataDir != nil {
		shell.ReportUnsaved(a.noDataDir)
	}
	first(shell)
	if err := catchDisplayFailure(shell.Window.Show); err != nil {
		return err
	}
	shell.Run()
	return nil
}

func (a *arcade) newShell() *ui.Shell {
	dataDir := cmp.Or(a.dataDir, os.DevNull) // where nothing can be read or written, and the games still play
	return ui.NewShell(ui.Config{App: fyneapp.NewWithID(a.meta.ID), Games: a.games, DataDir: dataDir, Speaker: sound.NewSpeaker(), Do: fyne.Do})
}
