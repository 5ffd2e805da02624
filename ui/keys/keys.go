// Package keys tells where a key is and what is printed on it, whatever the
// keyboard's layout. It serves the input layer; screens get commands.
package keys

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
)

// Key is a pressed key.
type Key struct {
	// Position is the key's name on a US keyboard. Keys that steer go by it.
	Position fyne.KeyName
	// Name is what the key types, or its Position on a layout without Latin
	// letters. Keys that stand for a word, such as P for pause, go by it.
	Name fyne.KeyName
}

// Layout is what the windowing system knows of the keyboard.
type Layout interface {
	// Position returns the US name of the character key with that scan code.
	Position(scanCode int) (fyne.KeyName, bool)
	// Cap returns what is printed on the character key at that position.
	Cap(position fyne.KeyName) (string, bool)
}

// A process has one keyboard. Without a windowing system it is a US one.
var layout Layout = usLayout{}

// UseLayout makes Of and Cap consult the real keyboard.
func UseLayout(l Layout) { layout = l }

// Of identifies the key of an event. Keypad Enter is Enter.
func Of(event *fyne.KeyEvent) Key {
	key := Key{Position: event.Name, Name: event.Name}
	if event.Name == fyne.KeyEnter {
		return Key{Position: fyne.KeyReturn, Name: fyne.KeyReturn}
	}
	if position, ok := layout.Position(event.Physical.ScanCode); ok {
		key.Position = position
	}
	if key.Name == fyne.KeyUnknown {
		key.Name = key.Position
	}
	return key
}

// OnKeypad returns the position of a character's key on the numeric keypad, which
// Fyne does not tell from the same character's key elsewhere.
func OnKeypad(character fyne.KeyName) fyne.KeyName { return "Num " + character }

// Cap returns the text on the cap of the key at a position.
func Cap(position fyne.KeyName) string {
	if text, ok := layout.Cap(position); ok {
		return text
	}
	return Label(position)
}

// Label returns a key's name as players know it.
func Label(name fyne.KeyName) string {
	if label, ok := labels[name]; ok {
		return label
	}
	return string(name)
}

var labels = map[fyne.KeyName]string{
	fyne.KeyLeft: "←", fyne.KeyRight: "→", fyne.KeyUp: "↑", fyne.KeyDown: "↓",
	fyne.KeyReturn: "Enter", fyne.KeyEscape: "Esc", fyne.KeyBackspace: "Backspace",
	fyne.KeyPageUp: "PgUp", fyne.KeyPageDown: "PgDn",
	desktop.KeyShiftLeft: "Shift", desktop.KeyShiftRight: "R Shift",
	desktop.KeyControlLeft: "Ctrl", desktop.KeyControlRight: "R Ctrl", desktop.KeyAltLeft: "Alt", desktop.KeyAltRight: "Alt",
	desktop.KeySuperLeft: "The system key", desktop.KeySuperRight: "The system key", desktop.KeyCapsLock: "Caps Lock",
}

// Modifiers returns the modifier keys that are down now.
func Modifiers() fyne.KeyModifier {
	if driver, ok := fyne.CurrentApp().Driver().(interface{ CurrentKeyModifiers() fyne.KeyModifier }); ok {
		return driver.CurrentKeyModifiers()
	}
	return 0
}

// Chorded reports whether Ctrl, Alt or Cmd is down. A key pressed then belongs
// to a shortcut, and must not also act as itself.
func Chorded() bool {
	return Modifiers()&^fyne.KeyModifierShift != 0
}

type usLayout struct{}

func (usLayout) Position(int) (fyne.KeyName, bool) { return "", false }
func (usLayout) Cap(fyne.KeyName) (string, bool)   { return "", false }
