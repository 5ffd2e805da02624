package app

import (
	"cmp"
	"context"
	"os"

	"fyne.io/fyne/v2"
	"github.com/jeandeaual/go-locale"

	"gridcade/app/internal/glfwwindow"
	"gridcade/app/internal/joystick"
	"gridcade/ui"
	"gridcade/ui/sound"
)

// openWindow runs the arcade from a first screen until the player closes it.
func (a *arcade) openWindow(first func(*ui.Shell)) error {
	choosePlatform()

	var shell *ui.Shell
	err := showWindow(func() fyne.Window {
		shell = a.newShell()
		first(shell)
		glfwwindow.AwaitOpenGL(shell.PaintAhead)
		return shell.Window
	})
	if err != nil {
		return err
	}
	stopped, stopListening := untilStopped(context.Background())
	defer stopListening() // only after the closing save, which a second signal must not cut short
	defer shell.Close()
	defer context.AfterFunc(stopped, func() { shell.Do(shell.App.Driver().Quit) })()
	shell.Run()
	return nil
}

func (a *arcade) newShell() *ui.Shell {
	locales, _ := locale.GetLocales() // a system that names none gets English
	events, do := glfwwindow.NewEvents()
	shell := ui.NewShell(ui.Config{
		App: newFyneApp(a.meta), Games: a.games, Speaker: sound.NewSpeaker(), Do: do, Events: events,
		DataDir:  cmp.Or(a.dataDir, os.DevNull), // where nothing can be read or written, and the games still play
		Keyboard: systemLayout{}, Joysticks: joystick.New(), Native: glfwwindow.New, Locales: locales,
	})
	if a.noDataDir != nil {
		shell.ReportUnsaved(a.noDataDir)
	}
	return shell
}
