//go:build cgo

package glfwwindow

import "gridcade/app/internal/cocoa"

func (w *window) cocoa() cocoa.Window { return cocoa.Window(uintptr(w.glfw.GetCocoaWindow())) }

func (w *window) desktopShowsFullScreen() bool { return w.cocoa().IsFullScreen() }

func (w *window) askForFullScreen(full bool) {
	if full != w.cocoa().IsFullScreen() {
		w.cocoa().ToggleFullScreen()
	}
}
