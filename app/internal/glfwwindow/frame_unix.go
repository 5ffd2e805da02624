//go:build cgo && !windows && !darwin

package glfwwindow

/*
#cgo LDFLAGS: -lX11
#include <X11/Xatom.h>
#include <X11/Xlib.h>

typedef struct { long left, right, top, bottom; } extents;

static extents frameExtents(void *display, Window window) {
	extents frame = {0}, *found = NULL;
	Atom type;
	int format;
	unsigned long count = 0, unread;
	XGetWindowProperty(display, window, XInternAtom(display, "_NET_FRAME_EXTENTS", False), 0, 4, False, XA_CARDINAL,
		&type, &format, &count, &unread, (unsigned char **)&found);
	if (count == 4 && format == 32)
		frame = *found;
	if (found)
		XFree(found);
	return frame;
}
*/
import "C"

import (
	"unsafe"

	"github.com/go-gl/glfw/v3.4/glfw"
)

// frameSize is for X11. GLFW's own may never return while the window is being hidden or shown.
func (w *window) frameSize() (left, top, right, bottom int) {
	frame := C.frameExtents(unsafe.Pointer(glfw.GetX11Display()), C.Window(w.glfw.GetX11Window()))
	return int(frame.left), int(frame.top), int(frame.right), int(frame.bottom)
}
