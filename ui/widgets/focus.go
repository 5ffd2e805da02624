package widgets

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"

	"gridcade/ui/keys"
	"gridcade/ui/look"
)

// Control is the base of a focusable widget that passes every key on to the
// window. A widget that embeds it overrides the key methods that it needs.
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

// Activates reports whether a key press works the focused control. Controls act
// in KeyDown, not TypedKey, which repeats and follows the focus to the next screen.
func Activates(event *fyne.KeyEvent) bool {
	name := keys.Of(event).Name
	return (name == fyne.KeyReturn || name == fyne.KeySpace) && !keys.Chorded()
}

func passKeyDown(event *fyne.KeyEvent) {
	if c, ok := windowCanvas().(desktop.Canvas); ok && c.OnKeyDown() != nil {
		c.OnKeyDown()(event)
	}
}

func passKeyUp(event *fyne.KeyEvent) {
	if c, ok := windowCanvas().(desktop.Canvas); ok && c.OnKeyUp() != nil {
		c.OnKeyUp()(event)
	}
}

// windowCanvas finds the arcade's one window. Driver.CanvasForObject will not
// do: it knows an object only once that has been drawn.
func windowCanvas() fyne.Canvas {
	windows := fyne.CurrentApp().Driver().AllWindows()
	if len(windows) == 0 {
		return nil
	}
	return windows[len(windows)-1].Canvas()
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
