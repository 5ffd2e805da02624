//go:build cgo && !windows && !darwin

package glfwwindow

/*
#cgo LDFLAGS: -lX11
#include <X11/Xatom.h>
#include <X11/Xlib.h>

static int isFullScreen(void *display, Window window) {
	Atom type, *states = NULL, wanted = XInternAtom(display, "_NET_WM_STATE_FULLSCREEN", False);
	int format, found = 0;
	unsigned long count = 0, unread;
	XGetWindowProperty(display, window, XInternAtom(display, "_NET_WM_STATE", False), 0, 64, False, XA_ATOM,
		&type, &format, &count, &unread, (unsigned char **)&states);
	while (count > 0)
		found |= states[--count] == wanted;
	if (states)
		XFree(states);
	return found;
}
*/
import "C"

import (
	"image"
	"math"
	"slices"
	"unsafe"

	"github.com/go-gl/glfw/v3.4/glfw"
)

func (w *window) desktopShowsFullScreen() bool {
	if onWayland() { // where GLFW keeps the state to itself
		return slices.ContainsFunc(glfw.GetMonitors(), w.covers)
	}
	return C.isFullScreen(unsafe.Pointer(glfw.GetX11Display()), C.Window(w.glfw.GetX11Window())) != 0
}

// covers reports whether the window is as large as a monitor, which may stand on its side.
func (w *window) covers(monitor *glfw.Monitor) bool {
	size, whole := image.Pt(w.glfw.GetSize()), monitorBounds(monitor).Size()
	spans := func(units, pixels int) bool { return math.Abs(float64(units)-float64(pixels)/w.density()) < 1 }
	return spans(size.X, whole.X) && spans(size.Y, whole.Y) || spans(size.X, whole.Y) && spans(size.Y, whole.X)
}

func (w *window) askForFullScreen(full bool) { w.useMonitor(full) }
