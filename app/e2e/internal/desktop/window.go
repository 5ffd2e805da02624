//go:build linux

package desktop

import (
	"image"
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
	process := d.run(program, append(d.padEnvironment(), d.manager.environment()...)...)
	w := &Window{Desktop: d, Process: process, tb: d.tb}
	d.windows = append(d.windows, w)
	d.tb.Cleanup(w.reportFailure)
	// A new window is centred, and is blank until its program has drawn.
	must(d.tb, w.watch(Patience, func() bool { return d.pixels.hasDetail(Around(Centre(Screen), 150)) }))
	w.StartUp = time.Since(began)
	must(d.tb, w.watch(Patience, func() bool { return d.manager.find(w) }))
	w.Focus()
	return w
}

// Class returns the name by which a desktop finds the window's menu entry and icon.
func (w *Window) Class() string { return w.manager.class(w) }

// Ping returns once the program's event loop has taken all the input so far.
// On Wayland it cannot know, and only waits for a frame's time.
func (w *Window) Ping(patience time.Duration) error { return w.manager.ping(w, patience) }

// Frames waits until the program's event loop has come round that many times, and
// for as many sixtieths of a second, since a resting window answers sooner.
func (w *Window) Frames(count int) {
	w.tb.Helper()
	for range count {
		next := time.Now().Add(time.Second / 60)
		must(w.tb, w.Ping(Patience))
		time.Sleep(time.Until(next))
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
func (w *Window) Bounds() image.Rectangle { return w.manager.bounds(w) }

// Close asks the program to end, as the window's close button does. It must end well.
func (w *Window) Close() {
	w.tb.Helper()
	w.manager.close(w)
	w.AwaitExit()
}

// AwaitExit waits for a program that has been told to quit. It must end well.
func (w *Window) AwaitExit() {
	w.tb.Helper()
	must(w.tb, w.awaitSuccess())
	w.Desktop.Await("the window to go", func() bool { return w.Bounds().Empty() })
}
