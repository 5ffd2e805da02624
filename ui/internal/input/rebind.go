package input

import (
	"slices"

	"gridcade/ui/internal/input/gamepad"
	"gridcade/ui/internal/prefs"
	"gridcade/ui/internal/say"
	"gridcade/ui/keys"
)

// storedBindings is a game's keys and buttons as the store keeps them.
type storedBindings map[Command][slotCount]Source

func (s *Scheme) setting() prefs.Setting[storedBindings] {
	return prefs.Setting[storedBindings]{Key: s.id + ".controls"}
}

// Bindings returns a scheme's own bindings, with the player's changes. The
// caller must not change the list.
func (l *Layer) Bindings(s *Scheme) []Binding {
	if s.id == "" {
		return s.bindings
	}
	if _, loaded := l.rebound[s.id]; !loaded {
		stored := s.setting().Get(l.prefs)
		if stored == nil && s == Tetris {
			stored = readTetrisKeys(l.prefs)
		}
		l.rebound[s.id] = withStored(s.bindings, stored)
	}
	return l.rebound[s.id]
}

// withStored lays stored bindings over the defaults. No source ends up with two
// commands, and a default gives way to what the player chose.
func withStored(defaults []Binding, stored storedBindings) []Binding {
	bindings := slices.Clone(defaults)
	for i := range bindings {
		sources, changed := stored[bindings[i].Command]
		if !changed {
			continue
		}
		for slot, source := range sources {
			if !source.fits(Slot(slot)) {
				source = Source{}
			}
			unbind(bindings, source)
			bindings[i].Sources[slot] = source
		}
	}
	return bindings
}

// fits reports whether a player could have put a stored source in a slot. In a
// damaged store it may be anything.
func (s Source) fits(slot Slot) bool {
	const longestName = 20
	name := s.Position + s.Letter
	if slot.IsButton() {
		return name == "" && s.Button == s.Button.AsDPad()
	}
	return s.Button == gamepad.None && (s.Position == "" || s.Letter == "") && len(name) <= longestName &&
		Stroke{key: keys.Key{Position: name}}.CheckBindable() == nil
}

func unbind(bindings []Binding, source Source) {
	for i := range bindings {
		if slot := slices.Index(bindings[i].Sources[:], source); slot >= 0 {
			bindings[i].Sources[slot] = Source{}
		}
	}
}

func indexOf(bindings []Binding, command Command) int {
	return slices.IndexFunc(bindings, func(b Binding) bool { return b.Command == command })
}

// Owner returns the binding of a scheme that already has a stroke's key or button.
func (l *Layer) Owner(s *Scheme, stroke Stroke) (Binding, Slot, bool) {
	for _, b := range l.Bindings(s) {
		if slot := slices.IndexFunc(b.Sources[:], func(source Source) bool { return source.matches(stroke) }); slot >= 0 {
			return b, Slot(slot), true
		}
	}
	return Binding{}, 0, false
}

// Bind puts a stroke's key or button in a slot of its kind. If that has an
// Owner, the two slots swap. The zero Stroke empties the slot.
func (l *Layer) Bind(s *Scheme, command Command, slot Slot, stroke Stroke) {
	bindings := slices.Clone(l.Bindings(s))
	place := &bindings[indexOf(bindings, command)].Sources[slot]
	if owner, ownerSlot, taken := l.Owner(s, stroke); taken {
		bindings[indexOf(bindings, owner.Command)].Sources[ownerSlot] = *place
	}
	*place = stroke.Source()
	l.keep(s, bindings)
}

// HasAny reports whether the binding has a key or, for a button's slot, a button.
func (b Binding) HasAny(like Slot) bool {
	return slices.ContainsFunc(b.Sources[:], func(s Source) bool { return !s.IsEmpty() && s.IsButton() == like.IsButton() })
}

// LeftWithout returns the labels of the commands from which the player has taken
// the last key or, for a button's slot, the last button.
func (l *Layer) LeftWithout(s *Scheme, like Slot) (labels []string) {
	for i, b := range l.Bindings(s) {
		if !b.HasAny(like) && s.bindings[i].HasAny(like) {
			labels = append(labels, say.Text(b.Label))
		}
	}
	return labels
}

// Reset gives a scheme its default bindings again.
func (l *Layer) Reset(s *Scheme) { l.keep(s, s.bindings) }

// keep stores only what differs from the defaults, so that those can improve.
func (l *Layer) keep(s *Scheme, bindings []Binding) {
	stored := storedBindings{}
	for i, b := range bindings {
		if b != s.bindings[i] {
			stored[b.Command] = b.Sources
		}
	}
	l.rebound[s.id] = bindings
	s.setting().Set(l.prefs, stored)
	l.target.CapsChanged()
}

// Snapshot returns a game's scheme as it is now, which no later change reaches.
func (l *Layer) Snapshot(s *Scheme) *Scheme {
	var bindings []Binding
	l.visit(s, func(b Binding) bool {
		bindings = append(bindings, b)
		return true
	})
	return forGame(Scheme{bindings: bindings})
}
