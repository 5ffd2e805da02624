package board

import (
	"gridcade/games/conquer"
	"gridcade/internal/conquer/netgame"
	"gridcade/ui/internal/input"
)

// holdSource is what is holding a cursor's box.
type holdSource uint8

const (
	notHeld holdSource = iota
	byMouse
	byCommand
)

// cursor is one player's place on the board. A hold ends when it leaves the box.
type cursor struct {
	play *netgame.Play
	seat int

	active bool
	box    conquer.Box
	held   holdSource
}

func (c *cursor) steer(event input.Event, size int) bool {
	switch {
	case !c.active:
		return false
	case event.Command == input.Hold:
		c.hold(byCommand)
	case !event.Repeat || c.held == notHeld: // a repeat must not slide off a held box
		x, y := event.Command.Step()
		c.moveTo(conquer.Box{Row: min(max(c.box.Row+y, 0), size-1), Col: min(max(c.box.Col+x, 0), size-1)})
	}
	return event.Command == input.Hold || event.Command.IsDirection()
}

func (c *cursor) hold(source holdSource) {
	if c.held = source; c.active {
		c.play.Press(c.seat, c.box)
	}
}

func (c *cursor) letGo() { c.endHold(c.held) }

func (c *cursor) endHold(source holdSource) {
	if c.held == source && source != notHeld {
		c.held = notHeld
		c.play.Release(c.seat)
	}
}

func (c *cursor) moveTo(box conquer.Box) {
	if box != c.box {
		c.letGo()
		c.box = box
	}
}
