package input

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"gridcade/ui/internal/input/gamepad"
	"gridcade/ui/keys"
)

// translate gives a stroke its meaning in a scheme.
func (l *Layer) translate(s *Scheme, stroke Stroke) Command {
	plain := l.find(s, stroke, false)
	if stroke.IsChord() && !onMac { // where the native menu listens for chords
		// A player who turns with Ctrl and moves with L is not asking for Ctrl+L.
		bothPlay := plain != None && s.Playing() && l.bindsControlKey(s)
		if shortcut := l.find(s, stroke, true); shortcut != None && !bothPlay {
			return shortcut
		}
	}
	switch {
	case stroke.modifiers == 0:
	case stroke.modifiers == fyne.KeyModifierControl && s.Playing():
	default:
		return None
	}
	if plain == HardDrop && l.mayBeSlip(stroke) {
		return None
	}
	return plain
}

func (l *Layer) find(s *Scheme, stroke Stroke, chorded bool) (command Command) {
	l.visit(s, func(b Binding) bool {
		for _, source := range b.Sources {
			if source.chord == chorded && source.matches(stroke) {
				command = b.Command
			}
		}
		return command == None
	})
	return command
}

func (l *Layer) bindsControlKey(s *Scheme) bool {
	return l.find(s, Stroke{key: keys.Key{Position: desktop.KeyControlLeft}}, false) != None ||
		l.find(s, Stroke{key: keys.Key{Position: desktop.KeyControlRight}}, false) != None
}

// mayBeSlip reports whether a thumb could have brushed this direction on its way
// left or right. A hard drop cannot be taken back, so it never comes from one.
func (l *Layer) mayBeSlip(stroke Stroke) bool {
	switch pad := int(stroke.Device - Pad(0)); stroke.button {
	case gamepad.StickUp, gamepad.StickDown, gamepad.StickLeft, gamepad.StickRight:
		return true
	case gamepad.Up, gamepad.Down:
		return l.Pads.IsDown(pad, gamepad.Left) || l.Pads.IsDown(pad, gamepad.Right)
	}
	return false
}

// Sources returns the keys, or the buttons, that give a command in a scheme.
func (l *Layer) Sources(s *Scheme, command Command, device Device) []Source {
	var found []Source
	taken := map[string]bool{} // by cap, since one key can be bound by position and by letter
	l.visit(s, func(b Binding) bool {
		for _, source := range b.Sources {
			if source.IsEmpty() || source.IsButton() != device.IsPad() {
				continue
			}
			name := source.String()
			if b.Command == command && !taken[name] {
				found = append(found, source)
			}
			taken[name] = true
		}
		return true
	})
	return found
}
