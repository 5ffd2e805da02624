package overlay

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"gridcade/games"
	"gridcade/ui/internal/focus"
	"gridcade/ui/internal/hints"
	"gridcade/ui/internal/input"
	"gridcade/ui/internal/say"
	"gridcade/ui/look"
	"gridcade/ui/widgets"
)

// NameEntry asks whose score has made the table. Its screen gives it a place,
// calls Focus, and passes it commands. A gamepad types a name on the on-screen
// keyboard, and sets initials on three letter wheels.
type NameEntry struct {
	widget.BaseWidget
	in      *input.Layer
	done    func(name string)
	field   *widgets.Entry
	wheels  *wheels // nil unless this asks for initials
	content *fyne.Container
}

// NewNameEntry asks for a name, offering the last one used.
func NewNameEntry(in *input.Layer, prompt, last string, done func(name string)) *NameEntry {
	e := &NameEntry{in: in, done: done, field: widgets.NewNameEntry(last)}
	return e.build(prompt, widgets.AtLeast(12*look.Unit, 0, e.field))
}

// NewInitialsEntry asks for up to three initials, offering the last ones used.
// With no prompt it has no card of its own either, and so fits inside another.
func NewInitialsEntry(in *input.Layer, prompt, last string, done func(initials string)) *NameEntry {
	e := &NameEntry{in: in, done: done, field: widgets.NewEntry(say.Text("Initials"))}
	e.field.Filter = widgets.Initials
	e.field.SetText(last)
	e.wheels = newWheels(e.field, e.Submit)
	e.showDevicesControl()
	return e.build(prompt, widgets.AtLeast(12*look.Unit, 0, container.NewStack(e.field, e.wheels)))
}

func (e *NameEntry) build(prompt string, control fyne.CanvasObject) *NameEntry {
	row := widgets.Beside(1, nil, control, widgets.NewPrimaryButton(say.Text("Save"), nil, e.Submit))
	if prompt != "" {
		row = widgets.Beside(1, widgets.Pad(1, 0, widgets.NewHeading(prompt, look.Body)), row, nil)
		row = widgets.NewCard(look.Accented, widgets.Pad(1, 1, row))
	}
	e.content = focus.Trap(row) // a late move must not lead away
	e.ExtendBaseWidget(e)
	return e
}

// Focus gives the entry the keys. What is typed replaces the name on offer.
func (e *NameEntry) Focus() {
	if !e.field.Visible() {
		focus.Set(e.wheels)
		return
	}
	focus.Set(e.field)
	e.field.SelectAll()
}

// Name returns the name as it stands.
func (e *NameEntry) Name() string { return games.CleanName(e.field.Text) }

// Submit hands over the name as it stands.
func (e *NameEntry) Submit() { e.done(e.Name()) }

// Press implements input.Handler.
func (e *NameEntry) Press(event input.Event) bool {
	if event.Proceeds() {
		e.Submit()
	}
	return event.Proceeds()
}

// Hints says how the entry is worked.
func (e *NameEntry) Hints() []hints.Hint {
	if e.wheels != nil {
		return []hints.Hint{hints.Directions("Letters").PadOnly(), hints.Primary("Save")}
	}
	return []hints.Hint{hints.Of("Type (a letter)", input.Confirm).PadOnly(), hints.Primary("Save")}
}

// Slack implements widgets.Squeezable.
func (e *NameEntry) Slack() float32 { return widgets.Slack(e.content) }

// Children implements focus.Parent.
func (e *NameEntry) Children() []fyne.CanvasObject { return []fyne.CanvasObject{e.content} }

// Refresh implements fyne.Widget. The shell calls it when the player changes
// between the keyboard and a gamepad.
func (e *NameEntry) Refresh() {
	if e.wheels != nil && e.wheels.Visible() != e.in.LastDevice().IsPad() {
		e.showDevicesControl()
		e.Focus()
	}
	e.BaseWidget.Refresh()
}

func (e *NameEntry) showDevicesControl() {
	pad := e.in.LastDevice().IsPad()
	e.wheels.Hidden, e.field.Hidden = !pad, pad
	e.wheels.readField()
}

// CreateRenderer implements fyne.Widget.
func (e *NameEntry) CreateRenderer() fyne.WidgetRenderer { return widget.NewSimpleRenderer(e.content) }
