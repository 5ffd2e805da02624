package gamepad

import (
	"fmt"

	"gridcade/ui/internal/say"
)

// Button is anything on a pad that is either down or up. Buttons are named by
// position, because makers disagree about the letters.
type Button uint8

// The buttons. Up to Right are the D-pad, the Stick directions are the left
// stick, and the Look directions are the right stick.
const (
	None Button = iota
	South
	East
	West
	North
	LeftShoulder
	RightShoulder
	LeftTrigger
	RightTrigger
	Select
	Start
	LeftThumb
	RightThumb
	Up
	Down
	Left
	Right
	StickUp
	StickDown
	StickLeft
	StickRight
	LookUp
	LookDown
	LookLeft
	LookRight
)

// The stored names are in players' settings, so they must never change.
var names = [...]struct {
	stored string
	shown  say.Message
}{
	None:          {"none", ""},
	South:         {"south", "South (a gamepad's bottom button)"},
	East:          {"east", "East (a gamepad's right button)"},
	West:          {"west", "West (a gamepad's left button)"},
	North:         {"north", "North (a gamepad's top button)"},
	LeftShoulder:  {"left-shoulder", "Left shoulder (gamepad button)"},
	RightShoulder: {"right-shoulder", "Right shoulder (gamepad button)"},
	LeftTrigger:   {"left-trigger", "Left trigger"},
	RightTrigger:  {"right-trigger", "Right trigger"},
	Select:        {"select", "Select (gamepad button)"},
	Start:         {"start", "Start (gamepad button)"},
	LeftThumb:     {"left-thumb", "Left stick click"},
	RightThumb:    {"right-thumb", "Right stick click"},
	Up:            {"up", "D-pad up"},
	Down:          {"down", "D-pad down"},
	Left:          {"left", "D-pad left"},
	Right:         {"right", "D-pad right"},
	StickUp:       {"stick-up", "Left stick up"},
	StickDown:     {"stick-down", "Left stick down"},
	StickLeft:     {"stick-left", "Left stick left"},
	StickRight:    {"stick-right", "Left stick right"},
	LookUp:        {"look-up", "Right stick up"},
	LookDown:      {"look-down", "Right stick down"},
	LookLeft:      {"look-left", "Right stick left"},
	LookRight:     {"look-right", "Right stick right"},
}

// String names the button in a player's words.
func (b Button) String() string {
	if b == None || b > LookRight { // which no player sees
		return fmt.Sprintf("Button %d", b)
	}
	return say.Text(names[b].shown)
}

// MarshalText gives the name under which the button is stored.
func (b Button) MarshalText() ([]byte, error) {
	if b > LookRight {
		return nil, fmt.Errorf("no gamepad button has the number %d", b)
	}
	return []byte(names[b].stored), nil
}

// UnmarshalText reads a name that MarshalText gave.
func (b *Button) UnmarshalText(text []byte) error {
	for button, name := range names {
		if name.stored == string(text) {
			*b = Button(button)
			return nil
		}
	}
	return fmt.Errorf("no gamepad button is called %q", text)
}

// AsDPad turns a direction of the left stick into the D-pad's, and leaves any
// other button as it is.
func (b Button) AsDPad() Button {
	if StickUp <= b && b <= StickRight {
		return b - StickUp + Up
	}
	return b
}

func (b Button) isTrigger() bool { return b == LeftTrigger || b == RightTrigger }

func (b Button) isStick() bool { return b >= StickUp }
