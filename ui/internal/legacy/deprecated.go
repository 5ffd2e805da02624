// Package legacy converts between the screens of version 1.0, which take keys,
// and those that take commands. Only the deprecated parts of ui and ui/play use it.
package legacy

import (
	"time"

	"fyne.io/fyne/v2"

	"gridcade/ui/internal/input"
	"gridcade/ui/internal/screen"
	"gridcade/ui/keys"
)

// Screen is screen.Screen with keys in place of commands.
type Screen interface {
	Content() fyne.CanvasObject
	Open()
	// KeyDown and KeyUp get the keys that neither the shell nor the focused
	// control has used. They never repeat.
	KeyDown(keys.Key)
	KeyUp(keys.Key)
	Frame(elapsed time.Duration)
	Interrupt()
	Close()
}

// TakingCommands returns a screen in the form that the shell shows.
func TakingCommands(s Screen) screen.Screen {
	switch s := s.(type) {
	case takingKeys:
		return s.Screen
	case screen.Guarded:
		return guarded{takingCommands{s.(Screen)}, s}
	}
	return takingCommands{s}
}

// TakingKeys is the reverse of TakingCommands.
func TakingKeys(s screen.Screen, in *input.Layer) Screen {
	if wrapped, ok := s.(interface{ original() Screen }); ok {
		return wrapped.original()
	}
	return takingKeys{s, in}
}

type takingCommands struct{ Screen }

type guarded struct {
	takingCommands
	screen.Guarded
}

func (s takingCommands) original() Screen    { return s.Screen }
func (takingCommands) Scheme() *input.Scheme { return input.Menus }

func (s takingCommands) Press(event input.Event) bool {
	if event.Device.IsPad() {
		return false
	}
	if !event.Repeat && !keys.Chorded() {
		s.KeyDown(event.Key())
	}
	return true
}

func (s takingCommands) Release(event input.Event) {
	if !event.Device.IsPad() {
		s.KeyUp(event.Key())
	}
}

type takingKeys struct {
	screen.Screen
	in *input.Layer
}

func (s takingKeys) KeyDown(key keys.Key) { s.Press(s.in.Translate(s.Scheme(), key)) }
func (s takingKeys) KeyUp(key keys.Key)   { s.Release(s.in.Translate(s.Scheme(), key)) }
