package play

import (
	"slices"

	"fyne.io/fyne/v2"

	"gridcade/games"
	"gridcade/ui/keys"
)

// Binding is what a key does to a game.
type Binding struct {
	press, release games.Action
	holds          bool
}

// Tap binds a key to one action when it goes down.
func Tap(action games.Action) Binding { return Binding{press: action} }

// Hold binds a key to one action when it goes down and another when it comes up.
func Hold(press, release games.Action) Binding {
	return Binding{press: press, release: release, holds: true}
}

// Bindings maps keys, by position, to what they do.
type Bindings map[fyne.KeyName]Binding

type heldKey struct {
	position fyne.KeyName
	release  games.Action
}

// Steer passes a key to the game, and reports whether it is one of the game's.
// While the game is paused or over, such a key does nothing.
func (l *Loop[O, E]) Steer(key keys.Key) bool {
	binding, bound := l.Bindings[key.Position]
	if !bound || l.paused || l.ended {
		return bound
	}
	if binding.holds {
		l.held = append(l.held, heldKey{key.Position, binding.release})
	}
	l.apply(binding.press)
	return true
}

// KeyUp implements ui.Screen.
func (l *Loop[O, E]) KeyUp(key keys.Key) {
	if i := slices.IndexFunc(l.held, func(h heldKey) bool { return h.position == key.Position }); i >= 0 {
		release := l.held[i].release
		l.held = slices.Delete(l.held, i, i+1)
		l.apply(release)
	}
}

// releaseHeld lets go in the order of pressing, so that no earlier key takes
// over, and moves, as a later one is let go.
func (l *Loop[O, E]) releaseHeld() {
	held := l.held
	l.held = nil
	for _, key := range held {
		l.apply(key.release)
	}
}

// releaseRecorded lets go of the keys that were down when a resumed game was
// saved, which no player is holding now.
func (l *Loop[O, E]) releaseRecorded() {
	names := l.solo.Rules.Actions
	for _, input := range l.recorder.File().Inputs {
		l.held = slices.DeleteFunc(l.held, func(h heldKey) bool { return names[h.release] == input.Action })
		for position, binding := range l.Bindings {
			if binding.holds && names[binding.press] == input.Action {
				l.held = append(l.held, heldKey{position, binding.release})
				break
			}
		}
	}
	l.releaseHeld()
}
