package input

import (
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"gridcade/internal/phrase"
	"gridcade/ui/internal/input/gamepad"
	"gridcade/ui/keys"
)

// Stroke is one press of a key or a button, before a scheme gives it a meaning.
type Stroke struct {
	Device    Device
	key       keys.Key
	modifiers fyne.KeyModifier // other than Shift
	button    gamepad.Button
}

func keyStroke(key keys.Key) Stroke {
	return Stroke{key: key, modifiers: keys.Modifiers() &^ fyne.KeyModifierShift}
}

// sameOrigin reports whether both strokes are of one key, or one button of one pad.
func (s Stroke) sameOrigin(other heldStroke) bool {
	return s.Device == other.Device && s.key.Position == other.key.Position && s.button == other.button
}

// Source returns the key or button that was pressed, for binding it.
func (s Stroke) Source() Source { return Source{Position: s.key.Position, Button: s.button.AsDPad()} }

// EditsText reports whether a text field that has the focus keeps this stroke.
func (s Stroke) EditsText() bool {
	switch name := s.key.Name; name {
	case fyne.KeyReturn, fyne.KeyEscape, fyne.KeyUp, fyne.KeyDown, fyne.KeyPageUp, fyne.KeyPageDown:
		return false
	default:
		isFunctionKey := len(name) > 1 && strings.HasPrefix(string(name), "F")
		return !s.Device.IsPad() && !isFunctionKey && !s.IsChord()
	}
}

// Cancels reports whether this is Esc, which always backs out and is never rebound.
func (s Stroke) Cancels() bool { return s.key.Name == fyne.KeyEscape }

// CheckBindable says why the stroke cannot be given to a command, if it cannot.
func (s Stroke) CheckBindable() error {
	switch s.key.Position {
	case fyne.KeyEscape:
		return phrase.Errorf("that key always goes back")
	case desktop.KeyAltLeft, desktop.KeyAltRight:
		return phrase.Errorf("that key opens the menu bar")
	case desktop.KeySuperLeft, desktop.KeySuperRight:
		return phrase.Errorf("that key belongs to the system")
	case fyne.KeyUnknown:
		if !s.Device.IsPad() {
			return phrase.Errorf("the system has no name for that key")
		}
	}
	return nil
}

// IsChord reports whether Ctrl, or Cmd on macOS, was down.
func (s Stroke) IsChord() bool { return s.modifiers == fyne.KeyModifierShortcutDefault }
