package uitest

import (
	"fyne.io/fyne/v2"

	"gridcade/ui/internal/input/gamepad"
	"gridcade/ui/internal/input/gamepad/gamepadtest"
)

// Pad is a gamepad that is plugged into an arcade. Each change runs one frame
// that takes no time, in which the arcade polls it.
type Pad struct {
	arcade *Arcade
	slot   int
}

// Plug plugs a gamepad into a slot, counted from 0.
func (a *Arcade) Plug(slot int) Pad {
	a.pads.Plug(slot)
	p := Pad{a, slot}
	p.poll()
	return p
}

// Joysticks returns the driver behind the pads, for one that has no mapping.
func (a *Arcade) Joysticks() *gamepadtest.Driver { return a.pads }

// Down presses a button and keeps it down.
func (p Pad) Down(button gamepad.Button) {
	p.arcade.pads.Set(p.slot, button, true)
	p.poll()
}

// Up lets a button go.
func (p Pad) Up(button gamepad.Button) {
	p.arcade.pads.Set(p.slot, button, false)
	p.poll()
}

// Press presses and releases buttons in turn.
func (p Pad) Press(buttons ...gamepad.Button) {
	for _, button := range buttons {
		p.Down(button)
		p.Up(button)
	}
}

// Unplug pulls the gamepad out.
func (p Pad) Unplug() {
	p.arcade.pads.Unplug(p.slot)
	p.poll()
}

func (p Pad) poll() {
	p.arcade.Frame(0)
	p.arcade.Settle()
}

// Focused returns the control that has the focus, or nil.
func (a *Arcade) Focused() fyne.Focusable { return a.Window.Canvas().Focused() }
