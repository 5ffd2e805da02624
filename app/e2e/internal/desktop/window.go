//go:build linux

package desktop

import (
	"image"
	"slices"
	"testing"
	"time"

	"github.com/jezek/xgb/xproto"
)

// Window is a program's one window.
type Window struct {
	*Desktop
	*Process
	// StartUp is how long the program took to show a picture, if the screen was empty.
	StartUp time.Duration

	tb testing.TB
	id xproto.Window
}

// Open runs a program, and waits until its window has a picture and the focus.
// If the test fails it is given the program's log and a screenshot.
func (d *Desktop) Open(program Program) *Window {
	d.tb.Helper()
	began := time.Now()
	process := d.run(program, append(d.padEnvironment(), "DISPLAY="+d.display)...)
	w := &Window{Desktop: d, Process: process, tb: d.tb}
	d.windows = append(d.windows, w)
	d.tb.Cleanup(w.reportFailure)
	// A new window is centred, and is blank until its program has drawn.
	must(d.tb, w.watch(Patience, func() bool { return d.pixels.hasDetail(Around(Centre(Screen), 150)) }))
	w.StartUp = time.Since(began)
	must(d.tb, w.watch(Patience, w.find))
	w.Focus()
	return w
}

func (w *Window) find() bool {
	for _, id := range w.x.property(w.x.root, "_NET_CLIENT_LIST") {
		if slices.Contains(w.x.property(xproto.Window(id), "_NET_WM_PID"), uint32(w.cmd.Process.Pid)) {
			w.id = xproto.Window(id)
		}
	}
	return w.id != 0
}

// Ping returns once the program's event loop has taken all the input so far.
func (w *Window) Ping(patience time.Duration) error {
	serial := w.x.pinged.Add(1)
	w.x.tellProgram(w.id, "_NET_WM_PING", serial)
	return w.watch(patience, func() bool { return w.x.pong.Load() == serial })
}

// Frames waits until the program's event loop has come round that many times.
func (w *Window) Frames(count int) {
	w.tb.Helper()
	for range count {
		must(w.tb, w.Ping(Patience))
	}
}

// Await is the desktop's, but fails at once if the program ends.
func (w *Window) Await(what string, holds func() bool) {
	w.tb.Helper()
	w.Desktop.Await(what, func() bool {
		w.Frames(1)
		return holds()
	})
}

// Press taps each key in turn, and waits until the program has taken it.
func (w *Window) Press(keys ...Key) {
	w.tb.Helper()
	for _, key := range keys {
		w.Tap(key)
		w.Frames(1)
	}
}

// Type presses the keys for text that needs no Shift on a US keyboard.
func (w *Window) Type(text string) {
	w.tb.Helper()
	for _, character := range text {
		w.Press(Key(character))
	}
}

// Bounds returns the window's place on the screen, without its frame.
func (w *Window) Bounds() image.Rectangle {
	size, sizeErr := xproto.GetGeometry(w.x.Conn, xproto.Drawable(w.id)).Reply()
	corner, cornerErr := xproto.TranslateCoordinates(w.x.Conn, w.id, w.x.root, 0, 0).Reply()
	if sizeErr != nil || cornerErr != nil {
		return image.Rectangle{}
	}
	return image.Rect(0, 0, int(size.Width), int(size.Height)).Add(image.Pt(int(corner.DstX), int(corner.DstY)))
}

// Close asks the program to end, as the window's close button does. It must end well.
func (w *Window) Close() {
	w.tb.Helper()
	w.x.tellProgram(w.id, "WM_DELETE_WINDOW", 0)
	w.AwaitExit()
}

// AwaitExit waits for a program that has been told to quit. It must end well.
func (w *Window) AwaitExit() {
	w.tb.Helper()
	must(w.tb, w.awaitSuccess())
	w.Desktop.Await("the window to go", func() bool { return w.Bounds().Empty() })
}
