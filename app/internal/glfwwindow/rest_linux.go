package glfwwindow

/*
#cgo LDFLAGS: -lX11 -lwayland-client
#include <X11/Xlib.h>
#include <wayland-client.h>

// Each sends what the window has asked for, and returns the socket on which
// events will come, or -1 if some have already been read from it.

static int quietX11(Display *display) { return XPending(display) ? -1 : ConnectionNumber(display); }

static int quietWayland(struct wl_display *display) {
	if (wl_display_flush(display) < 0 || wl_display_prepare_read(display) < 0)
		return -1;
	wl_display_cancel_read(display);
	return wl_display_get_fd(display);
}
*/
import "C"

import (
	"encoding/binary"
	"sync/atomic"
	"time"
	"unsafe"

	"fyne.io/fyne/v2"
	"github.com/go-gl/glfw/v3.4/glfw"
	"golang.org/x/sys/unix"
)

// NewRest returns the Do and the Rest of a ui.Config. Fyne wakes 60 times a second to
// look for events. Waiting for one instead takes less power, and sees it sooner.
func NewRest() (do func(func()), rest func(fyne.Canvas, time.Duration)) {
	bell, err := unix.Eventfd(0, unix.EFD_CLOEXEC|unix.EFD_NONBLOCK)
	if err != nil {
		return fyne.Do, nil
	}
	s := &sleeper{bell: bell}
	return s.do, s.rest
}

type sleeper struct {
	bell   int          // is readable once do has rung it
	queued atomic.Int32 // functions that Fyne has yet to run
}

func (s *sleeper) do(work func()) {
	s.queued.Add(1)
	fyne.Do(func() {
		s.queued.Add(-1)
		work()
	})
	_, _ = unix.Write(s.bell, binary.NativeEndian.AppendUint64(nil, 1)) // a full bell is ringing already
}

// rest only watches the socket, and leaves the events in it for Fyne's next turn.
func (s *sleeper) rest(canvas fyne.Canvas, most time.Duration) {
	var rings [8]byte
	_, _ = unix.Read(s.bell, rings[:]) // which silences it
	if s.queued.Load() > 0 || awaitsDrawing(canvas) {
		return
	}
	if socket := quietSocket(); socket >= 0 {
		timeout := unix.NsecToTimespec(most.Nanoseconds())
		watched := []unix.PollFd{{Fd: int32(socket), Events: unix.POLLIN}, {Fd: int32(s.bell), Events: unix.POLLIN}}
		_, _ = unix.Ppoll(watched, &timeout, nil) // a signal only makes the rest shorter
	}
}

func awaitsDrawing(canvas fyne.Canvas) bool {
	c := canvas.(interface {
		CheckDirtyAndClear() bool
		SetDirty()
	})
	dirty := c.CheckDirtyAndClear()
	if dirty {
		c.SetDirty()
	}
	return dirty
}

func quietSocket() C.int {
	if onWayland() {
		return C.quietWayland((*C.struct_wl_display)(unsafe.Pointer(glfw.GetWaylandDisplay())))
	}
	return C.quietX11((*C.Display)(unsafe.Pointer(glfw.GetX11Display())))
}
