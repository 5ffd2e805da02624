package input

import (
	"slices"

	"fyne.io/fyne/v2"

	"gridcade/ui/keys"
)

// Key returns the key of a stroke from the keyboard.
//
// Deprecated: Only ui.Screen, which takes keys and not commands, needs it.
func (s Stroke) Key() keys.Key { return s.key }

// Translate gives a key its meaning in a scheme.
//
// Deprecated: Only ui.Screen, which takes keys and not commands, needs it.
func (l *Layer) Translate(s *Scheme, key keys.Key) Event {
	return Event{Command: l.translate(s, keyStroke(key)), Stroke: keyStroke(key)}
}

// KeyHeld reports whether the key at a position is down.
//
// Deprecated: Use IsHeld.
func (l *Layer) KeyHeld(position fyne.KeyName) bool {
	return slices.ContainsFunc(l.held, func(h heldStroke) bool { return at(position).matches(h.Stroke) })
}
