// Package gamepad turns the polled state of joysticks into presses and
// releases, and looks after the mappings that make a joystick a gamepad.
//
// It belongs to the main goroutine, except for the functions that read and
// save mappings.
package gamepad

import (
	"slices"
	"strings"
)

// Most is how many pads work at once. One more waits for a number to come free.
const Most = 4

// NoPad is the number of a joystick that is not working as a pad.
const NoPad = -1

// Change is a press, a release, or the end of a pad.
type Change struct {
	Pad       int // from 0 to Most-1, and the same for as long as the pad is plugged in
	Button    Button
	Down      bool
	Unplugged bool // follows the release of all that the pad held, and has no Button
}

// Joystick is an attached device. On Linux a touchpad is one too.
type Joystick struct {
	Name   string
	Mapped bool
	Pad    int // NoPad if it has no mapping, or if every number is taken

	slot int
	guid string
}

// Pads follows the attached joysticks.
type Pads struct {
	driver    Driver
	joysticks []Joystick
	pads      [Most]pad
	mappings  []string // waiting for the next poll
}

type pad struct {
	plugged bool
	slot    int
	down    buttonSet
	look    stick
}

// pressOrder puts left and right before up and down, so that whoever hears of
// "up" already knows whether it is half of a diagonal.
var pressOrder = [...]Button{
	Left, Right, StickLeft, StickRight, LookLeft, LookRight,
	Up, Down, StickUp, StickDown, LookUp, LookDown,
	South, East, West, North, LeftShoulder, RightShoulder, LeftTrigger, RightTrigger,
	Select, Start, LeftThumb, RightThumb,
}

// New does not use the driver until the first Poll. A nil driver has no pads.
func New(driver Driver) *Pads {
	return &Pads{driver: driver}
}

// Poll reports what has changed since the last poll: first the releases, then
// the presses, with left and right before up and down.
func (p *Pads) Poll(report func(Change)) {
	if p.driver == nil {
		return
	}
	if changed := p.driver.Changed(); changed != 0 || len(p.mappings) > 0 {
		p.scan(changed, report)
	}
	var down [Most]buttonSet
	for number := range p.pads {
		if pad := &p.pads[number]; pad.plugged {
			// A pad that has just gone reads as all at rest, and the next poll drops it.
			buttons, axes, _ := p.driver.Gamepad(pad.slot)
			down[number], pad.look = pad.down.next(buttons, axes), stick{axes[2], axes[3]}
			p.change(number, pad.down&^down[number], false, report)
		}
	}
	for number := range p.pads {
		p.change(number, down[number]&^p.pads[number].down, true, report)
	}
}

// change presses or releases some buttons, one at a time.
func (p *Pads) change(number int, buttons buttonSet, down bool, report func(Change)) {
	if buttons == 0 {
		return
	}
	for _, button := range pressOrder {
		if buttons.has(button) {
			p.pads[number].down.put(button, down)
			report(Change{Pad: number, Button: button, Down: down})
		}
	}
}

// scan drops the pads that have gone, and gives their numbers to any that wait.
func (p *Pads) scan(changed uint16, report func(Change)) {
	if len(p.mappings) > 0 {
		p.driver.AddMappings(strings.Join(p.mappings, "\n"))
		p.mappings = nil
	}
	for number, old := range p.pads {
		if old.plugged && (changed&(1<<old.slot) != 0 || !p.mapped(old.slot)) {
			p.change(number, old.down, false, report)
			p.pads[number] = pad{}
			report(Change{Pad: number, Unplugged: true})
		}
	}
	p.joysticks = nil
	for slot := range slots {
		name, guid := p.driver.Describe(slot)
		if guid == "" {
			continue
		}
		joystick := Joystick{Name: name, Mapped: p.mapped(slot), Pad: NoPad, slot: slot, guid: guid}
		if joystick.Mapped {
			joystick.Pad = p.number(slot)
		}
		p.joysticks = append(p.joysticks, joystick)
	}
}

func (p *Pads) mapped(slot int) bool {
	_, _, ok := p.driver.Gamepad(slot)
	return ok
}

// number gives the number that the pad in a slot has, or else the lowest free one.
func (p *Pads) number(slot int) int {
	for number, known := range p.pads {
		if known.plugged && known.slot == slot {
			return number
		}
	}
	for number, known := range p.pads {
		if !known.plugged {
			p.pads[number] = pad{plugged: true, slot: slot}
			return number
		}
	}
	return NoPad
}

// IsPlugged tells whether a pad has that number.
func (p *Pads) IsPlugged(pad int) bool { return p.pads[pad].plugged }

// AnyPlugged tells whether there is a pad to poll.
func (p *Pads) AnyPlugged() bool {
	return slices.ContainsFunc(p.pads[:], func(one pad) bool { return one.plugged })
}

// IsDown tells whether a button is down, by the changes reported so far.
func (p *Pads) IsDown(pad int, b Button) bool {
	return 0 <= pad && pad < Most && p.pads[pad].down.has(b)
}

// Tilt gives the right stick, past its dead zone, of whichever pad is tilted
// most. Its length is at most 1, and y is positive downwards.
func (p *Pads) Tilt() (x, y float32) {
	var most stick
	for _, pad := range p.pads {
		if pad.look.length() > most.length() {
			most = pad.look
		}
	}
	return most.tilt()
}

// Joysticks lists what was attached at the last poll. Joysticks can be
// compared, so slices.Equal tells whether the list has changed.
func (p *Pads) Joysticks() []Joystick {
	return slices.Clone(p.joysticks)
}

// AddMappings takes effect in the next poll, also for joysticks that are
// already attached. A model's newest mapping replaces the one before.
func (p *Pads) AddMappings(mappings Mappings) {
	p.mappings = append(p.mappings, mappings.lines...)
}
