//go:build linux

package e2e

import (
	"fmt"
	"testing"

	"gridcade/app/e2e/internal/desktop"
)

func (p *player) expectAnswer(question, want string) {
	p.tb.Helper()
	if got := p.Ask(question); got != want {
		p.tb.Errorf("%s: got %q, want %q", question, got, want)
	}
}

func TestTheJoystickDriverReadsEveryPartOfAPad(t *testing.T) {
	t.Parallel()
	p := newPlayer(t)
	pad := p.desk.PlugPad()
	p.open(padWatch(t))
	for button, number := range map[desktop.PadButton]int{
		"South": 0, "East": 1, "West": 2, "North": 3, "LeftShoulder": 4, "RightShoulder": 5, "Select": 6, "Start": 7,
		"LeftThumb": 9, "RightThumb": 10, "Up": 11, "Right": 12, "Down": 13, "Left": 14,
	} {
		pad.Hold(button)
		p.expectAnswer("state 0", fmt.Sprintf("Stand-in pad [%d] [0.0 0.0 0.0 0.0 -1.0 -1.0]", number))
		pad.Release(button)
	}
	pad.LeftStick(-1, 0.5)
	pad.RightStick(0.2, -0.7)
	pad.Press("RightTrigger")
	pad.Hold("LeftTrigger", "Up", "Right")
	p.expectAnswer("state 0", "Stand-in pad [11 12] [-1.0 0.5 0.2 -0.7 1.0 -1.0]")
	p.expectAnswer("changed", "1")
	p.Close()
}

func TestTheJoystickDriverFollowsPluggingAndMappings(t *testing.T) {
	t.Parallel()
	p := newPlayer(t)
	p.open(padWatch(t))
	p.expectAnswer("changed", "0")

	unknown, known := p.PlugUnknownPad(), p.PlugPad()
	p.expectAnswer("changed", "11")
	unknown.Hold("North", "Left", "RightTrigger")
	p.expectAnswer("state 0", "Unknown pad")
	p.expectAnswer("raw 0", "[3] [8] [0.0 0.0 -1.0 0.0 0.0 1.0]")
	p.Ask("map " + desktop.UnknownPadGUID + ",Pad,a:b3,b:h0.8,lefttrigger:a5,")
	p.Frames(2)
	p.expectAnswer("state 0", "Unknown pad [0 1] [0.0 0.0 0.0 0.0 1.0 0.0]")

	known.Unplug()
	p.expectAnswer("changed", "10")
	p.expectAnswer("state 1", "")
	p.expectAnswer("raw 1", "[] [] []")
	p.Close()
}
