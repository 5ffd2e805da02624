package screentest

import (
	"fyne.io/fyne/v2"

	"gridcade/ui/internal/input/gamepad"
	"gridcade/ui/uitest"
)

// WithEachDevice looks at a screen with a gamepad's hints, and then with the keyboard's.
// The screen must have no use for the left trigger, nor for F9.
func (look Look) WithEachDevice(a *uitest.Arcade, screen string, own ...string) {
	a.Plug(0).Press(gamepad.LeftTrigger)
	a.Services().Navigator.Relayout() // as a real window does by itself
	look(a, screen+" with a pad", own...)
	a.Press(fyne.KeyF9) //nolint:forbidigo // it must be a key that gives no command
	a.Services().Navigator.Relayout()
	look(a, screen, own...)
}
