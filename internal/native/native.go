// Package native describes the arcade's window as the desktop sees it, which
// Fyne does not tell. Sizes are in the desktop's units: pixels on Windows and
// X11, points on macOS and Wayland.
package native

import (
	"image"
	"time"
)

// Mode says who decides a window's size.
type Mode int

// The modes. A tiled window counts as maximised where the desktop says so.
const (
	Unopened Mode = iota
	Floating
	Maximised
	FullScreen
)

// State is how a window stands.
type State struct {
	Mode Mode
	// Size is that of the window's inside, and Room the largest that it could have in this mode.
	Size, Room image.Point
	// Scale is the number of the desktop's units in one of Fyne's, and UsualScale
	// what it is in other Fyne programs on this monitor.
	Scale, UsualScale float32
}

// Window is the desktop's side of a window. Only the main goroutine may use it.
type Window interface {
	// State is cheap enough to ask for in every frame.
	State() State
	// Reshape changes the scale and the size together, and keeps the window on its monitor.
	Reshape(scale float32, size image.Point)
	SetFullScreen(bool)
}

// Events is the desktop's queue of keys, clicks and changes to the window, which Fyne
// looks at only 60 times a second. Only the main goroutine may use it.
type Events interface {
	// Await waits for at most a time, and reports whether an event has come. Work for
	// the main goroutine ends the wait too.
	Await(most time.Duration) bool
	// Handle has Fyne take the events that have come.
	Handle()
}
