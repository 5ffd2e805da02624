//go:build cgo

// Package joystick reads joysticks through GLFW, since Fyne has no API for
// them. It is the driver of the package gamepad, which documents its methods.
package joystick

import "github.com/go-gl/glfw/v3.4/glfw"

// Driver belongs to the main goroutine, once Fyne has started GLFW.
type Driver struct {
	watching bool
	changed  uint16
}

// New does not call GLFW, so it may come before the app runs.
func New() *Driver { return &Driver{} }

// Changed has a bit set for each slot in which a joystick came or went.
func (d *Driver) Changed() (slots uint16) {
	if !d.watching {
		d.watch()
	}
	slots, d.changed = d.changed, 0
	return slots
}

func (d *Driver) watch() {
	d.watching = true
	glfw.SetJoystickCallback(func(slot glfw.Joystick, _ glfw.PeripheralEvent) {
		d.changed |= 1 << slot
	})
	// A joystick that was there from the start gives no callback.
	for slot := range glfw.JoystickLast + 1 {
		if slot.Present() {
			d.changed |= 1 << slot
		}
	}
}

// Describe gives a joystick's name and GUID, which are empty if the slot is.
func (*Driver) Describe(slot int) (name, guid string) {
	return glfw.Joystick(slot).GetName(), glfw.Joystick(slot).GetGUID()
}

// Gamepad reads a joystick through its mapping, and is not ok without one.
func (*Driver) Gamepad(slot int) (buttons [15]bool, axes [6]float32, ok bool) {
	state := glfw.Joystick(slot).GetGamepadState()
	if state == nil {
		return buttons, axes, false
	}
	for i, action := range state.Buttons {
		buttons[i] = action == glfw.Press
	}
	return buttons, state.Axes, true
}

// Raw reads a joystick's inputs in the order in which a mapping numbers them.
func (*Driver) Raw(slot int) (buttons []bool, hats []uint8, axes []float32) {
	joystick := glfw.Joystick(slot)
	for _, hat := range joystick.GetHats() {
		hats = append(hats, uint8(hat))
	}
	// GLFW repeats each hat as four more buttons, which a mapping may not name.
	actions := joystick.GetButtons()
	for i := range len(actions) - 4*len(hats) {
		buttons = append(buttons, actions[i] == glfw.Press)
	}
	return buttons, hats, joystick.GetAxes()
}

// AddMappings must be given only checked lines: a bad one makes a later call panic.
func (*Driver) AddMappings(lines string) {
	glfw.UpdateGamepadMappings(lines)
}
