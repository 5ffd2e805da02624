package widgets

import (
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"gridcade/games"
	"gridcade/ui/look"
)

// NamePopup asks whose score has made the table. It is no overlay: its screen
// gives it a place, focuses its Field, and calls Submit on Enter.
type NamePopup struct {
	widget.BaseWidget
	Field  *Entry
	prompt string
	done   func(name string)
}

// NewNamePopup asks for a name, offering the last one used.
func NewNamePopup(prompt, last string, done func(name string)) *NamePopup {
	p := &NamePopup{Field: NewNameEntry(last), prompt: prompt, done: done}
	p.Field.SelectAll()
	p.ExtendBaseWidget(p)
	return p
}

// NewInitialsPopup asks for up to three initials, offering the last ones used.
func NewInitialsPopup(prompt, last string, done func(initials string)) *NamePopup {
	p := NewNamePopup(prompt, Initials(last), done)
	p.Field.PlaceHolder, p.Field.Filter = "Initials", Initials
	return p
}

// Initials makes text at most three upper-case characters.
func Initials(text string) string {
	letters := []rune(strings.ToUpper(strings.ReplaceAll(games.CleanName(text), " ", "")))
	return string(letters[:min(len(letters), 3)])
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
		NewPrimaryButton("Save", nil, p.Submit))
	return widget.NewSimpleRenderer(container.NewStack(surface, Pad(1, 1, row)))
}
