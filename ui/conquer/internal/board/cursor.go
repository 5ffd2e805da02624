package board

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"gridcade/games/conquer"
	"gridcade/games/conquer/client"
	"gridcade/ui/internal/input"
	"gridcade/ui/widgets"
)

// holdSource is what is holding the cursor's box.
type holdSource uint8

const (
	notHeld holdSource = iota
	byMouse
	byCommand
)

// cursor turns the mouse and commands into holds. Both move it, and a hold ends
// when it leaves the box.
type cursor struct {
	grid   *widgets.Board
	client *client.Client
	in     *input.Layer

	active bool
	box    conquer.Box
	held   holdSource
	mouse  fyne.Position
}

// SetActive says whether the player can move and hold. Whatever is already down
// takes effect as soon as they can.
func (c *cursor) SetActive(active bool) {
	was := c.active
	if c.active = active; was || !active {
		return
	}
	if c.held == byMouse {
		c.holdUnderMouse()
		return
	}
	c.held = notHeld
	for _, event := range c.in.Held() {
		c.step(event.Command)
	}
	if c.in.IsHeld(input.Hold) {
		c.hold(byCommand)
	}
}

// Steer takes a direction or Hold, and reports whether the event was one.
func (c *cursor) Steer(event input.Event) bool {
	switch {
	case !c.active:
		return false
	case event.Command == input.Hold:
		c.hold(byCommand)
	case !event.Repeat || c.held == notHeld: // a repeat must not slide off a held box
		c.step(event.Command)
	}
	return event.Command == input.Hold || event.Command.IsDirection()
}

// Release ends a hold when the last of Hold's keys and buttons is let go.
func (c *cursor) Release(event input.Event) {
	if event.Command == input.Hold && !c.in.IsHeld(input.Hold) {
		c.endHold(byCommand)
	}
}

// LetGo ends any hold.
func (c *cursor) LetGo() { c.endHold(c.held) }

func (c *cursor) hold(source holdSource) {
	if c.held = source; c.active {
		c.client.Press(c.box)
	}
}

func (c *cursor) endHold(source holdSource) {
	if c.held == source && source != notHeld {
		c.held = notHeld
		c.client.Release()
	}
}

func (c *cursor) moveTo(box conquer.Box) {
	if box != c.box {
		c.LetGo()
		c.box = box
	}
}

func (c *cursor) step(direction input.Command) {
	x, y := direction.Step()
	last := c.grid.Columns - 1
	c.moveTo(conquer.Box{Row: min(max(c.box.Row+y, 0), last), Col: min(max(c.box.Col+x, 0), last)})
}

func (c *cursor) boxAt(position fyne.Position) (box conquer.Box, onBoard bool) {
	box.Col, box.Row, onBoard = c.grid.CellAt(position)
	return box, onBoard
}

func (c *cursor) holdUnderMouse() {
	if box, onBoard := c.boxAt(c.mouse); onBoard {
		c.moveTo(box)
		c.hold(byMouse)
	}
}

// follow moves the cursor when the mouse enters another box, unless that would
// spoil a hold made with a key or a button.
func (c *cursor) follow(position fyne.Position) {
	last, wasOnBoard := c.boxAt(c.mouse)
	c.mouse = position
	switch box, onBoard := c.boxAt(position); {
	case !onBoard:
		c.endHold(byMouse)
	case c.active && c.held != byCommand && (box != last || !wasOnBoard):
		c.moveTo(box)
	}
}

func (c *cursor) MouseDown(event *desktop.MouseEvent) {
	if event.Button == desktop.MouseButtonPrimary {
		c.mouse = event.Position
		c.holdUnderMouse()
	}
}

func (c *cursor) MouseUp(event *desktop.MouseEvent) {
	if event.Button == desktop.MouseButtonPrimary {
		c.endHold(byMouse)
	}
}

func (c *cursor) MouseIn(event *desktop.MouseEvent) {
	c.mouse = fyne.NewPos(-1, -1) // so that it counts as entering a box
	c.follow(event.Position)
}

func (c *cursor) MouseMoved(event *desktop.MouseEvent) { c.follow(event.Position) }
func (c *cursor) MouseOut()                            { c.endHold(byMouse) }

// Once the pressed mouse moves, Fyne reports a drag in place of those events.

func (c *cursor) Dragged(event *fyne.DragEvent) { c.follow(event.Position) }
func (c *cursor) DragEnd()                      { c.endHold(byMouse) }
