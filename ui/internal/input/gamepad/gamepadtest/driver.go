// Package gamepadtest is a gamepad.Driver whose joysticks a test works by hand.
package gamepadtest

import (
	"fmt"
	"slices"
	"strings"

	"gridcade/ui/internal/input/gamepad"
)

// Driver has 16 slots, numbered from 0.
type Driver struct {
	// Mappings holds every line that AddMappings was given.
	Mappings []string

	slots   [16]*joystick
	changed uint16
}

type joystick struct {
	name, guid string
	mapped     bool
	buttons    [15]bool
	axes       [6]float32
	raw        *Inputs
}

// Inputs are the raw inputs of a joystick, for a test to change in place.
type Inputs struct {
	Buttons []bool
	Hats    []uint8 // each a sum of 1 for up, 2 for right, 4 for down and 8 for left
	Axes    []float32
}

// New returns a driver with nothing plugged in.
func New() *Driver { return &Driver{} }

// Plug attaches a gamepad that has a mapping.
func (d *Driver) Plug(slot int) {
	d.PlugUnmapped(slot, "Test pad")
	d.slots[slot].mapped = true
}

// PlugUnmapped attaches a joystick with 12 buttons, a hat and 6 axes, of which
// the last two rest at -1. It becomes a gamepad when a mapping names its GUID.
// The mapping is not applied: a gamepad is worked with Set, whatever its Inputs.
func (d *Driver) PlugUnmapped(slot int, name string) *Inputs {
	rest := [6]float32{4: -1, 5: -1}
	raw := &Inputs{make([]bool, 12), make([]uint8, 1), slices.Clone(rest[:])}
	d.slots[slot] = &joystick{name: name, guid: GUID(slot), axes: rest, raw: raw}
	d.changed |= 1 << slot
	return raw
}

// GUID names the model of whatever is plugged into a slot.
func GUID(slot int) string { return fmt.Sprintf("0300000009120000%02x00000001000000", slot) }

// Unplug empties a slot.
func (d *Driver) Unplug(slot int) {
	d.slots[slot] = nil
	d.changed |= 1 << slot
}

var buttonIndex = map[gamepad.Button]int{
	gamepad.South: 0, gamepad.East: 1, gamepad.West: 2, gamepad.North: 3,
	gamepad.LeftShoulder: 4, gamepad.RightShoulder: 5, gamepad.Select: 6, gamepad.Start: 7,
	gamepad.LeftThumb: 9, gamepad.RightThumb: 10,
	gamepad.Up: 11, gamepad.Right: 12, gamepad.Down: 13, gamepad.Left: 14,
}

var axisTravel = map[gamepad.Button]struct {
	axis     int
	up, down float32
}{
	gamepad.StickLeft: {0, 0, -1}, gamepad.StickRight: {0, 0, 1},
	gamepad.StickUp: {1, 0, -1}, gamepad.StickDown: {1, 0, 1},
	gamepad.LookLeft: {2, 0, -1}, gamepad.LookRight: {2, 0, 1},
	gamepad.LookUp: {3, 0, -1}, gamepad.LookDown: {3, 0, 1},
	gamepad.LeftTrigger: {4, -1, 1}, gamepad.RightTrigger: {5, -1, 1},
}

// Set presses or releases a button. A stick or a trigger goes all the way.
func (d *Driver) Set(slot int, b gamepad.Button, down bool) {
	pad := d.slots[slot]
	if index, ok := buttonIndex[b]; ok {
		pad.buttons[index] = down
	} else if travel := axisTravel[b]; down {
		pad.axes[travel.axis] = travel.down
	} else if pad.axes[travel.axis]*travel.down > 0 {
		pad.axes[travel.axis] = travel.up
	}
}

// SetAxes places the sticks and triggers, in the order of gamepad.Driver.
func (d *Driver) SetAxes(slot int, axes [6]float32) { d.slots[slot].axes = axes }

// Changed implements gamepad.Driver.
func (d *Driver) Changed() (slots uint16) {
	slots, d.changed = d.changed, 0
	return slots
}

// Describe implements gamepad.Driver.
func (d *Driver) Describe(slot int) (name, guid string) {
	if j := d.slots[slot]; j != nil {
		return j.name, j.guid
	}
	return "", ""
}

// Gamepad implements gamepad.Driver.
func (d *Driver) Gamepad(slot int) (buttons [15]bool, axes [6]float32, ok bool) {
	if j := d.slots[slot]; j != nil && j.mapped {
		return j.buttons, j.axes, true
	}
	return buttons, axes, false
}

// Raw implements gamepad.Driver.
func (d *Driver) Raw(slot int) (buttons []bool, hats []uint8, axes []float32) {
	if j := d.slots[slot]; j != nil {
		return slices.Clone(j.raw.Buttons), slices.Clone(j.raw.Hats), slices.Clone(j.raw.Axes)
	}
	return nil, nil, nil
}

// AddMappings implements gamepad.Driver.
func (d *Driver) AddMappings(lines string) {
	for line := range strings.SplitSeq(lines, "\n") {
		d.Mappings = append(d.Mappings, line)
		for _, j := range d.slots {
			if j != nil && strings.HasPrefix(line, j.guid+",") {
				j.mapped = true
			}
		}
	}
}
