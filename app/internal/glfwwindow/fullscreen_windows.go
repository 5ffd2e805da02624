//go:build cgo

package glfwwindow

// Windows has no full screen but what a program makes for itself.
func (w *window) desktopShowsFullScreen() bool { return w.glfw.GetMonitor() != nil }

func (w *window) askForFullScreen(full bool) { w.useMonitor(full) }
