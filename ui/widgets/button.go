package widgets

import (
	"cmp"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"gridcade/ui/internal/input"
	"gridcade/ui/look"
)

// Button is a Fyne button that also fires on Enter and shows its focus clearly.
type Button struct {
	widget.Button
	label   string // for one that shows only an icon
	focused bool
}

// NewButton makes an ordinary button. The icon may be nil.
func NewButton(text string, icon fyne.Resource, tapped func()) *Button {
	b := &Button{Button: widget.Button{Text: text, Icon: icon, OnTapped: tapped}}
	b.ExtendBaseWidget(b)
	return b
}

// NewPrimaryButton makes a screen's one obvious button, in the game's accent.
func NewPrimaryButton(text string, icon fyne.Resource, tapped func()) *Button {
	b := NewButton(text, icon, tapped)
	b.Importance = widget.HighImportance
	return b
}

// NewQuietButton makes a button with no background until it is pointed at.
func NewQuietButton(text string, icon fyne.Resource, tapped func()) *Button {
	b := NewButton(text, icon, tapped)
	b.Importance = widget.LowImportance
	return b
}

// Labelled names a button that shows only an icon, for screen readers, and returns it.
func (b *Button) Labelled(label string) *Button {
	b.label = label
	return b
}

// AccessibilityLabel implements fyne.Accessible.
func (b *Button) AccessibilityLabel() string { return cmp.Or(b.label, b.Text) }

// Slack implements Squeezable: a button can give up most of its margins.
func (b *Button) Slack() float32 {
	if b.Text == "" {
		return 0
	}
	return b.margins() + look.Unit
}

func (b *Button) margins() float32 {
	if b.Text == "" || b.Importance == widget.LowImportance {
		return 0
	}
	return 2 * look.Unit
}

// SetEnabled enables or disables the button.
func (b *Button) SetEnabled(enabled bool) {
	if enabled {
		b.Enable()
	} else {
		b.Disable()
	}
}

// FocusGained implements fyne.Focusable.
func (b *Button) FocusGained() {
	b.focused = true
	b.Refresh()
}

// FocusLost implements fyne.Focusable.
func (b *Button) FocusLost() {
	b.focused = false
	b.Refresh()
}

// Weight tells the focus whether this is the primary button.
func (b *Button) Weight() widget.Importance { return b.Importance }

// Press implements input.Handler.
func (b *Button) Press(event input.Event) bool {
	if !event.Activates() || !b.Visible() || b.Disabled() {
		return false
	}
	b.OnTapped()
	return true
}

// TypedKey implements fyne.Focusable; the button acts in Press.
func (*Button) TypedKey(*fyne.KeyEvent) {}

// KeyDown implements desktop.Keyable.
func (*Button) KeyDown(event *fyne.KeyEvent) { passKeyDown(event) }

// KeyUp implements desktop.Keyable.
func (*Button) KeyUp(event *fyne.KeyEvent) { passKeyUp(event) }

// CreateRenderer implements fyne.Widget.
func (b *Button) CreateRenderer() fyne.WidgetRenderer {
	r := &buttonRenderer{WidgetRenderer: b.Button.CreateRenderer(), button: b, ring: newFocusRing()}
	r.ring.update(b.focused)
	return r
}

type buttonRenderer struct {
	fyne.WidgetRenderer
	button *Button
	ring   focusRing
}

func (r *buttonRenderer) MinSize() fyne.Size {
	size := r.WidgetRenderer.MinSize()
	size.Width += r.button.margins()
	return size.Max(fyne.NewSquareSize(controlHeight))
}

func (r *buttonRenderer) Layout(size fyne.Size) {
	r.WidgetRenderer.Layout(size)
	r.ring.surround(fyne.Position{}, size)
}

func (r *buttonRenderer) Refresh() {
	r.ring.update(r.button.focused && !r.button.Disabled())
	r.WidgetRenderer.Refresh()
}

func (r *buttonRenderer) Objects() []fyne.CanvasObject {
	if r.ring.Hidden {
		return r.WidgetRenderer.Objects()
	}
	return append(slices.Clip(r.WidgetRenderer.Objects()), r.ring.Rectangle)
}

// controlHeight lines buttons, fields and switches up with each other.
const controlHeight = 5 * look.Unit
