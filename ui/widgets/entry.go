package widgets

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"gridcade/games"
	"gridcade/internal/chars"
	"gridcade/ui/internal/input"
	"gridcade/ui/internal/say"
	"gridcade/ui/look"
)

// Entry is a one-line text field. It keeps the keys that edit text. Esc, Up, Down,
// the function keys and Enter go on to its screen.
type Entry struct {
	widget.Entry
	// Filter rewrites the text after each edit, such as to limit its length. It may be nil.
	Filter func(string) string
	// OnEdited is told the filtered text after each edit. It may be nil.
	OnEdited func(string)

	ignoringRepeats, focused bool
}

// NewEntry makes an empty field.
func NewEntry(placeholder string) *Entry {
	e := &Entry{}
	e.init(e)
	e.PlaceHolder = placeholder
	return e
}

// NewNameEntry makes a field for a player's name. Read it with games.CleanName.
func NewNameEntry(name string) *Entry {
	e := NewEntry(say.Text("Your name"))
	e.Filter = func(text string) string {
		if chars.First(text, games.MaxNameLength) != text {
			return games.CleanName(text)
		}
		return text
	}
	e.SetText(name)
	return e
}

// Initials makes text at most three upper-case characters.
func Initials(text string) string {
	return chars.First(strings.ToUpper(strings.Join(strings.Fields(games.CleanName(text)), "")), 3)
}

func (e *Entry) init(self fyne.Widget) {
	e.Wrapping, e.Scroll = fyne.TextWrap(fyne.TextTruncateClip), container.ScrollHorizontalOnly
	e.OnChanged = e.changed
	e.ExtendBaseWidget(self)
}

func (e *Entry) changed(text string) {
	if e.Filter != nil {
		if filtered := e.Filter(text); filtered != text {
			e.SetText(filtered) // which comes back here
			return
		}
	}
	if e.OnEdited != nil {
		e.OnEdited(text)
	}
}

// SelectAll makes the next thing typed replace the text.
func (e *Entry) SelectAll() {
	e.TypedShortcut(&fyne.ShortcutSelectAll{})
}

// IgnoreRepeats keeps a key that is already down from typing into the field.
func (e *Entry) IgnoreRepeats() { e.ignoringRepeats = true }

// FocusGained implements fyne.Focusable.
func (e *Entry) FocusGained() {
	e.focused = true
	e.Entry.FocusGained()
}

// FocusLost implements fyne.Focusable.
func (e *Entry) FocusLost() {
	e.focused = false
	e.Entry.FocusLost()
}

// KeyDown implements desktop.Keyable.
func (e *Entry) KeyDown(event *fyne.KeyEvent) {
	e.ignoringRepeats = false
	e.Entry.KeyDown(event)
	passKeyDown(event)
}

// KeyUp implements desktop.Keyable.
func (e *Entry) KeyUp(event *fyne.KeyEvent) {
	e.ignoringRepeats = false
	e.Entry.KeyUp(event)
	passKeyUp(event)
}

// TypedKey implements fyne.Focusable.
func (e *Entry) TypedKey(event *fyne.KeyEvent) {
	if !e.ignoringRepeats && input.MenuEvent(event).EditsText() {
		e.Entry.TypedKey(event)
	}
}

// TypedRune implements fyne.Focusable.
func (e *Entry) TypedRune(r rune) {
	if !e.ignoringRepeats {
		e.Entry.TypedRune(r)
	}
}

// CreateRenderer implements fyne.Widget.
func (e *Entry) CreateRenderer() fyne.WidgetRenderer {
	return entryRenderer{e.Entry.CreateRenderer(), e, NewText(e.Text, look.Body, look.Ink).Shortened()}
}

// entryRenderer centres the text in a field that is as tall as a button. Fyne leaves
// Hebrew and Arabic words in the order of typing, so at rest a Text stands in for them.
type entryRenderer struct {
	fyne.WidgetRenderer
	entry   *Entry
	standIn *Text
}

func (r entryRenderer) Objects() []fyne.CanvasObject {
	parts := r.WidgetRenderer.Objects()
	if text := r.entry.Text; r.entry.focused || chars.LeftToRight(text) == text {
		return parts
	}
	return append(slices.DeleteFunc(slices.Clone(parts), func(part fyne.CanvasObject) bool {
		_, holdsText := part.(*container.Scroll)
		return holdsText
	}), r.standIn)
}

func (r entryRenderer) Refresh() {
	r.standIn.Text = r.entry.Text
	r.standIn.Refresh()
	r.WidgetRenderer.Refresh()
}

func (r entryRenderer) Layout(size fyne.Size) {
	r.WidgetRenderer.Layout(size)
	Place(r.standIn, look.Unit, 0, size.Width-2*look.Unit, size.Height)
	spare := max(0, size.Height-r.MinSize().Height)
	for _, part := range r.WidgetRenderer.Objects() {
		if scroller, ok := part.(*container.Scroll); ok {
			scroller.Move(scroller.Position().AddXY(0, spare/2))
		}
	}
}
