//go:build cgo

package glfwwindow

import (
	"image"
	"time"

	"github.com/go-gl/glfw/v3.4/glfw"

	"gridcade/internal/native"
)

// fullScreen is kept from Fyne, which knows only of the full screen that it
// entered itself, and while in that does not redraw text for a new scale.
type fullScreen struct {
	seen     bool            // whether the desktop had the window in full screen at the last look
	windowed image.Rectangle // where the window goes back to
}

func (w *window) mode() native.Mode {
	full := w.desktopShowsFullScreen()
	if w.full.seen && !full && w.glfw.GetMonitor() != nil { // the desktop's own key has ended it
		w.releaseMonitor()
	}
	w.full.seen = full
	switch {
	case full || w.glfw.GetMonitor() != nil:
		return native.FullScreen
	case w.glfw.GetAttrib(glfw.Maximized) == glfw.True:
		return native.Maximised
	}
	return native.Floating
}

func (w *window) SetFullScreen(full bool) {
	switch {
	case w.gone:
	case w.glfw != nil:
		w.askForFullScreen(full)
		w.noteChange()
	case full:
		w.state.Mode = native.FullScreen // attach enters it
	}
}

// useMonitor enters or leaves GLFW's kind of full screen, which also holds the screen saver off.
func (w *window) useMonitor(full bool) {
	if monitor := w.monitor(); w.glfw.GetMonitor() == nil && monitor != nil && monitor.GetVideoMode() != nil {
		// Even to leave: GLFW ends only a full screen that it began.
		if full {
			w.full.windowed = w.bounds()
		}
		mode := monitor.GetVideoMode()
		w.glfw.SetMonitor(monitor, 0, 0, mode.Width, mode.Height, mode.RefreshRate)
		w.showSize(image.Pt(w.glfw.GetSize()))
	}
	if !full {
		w.releaseMonitor()
	}
}

func (w *window) releaseMonitor() {
	to := w.full.windowed
	w.glfw.SetMonitor(nil, to.Min.X, to.Min.Y, to.Dx(), to.Dy(), glfw.DontCare)
	w.showSize(to.Size()) // on Wayland GLFW reports no size that it has set itself
	w.asked = time.Now()
}
