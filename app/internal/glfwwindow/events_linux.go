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

	"gridcade/internal/native"
)

// NewEvents returns the Events of a ui.Config, and the Do that goes with them.
func NewEvents() (events native.Events, do func(func())) {
	bell, err := unix.Eventfd(0, unix.EFD_CLOEXEC|unix.EFD_NONBLOCK)
	if err != nil {
		return nil, fyne.Do
	}
	s := &sleeper{bell: bell}
	return s, s.do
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

func (s *sleeper) Await(most time.Duration) bool {
	var rings [8]byte
	_, _ = unix.Read(s.bell, rings[:]) // which silences it
	if most <= 0 || s.queued.Load() > 0 {
		return false
	}
	socket := quietSocket()
	if socket < 0 {
		return true
	}
	timeout := unix.NsecToTimespec(most.Nanoseconds())
	watched := []unix.PollFd{{Fd: int32(socket), Events: unix.POLLIN}, {Fd: int32(s.bell), Events: unix.POLLIN}}
	_, _ = unix.Ppoll(watched, &timeout, nil) // a signal only makes the rest shorter
	return watched[0].Revents != 0
}

func (*sleeper) Handle() { glfw.PollEvents() }

func quietSocket() C.int {
	if onWayland() {
		return C.quietWayland((*C.struct_wl_display)(unsafe.Pointer(glfw.GetWaylandDisplay())))
	}
	return C.quietX11((*C.Display)(unsafe.Pointer(glfw.GetX11Display())))
}
