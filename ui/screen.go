package ui

import (
	"time"

	"fyne.io/fyne/v2"

	"gridcade/ui/keys"
)

// Screen is one thing that fills the window. A screen is shown once and then
// closed; going back makes a new one. Embed BaseScreen for the unneeded methods.
type Screen interface {
	// Content is asked for once, when the screen is shown.
	Content() fyne.CanvasObject
	// Open is called once the content is in the window: the time to take the focus.
	Open()
	// KeyDown and KeyUp get the keys that neither the shell nor the focused
	// control has used. They never repeat.
	KeyDown(keys.Key)
	KeyUp(keys.Key)
	// Frame is called before each frame is drawn, with the time since the last.
	// It should refresh only what has changed.
	Frame(elapsed time.Duration)
	// Interrupt is called when the window loses focus, or a dialog or menu opens.
	// No KeyUp will come for the keys that are down.
	Interrupt()
	// Close is called when another screen takes over or the app ends.
	Close()
}

// Guarded is a Screen that may want to ask before the menu or a dropped replay
// takes the player away from it.
type Guarded interface {
	ConfirmLeaving(leave func())
}

// Leave runs an action that takes the player away from the screen, if that consents.
func (s *Shell) Leave(action func()) {
	screen, guarded := s.screen.(Guarded)
	if !guarded {
		action()
		return
	}
	s.closeDialogs() // a held shortcut repeats, and would pile questions up
	screen.ConfirmLeaving(action)
}

// BaseScreen is a Screen without content that does nothing.
type BaseScreen struct{}

// Open implements Screen.
func (BaseScreen) Open() {}

// KeyDown implements Screen.
func (BaseScreen) KeyDown(keys.Key) {}

// KeyUp implements Screen.
func (BaseScreen) KeyUp(keys.Key) {}

// Frame implements Screen.
func (BaseScreen) Frame(time.Duration) {}

// Interrupt implements Screen.
func (BaseScreen) Interrupt() {}

// Close implements Screen.
func (BaseScreen) Close() {}

type blankScreen struct{ BaseScreen }

func (blankScreen) Content() fyne.CanvasObject { return &fyne.Container{} }
