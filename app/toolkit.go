package app

import (
	"io"
	"log"
	"os"
	"path/filepath"
	"strings"

	"fyne.io/fyne/v2"
	fyneapp "fyne.io/fyne/v2/app"

	"gridcade/app/internal/glfwwindow"
)

// newFyneApp starts Fyne without telling it the app's ID. Given one, it keeps
// a preferences file outside the data folder, and trips over another copy's.
func newFyneApp(meta fyne.AppMetadata) fyne.App {
	nameless := meta
	nameless.ID = ""
	fyneapp.SetMetadata(nameless)
	app := identifiedApp{fyneapp.NewWithID(""), meta.ID}
	fyneapp.SetMetadata(meta)
	fyne.SetCurrentApp(app)

	// Fyne has made a cache folder, which nothing uses. Remove takes only empty ones.
	cache := app.Cache().RootURI().Path()
	os.Remove(cache)
	os.Remove(filepath.Dir(cache))
	return app
}

// identifiedApp has the ID by which Wayland finds the window's icon.
type identifiedApp struct {
	fyne.App
	id string
}

func (a identifiedApp) UniqueID() string { return a.id }

// NewWindow also gets OpenGL ready, which Fyne would leave until the window is shown.
func (a identifiedApp) NewWindow(title string) fyne.Window {
	window := a.App.NewWindow(title)
	glfwwindow.PrepareOpenGL()
	return window
}

// harmless are Fyne's complaints about desktops on which the arcade works well.
var harmless = []string{
	"failed to watch theme settings", // there is no session bus
	"Error parsing user locale", "Failed to load user locales",
}

// fyneLog passes on all that is logged but the harmless errors.
type fyneLog struct {
	out      io.Writer
	dropping bool
}

func (l *fyneLog) Write(line []byte) (int, error) {
	text := string(line)
	if isDetail := strings.Contains(text, "  Cause:") || strings.Contains(text, "  At:"); !isDetail {
		l.dropping = false
		for _, complaint := range harmless {
			l.dropping = l.dropping || strings.Contains(text, complaint)
		}
	}
	if l.dropping {
		return len(line), nil
	}
	return l.out.Write(line)
}

func logToStandardError() { log.SetOutput(&fyneLog{out: os.Stderr}) }
