// Package screen is the contract between the shell and what it shows: what a
// screen and a game must provide, and the services that they get in return.
package screen

import (
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"gridcade/ui/internal/input"
)

// Screen is one thing that fills the window. A screen is shown once and then
// closed; going back makes a new one. Embed Base for the unneeded methods.
type Screen interface {
	// Content is asked for once, when the screen is shown.
	Content() fyne.CanvasObject
	// Open is called once the content is in the window: the time to take the focus.
	Open()
	// Scheme returns the bindings that are in force at this moment.
	Scheme() *input.Scheme
	// Press gets what the shell, the focused control and a move of the focus have
	// left, and reports whether it had a use for that. The command may be None.
	Press(input.Event) bool
	Release(input.Event)
	// Frame is called before each frame is drawn, with the time since the last.
	// It should refresh only what has changed.
	Frame(elapsed time.Duration)
	// Interrupt is called when the window loses focus, a dialog or menu opens, or
	// the gamepad in use is unplugged. No Release will come for what is held.
	Interrupt()
	// Close is called when another screen takes over or the app ends. Fyne keeps a
	// closed screen's widgets for a minute, so it must let go of any large buffers.
	Close()
}

// Guarded is a Screen that may want to ask before the menu, a dropped file or
// the window's closing takes the player away from it.
type Guarded interface {
	ConfirmLeaving(leave func())
}

// Rewording is a Screen that can show itself anew in another language, as it stands.
// Any other is a launcher, a Scores screen or a first screen, and is made again.
type Rewording interface {
	Reword()
}

// Seating is a Screen at which gamepads take and leave seats.
type Seating interface {
	// Seat sees each command before the focused control does, and reports whether it took it.
	Seat(input.Event) bool
}

// Pictorial is a Screen whose pictures are slow to paint, and all show from its first frame.
type Pictorial interface {
	Pictures() []*canvas.Raster
}

// Resting is a Screen that can do without frames for a while.
type Resting interface {
	// StillFor returns how long, up to most, nothing will change but by a tween, the
	// player or work that ends in the background.
	StillFor(most time.Duration) time.Duration
}

// Still is a Base for a screen that is always Resting.
type Still struct{ Base }

// StillFor implements Resting.
func (Still) StillFor(most time.Duration) time.Duration { return most }

// Base is a Screen with the menus' scheme that is empty and does nothing.
type Base struct{}

// Content implements Screen.
func (Base) Content() fyne.CanvasObject { return &fyne.Container{} }

// Open implements Screen.
func (Base) Open() {}

// Scheme implements Screen.
func (Base) Scheme() *input.Scheme { return input.Menus }

// Press implements Screen.
func (Base) Press(input.Event) bool { return false }

// Release implements Screen.
func (Base) Release(input.Event) {}

// Frame implements Screen.
func (Base) Frame(time.Duration) {}

// Interrupt implements Screen.
func (Base) Interrupt() {}

// Close implements Screen.
func (Base) Close() {}
