package conquer

import (
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"gridcade/games/conquer"
	"gridcade/games/conquer/client"
	"gridcade/ui/keys"
	"gridcade/ui/widgets"
)

const repeatDelay, repeatGap = 220 * time.Millisecond, 70 * time.Millisecond

var steps = map[fyne.KeyName]conquer.Box{
	fyne.KeyLeft: {Col: -1}, fyne.KeyRight: {Col: 1}, fyne.KeyUp: {Row: -1}, fyne.KeyDown: {Row: 1},
	fyne.KeyA: {Col: -1}, fyne.KeyD: {Col: 1}, fyne.KeyW: {Row: -1}, fyne.KeyS: {Row: 1},
}

// grip is what is keeping a box pressed.
type grip uint8

const (
	noGrip grip = iota
	mouseGrip
	keyGrip
)

// hand turns the mouse and the keys into presses. Both move the one cursor, and
// a press ends when the cursor leaves its box.
type hand struct {
	board  *widgets.Board
	holder *client.Client
	held   func(position fyne.KeyName) bool

	enabled bool
	cursor  conquer.Box
	pointed conquer.Box // where the mouse last was
	grip    grip

	repeating fyne.KeyName
	repeatIn  time.Duration
}

// enable lets a press made during the countdown count from the start.
func (h *hand) enable(enabled bool) {
	if enabled != h.enabled {
		h.enabled = enabled
		h.press(h.grip)
	}
}

func (h *hand) press(by grip) {
	if h.grip = by; h.enabled && by != noGrip {
		h.holder.Press(h.cursor)
	}
}

func (h *hand) release() {
	if h.grip != noGrip {
		h.grip = noGrip
		h.holder.Release()
	}
}

func (h *hand) letGo(by grip) {
	if h.grip == by {
		h.release()
	}
}

func (h *hand) moveTo(box conquer.Box) {
	if box != h.cursor {
		h.release()
		h.cursor = box
	}
}

func (h *hand) keyDown(key keys.Key) {
	if _, moves := steps[key.Position]; moves {
		h.repeating, h.repeatIn = key.Position, repeatDelay
		h.step()
	} else if key.Name == fyne.KeySpace {
		h.repeating = "" // or an arrow that is still down would slide off the box
		h.press(keyGrip)
	}
}

func (h *hand) keyUp(key keys.Key) {
	if key.Name == fyne.KeySpace {
		h.letGo(keyGrip)
	}
}

func (h *hand) repeat(elapsed time.Duration) {
	if !h.held(h.repeating) {
		return
	}
	for h.repeatIn -= elapsed; h.repeatIn <= 0; h.repeatIn += repeatGap {
		h.step()
	}
}

func (h *hand) step() {
	by, last := steps[h.repeating], h.board.Columns-1
	h.moveTo(conquer.Box{Row: min(max(h.cursor.Row+by.Row, 0), last), Col: min(max(h.cursor.Col+by.Col, 0), last)})
}

// point follows the mouse. A nudged mouse never spoils a hold made with Space.
func (h *hand) point(at fyne.Position) {
	column, row, onBoard := h.board.CellAt(at)
	switch box := (conquer.Box{Row: row, Col: column}); {
	case !onBoard:
		h.letGo(mouseGrip)
	case box != h.pointed && h.grip != keyGrip:
		h.pointed = box
		h.moveTo(box)
	}
}

func (h *hand) MouseDown(event *desktop.MouseEvent) {
	if column, row, onBoard := h.board.CellAt(event.Position); onBoard && event.Button == desktop.MouseButtonPrimary {
		h.pointed = conquer.Box{Row: row, Col: column}
		h.moveTo(h.pointed)
		h.press(mouseGrip)
	}
}

func (h *hand) MouseUp(event *desktop.MouseEvent) {
	if event.Button == desktop.MouseButtonPrimary {
		h.letGo(mouseGrip)
	}
}

func (h *hand) MouseIn(event *desktop.MouseEvent)    { h.point(event.Position) }
func (h *hand) MouseMoved(event *desktop.MouseEvent) { h.point(event.Position) }
func (h *hand) MouseOut()                            { h.letGo(mouseGrip) }

// Once the pressed mouse moves, Fyne reports a drag in place of those events.

func (h *hand) Dragged(event *fyne.DragEvent) { h.point(event.Position) }
func (h *hand) DragEnd()                      { h.letGo(mouseGrip) }
