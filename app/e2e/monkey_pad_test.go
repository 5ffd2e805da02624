//go:build linux

package e2e

import (
	"slices"

	"gridcade/app/e2e/internal/desktop"
)

const (
	mostPads   = 5 // one more than the arcade has use for
	padButtons = "South South South Start Start East West North Left Right Up Down Left Right Up Down " +
		"LeftShoulder RightShoulder LeftTrigger RightTrigger Select LeftThumb RightThumb"
)

// plugOrUnplug pulls a pad out whatever it holds. Now and then a new one has no mapping.
func (m *monkey) plugOrUnplug() {
	if i := m.IntN(mostPads); i < len(m.pads) {
		m.pads[i].Unplug()
		m.pads = slices.Delete(m.pads, i, i+1)
		return
	}
	plug := m.PlugPad
	if m.IntN(6) == 0 {
		plug = m.PlugUnknownPad
	}
	m.pads = append(m.pads, plug())
	m.plugged++
}

// withPad makes a move with any of the pads, if there is one.
func (m *monkey) withPad(move func(*desktop.Pad)) func() {
	return func() {
		if len(m.pads) > 0 {
			move(m.pads[m.IntN(len(m.pads))])
		}
	}
}

func (m *monkey) pressButton(pad *desktop.Pad) { pad.Press(desktop.PadButton(m.pick(padButtons))) }

// holdButton lets go only after other moves, one of which may be to unplug the pad.
func (m *monkey) holdButton(pad *desktop.Pad) {
	button := desktop.PadButton(m.pick(padButtons))
	pad.Hold(button)
	m.meanwhile()
	if m.IntN(4) == 0 {
		m.plugOrUnplug()
	}
	pad.Release(button)
}

func (m *monkey) tilt(pad *desktop.Pad) {
	stick := []func(x, y float64){pad.LeftStick, pad.RightStick}[m.IntN(2)]
	stick(2*m.Float64()-1, 2*m.Float64()-1)
	m.meanwhile()
	stick(0, 0)
}
