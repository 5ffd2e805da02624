package widgets

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"

	"gridcade/ui/internal/focus"
	"gridcade/ui/internal/input"
	"gridcade/ui/look"
)

// Control is the base of a focusable widget that passes every key on to the
// input layer. A widget that embeds it takes commands by being an input.Handler.
type Control struct {
	widget.BaseWidget
	focused bool
}

// Focused reports whether the control has the keyboard's focus.
func (c *Control) Focused() bool { return c.focused }

// FocusGained implements fyne.Focusable.
func (c *Control) FocusGained() {
	c.focused = true
	c.Refresh()
}

// FocusLost implements fyne.Focusable.
func (c *Control) FocusLost() {
	c.focused = false
	c.Refresh()
}

// TypedRune implements fyne.Focusable.
func (*Control) TypedRune(rune) {}

// TypedKey implements fyne.Focusable.
func (*Control) TypedKey(*fyne.KeyEvent) {}

// KeyDown implements desktop.Keyable.
func (*Control) KeyDown(event *fyne.KeyEvent) { passKeyDown(event) }

// KeyUp implements desktop.Keyable.
func (*Control) KeyUp(event *fyne.KeyEvent) { passKeyUp(event) }

// flips reports whether an event changes a switch or a choice. Enter does not:
// it is left to work the form's primary button, as Start is on a gamepad.
func flips(event input.Event) bool {
	return event.Command == input.Toggle || event.Command == input.Confirm && event.Device.IsPad()
}

func passKeyDown(event *fyne.KeyEvent) {
	c := focus.Canvas()
	if c == nil {
		return
	}
	if window, ok := c.(desktop.Canvas); ok && window.OnKeyDown() != nil {
		window.OnKeyDown()(event)
	} else if control, ok := c.Focused().(input.Handler); ok { // in a window that is not the arcade's
		control.Press(input.MenuEvent(event))
	}
}

func passKeyUp(event *fyne.KeyEvent) {
	if window, ok := focus.Canvas().(desktop.Canvas); ok && window.OnKeyUp() != nil {
		window.OnKeyUp()(event)
	}
}

// focusRing outlines the control that has the keyboard's focus.
type focusRing struct{ *canvas.Rectangle }

func newFocusRing() focusRing {
	const width = 2
	return focusRing{&canvas.Rectangle{FillColor: color.Transparent, StrokeWidth: width, CornerRadius: look.Unit + ringGap}}
}

const ringGap = 3

func (r focusRing) update(focused bool) {
	r.StrokeColor = look.Color(look.Ink)
	r.Hidden = !focused
}

func (r focusRing) surround(position fyne.Position, size fyne.Size) {
	Place(r.Rectangle, position.X-ringGap, position.Y-ringGap, size.Width+2*ringGap, size.Height+2*ringGap)
}
