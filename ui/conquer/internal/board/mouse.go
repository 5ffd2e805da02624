package board

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"gridcade/games/conquer"
	"gridcade/ui/widgets"
)

// mouse moves one player's cursor, and holds with it.
type mouse struct {
	grid     *widgets.Board
	cursor   *cursor // nil if the mouse is nobody's
	position fyne.Position
}

func (m *mouse) boxUnder() (box conquer.Box, onBoard bool) {
	box.Col, box.Row, onBoard = m.grid.CellAt(m.position)
	return box, onBoard && m.cursor != nil
}

func (m *mouse) holdUnderMouse() {
	if box, onBoard := m.boxUnder(); onBoard {
		m.cursor.moveTo(box)
		m.cursor.hold(byMouse)
	}
}

func (m *mouse) lift() {
	if m.cursor != nil {
		m.cursor.endHold(byMouse)
	}
}

// follow moves the cursor when the mouse enters another box, unless that would
// spoil a hold made with a key or a button.
func (m *mouse) follow(position fyne.Position) {
	last, wasOnBoard := m.boxUnder()
	m.position = position
	switch box, onBoard := m.boxUnder(); {
	case !onBoard:
		m.lift()
	case m.cursor.active && m.cursor.held != byCommand && (box != last || !wasOnBoard):
		m.cursor.moveTo(box)
	}
}

func (m *mouse) MouseDown(event *desktop.MouseEvent) {
	if event.Button == desktop.MouseButtonPrimary {
		m.position = event.Position
		m.holdUnderMouse()
	}
}

func (m *mouse) MouseUp(event *desktop.MouseEvent) {
	if event.Button == desktop.MouseButtonPrimary {
		m.lift()
	}
}

func (m *mouse) MouseIn(event *desktop.MouseEvent) {
	m.position = fyne.NewPos(-1, -1) // so that it counts as entering a box
	m.follow(event.Position)
}

func (m *mouse) MouseMoved(event *desktop.MouseEvent) { m.follow(event.Position) }
func (m *mouse) MouseOut()                            { m.lift() }

// Once the pressed mouse moves, Fyne reports a drag in place of those events.

func (m *mouse) Dragged(event *fyne.DragEvent) { m.follow(event.Position) }
func (m *mouse) DragEnd()                      { m.lift() }
