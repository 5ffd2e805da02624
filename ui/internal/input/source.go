package input

import (
	"runtime"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"gridcade/ui/internal/input/gamepad"
	"gridcade/ui/internal/say"
)

const onMac = runtime.GOOS == "darwin"

// Source is a key or a button that a command can be bound to. One of Position,
// Letter and Button is set, or none for an empty slot.
type Source struct {
	// Position names a key by its place on a US keyboard, as keys that steer are.
	Position fyne.KeyName `json:"key,omitempty"`
	// Letter names a key by what it types, as P for pause is.
	Letter fyne.KeyName   `json:"letter,omitempty"`
	Button gamepad.Button `json:"button,omitempty"`
	// chord adds Ctrl, or Cmd on macOS.
	chord bool
}

// IsEmpty reports whether the source is no key or button at all.
func (s Source) IsEmpty() bool { return s == Source{} }

// IsButton reports whether the source is on a gamepad.
func (s Source) IsButton() bool { return s.Button != gamepad.None }

// matches leaves the stroke's modifiers to the caller.
func (s Source) matches(stroke Stroke) bool {
	switch {
	case s.IsButton():
		return s.Button == stroke.button.AsDPad()
	case s.Letter != "":
		return s.Letter == stroke.key.Name
	}
	return s.Position != "" && s.Position == stroke.key.Position
}

// Caps returns what is printed on a key, after the modifier if it needs one.
func (s Source) Caps() []string {
	text := s.keyCap()
	switch {
	case !s.chord:
		return []string{text}
	case onMac:
		return []string{say.Text("Cmd (key)"), text}
	}
	return []string{say.Text("Ctrl (key)"), text}
}

// String names the source for a sentence. Arrows are spelt out, because the font
// that has their glyphs has no letters, and Fyne draws the rest of the line in it.
func (s Source) String() string {
	if name, ok := arrowNames[s.Position]; ok {
		return say.Text(name)
	}
	if s.IsButton() {
		return s.Button.String()
	}
	caps := s.Caps()
	if s.chord {
		return caps[0] + "+" + caps[1]
	}
	return caps[0]
}

// Shortcut returns a chord in the form that a native menu shows and listens for.
// It is nil for any other source.
func (s Source) Shortcut() fyne.Shortcut {
	if !s.chord {
		return nil
	}
	return &desktop.CustomShortcut{KeyName: s.Letter, Modifier: fyne.KeyModifierShortcutDefault}
}

// at, letter, chord and button make the sources of the default schemes.
func at(position fyne.KeyName) Source { return Source{Position: position} }
func letter(name fyne.KeyName) Source { return Source{Letter: name} }
func chord(name fyne.KeyName) Source  { return Source{Letter: name, chord: true} }
func button(b gamepad.Button) Source  { return Source{Button: b} }
