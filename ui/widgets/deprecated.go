package widgets

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"gridcade/games"
	"gridcade/ui/internal/input"
	"gridcade/ui/internal/say"
	"gridcade/ui/keys"
	"gridcade/ui/look"
)

// NamePopup asks whose score has made the table. It is no overlay: its screen
// gives it a place, focuses its Field, and calls Submit on Enter.
//
// Deprecated: The arcade's games share a name entry that a gamepad can work too.
type NamePopup struct {
	widget.BaseWidget
	Field  *Entry
	prompt string
	done   func(name string)
}

// NewNamePopup asks for a name, offering the last one used.
//
// Deprecated: The arcade's games share a name entry that a gamepad can work too.
func NewNamePopup(prompt, last string, done func(name string)) *NamePopup {
	p := &NamePopup{Field: NewNameEntry(last), prompt: prompt, done: done}
	p.Field.SelectAll()
	p.ExtendBaseWidget(p)
	return p
}

// NewInitialsPopup asks for up to three initials, offering the last ones used.
//
// Deprecated: The arcade's games share a name entry that a gamepad can work too.
func NewInitialsPopup(prompt, last string, done func(initials string)) *NamePopup {
	p := NewNamePopup(prompt, Initials(last), done)
	p.Field.PlaceHolder, p.Field.Filter = say.Text("Initials"), Initials
	return p
}

// Submit hands over the name as it stands.
func (p *NamePopup) Submit() {
	p.done(games.CleanName(p.Field.Text))
}

// CreateRenderer implements fyne.Widget.
func (p *NamePopup) CreateRenderer() fyne.WidgetRenderer {
	surface := NewSurface(look.Panel)
	surface.Outline = look.Accented
	row := Beside(1,
		Pad(1, 0, NewHeading(p.prompt, look.Body)),
		AtLeast(12*look.Unit, 0, p.Field),
		NewPrimaryButton(say.Text("Save"), nil, p.Submit))
	return widget.NewSimpleRenderer(container.NewStack(surface, Pad(1, 1, row)))
}

// Keys makes a hint for keys that go by their names.
//
// Deprecated: The arcade's hints come from its bindings.
func Keys(label string, names ...fyne.KeyName) Hint {
	return newHint(label, names, keys.Label)
}

// KeysAt makes a hint for keys that go by position: on AZERTY, W shows as Z.
//
// Deprecated: The arcade's hints come from its bindings.
func KeysAt(label string, positions ...fyne.KeyName) Hint {
	return newHint(label, positions, keys.Cap)
}

func newHint(label string, names []fyne.KeyName, text func(fyne.KeyName) string) Hint {
	hint := Hint{Label: label}
	for _, name := range names {
		hint.Caps = append(hint.Caps, text(name))
	}
	return hint
}

// Activates reports whether a key press works the focused control.
//
// Deprecated: The arcade's controls get commands, not keys.
func Activates(event *fyne.KeyEvent) bool { return input.MenuEvent(event).Activates() }
