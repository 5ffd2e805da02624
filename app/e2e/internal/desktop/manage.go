//go:build linux

package desktop

import (
	"image"

	"github.com/jezek/xgb/xproto"
)

// byPlayer marks a request as one that the window manager may not refuse.
const byPlayer = 2

// Raise asks for the window to be shown, on top and with the focus.
func (w *Window) Raise() { w.x.tellManager(w.id, "_NET_ACTIVE_WINDOW", byPlayer) }

// Focus raises the window and waits until the program knows.
func (w *Window) Focus() {
	w.tb.Helper()
	w.manager.focus(w)
	w.Frames(1)
}

// ToggleFullScreen does what the desktop's own key does, without asking the program.
func (w *Window) ToggleFullScreen() { w.manager.toggleFullScreen(w) }

// Unfocus takes the keyboard away, as a click on another window does.
func (w *Window) Unfocus() {
	if w.other == 0 {
		id, err := xproto.NewWindowId(w.x.Conn)
		must(w.tb, err)
		w.other = id
		xproto.CreateWindow(w.x.Conn, 0, id, w.x.root, 0, 0, 1, 1, 0, xproto.WindowClassInputOutput, 0, 0, nil)
		xproto.MapWindow(w.x.Conn, id)
	}
	w.x.tellManager(w.other, "_NET_ACTIVE_WINDOW", byPlayer)
}

// Minimize asks for the window to be hidden, as a click in its title bar does.
func (w *Window) Minimize() {
	const iconic = 3
	w.MoveMouse(w.Bounds().Min.Sub(image.Pt(0, 10))) // X would hand the focus back to a window under the pointer
	w.x.tellManager(w.id, "WM_CHANGE_STATE", iconic)
}

// HasCopied reports whether anything is on the clipboard.
func (d *Desktop) HasCopied() bool {
	reply, err := xproto.GetSelectionOwner(d.x.Conn, d.x.atom("CLIPBOARD")).Reply()
	must(d.tb, err)
	return reply.Owner != xproto.WindowNone
}

// Place asks for the window to be moved and resized.
func (w *Window) Place(to image.Rectangle) {
	const all = xproto.ConfigWindowX | xproto.ConfigWindowY | xproto.ConfigWindowWidth | xproto.ConfigWindowHeight
	xproto.ConfigureWindow(w.x.Conn, w.id, all, []uint32{uint32(to.Min.X), uint32(to.Min.Y), uint32(to.Dx()), uint32(to.Dy())})
}
