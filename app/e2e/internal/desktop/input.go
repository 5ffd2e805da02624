//go:build linux

package desktop

import (
	"image"
	"slices"
	"strings"

	"github.com/jezek/xgb/xproto"
	"github.com/jezek/xgb/xtest"
)

// Key names a key by its place on a US keyboard, whatever the layout: "w",
// "Enter". A plus sign joins keys that go down together: "Ctrl+Enter".
type Key string

// keycodes are those of Linux's evdev, as X numbers them.
var keycodes = func() map[Key]byte {
	codes := map[Key]byte{}
	for first, row := range map[byte]string{
		9:   "Esc 1 2 3 4 5 6 7 8 9 0 - = Backspace Tab q w e r t y u i o p [ ] Enter",
		37:  "Ctrl a s d f g h j k l ; ' ` Shift \\ z x c v b n m , . /",
		64:  "Alt Space CapsLock F1 F2 F3 F4 F5",
		95:  "F11",
		104: "KeypadEnter",
		110: "Home Up PageUp Left Right End Down PageDown Insert Delete",
	} {
		for i, name := range strings.Fields(row) {
			codes[Key(name)] = first + byte(i)
		}
	}
	return codes
}()

// Button is a button of the mouse.
type Button byte

// The buttons. To X, a notch of the wheel is a click.
const (
	LeftButton Button = iota + 1
	MiddleButton
	RightButton
	WheelUp
	WheelDown
)

// KeyDown presses a key and leaves it down.
func (d *Desktop) KeyDown(key Key) {
	for _, code := range d.codes(key) {
		d.fake(xproto.KeyPress, code, image.Point{})
	}
}

// KeyUp lets a key go.
func (d *Desktop) KeyUp(key Key) {
	for _, code := range slices.Backward(d.codes(key)) {
		d.fake(xproto.KeyRelease, code, image.Point{})
	}
}

// Tap presses a key and lets it go, without waiting for any window to notice.
func (d *Desktop) Tap(key Key) {
	d.KeyDown(key)
	d.KeyUp(key)
}

// MoveMouse puts the pointer at a point of the screen.
func (d *Desktop) MoveMouse(to image.Point) { d.fake(xproto.MotionNotify, 0, to) }

// MouseDown presses a button and leaves it down.
func (d *Desktop) MouseDown(button Button) { d.fake(xproto.ButtonPress, byte(button), image.Point{}) }

// MouseUp lets a button go.
func (d *Desktop) MouseUp(button Button) { d.fake(xproto.ButtonRelease, byte(button), image.Point{}) }

func (d *Desktop) codes(key Key) (codes []byte) {
	for name := range strings.SplitSeq(string(key), "+") {
		code, known := keycodes[Key(name)]
		if !known {
			d.tb.Fatalf("there is no key %q", name)
		}
		codes = append(codes, code)
	}
	return codes
}

func (d *Desktop) fake(event, detail byte, at image.Point) {
	xtest.FakeInput(d.x.Conn, event, detail, 0, d.x.root, int16(at.X), int16(at.Y), 0)
}
