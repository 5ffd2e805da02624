package ui

import (
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"gridcade/ui/keys"
)

const keyLock = 500 * time.Millisecond

type keyboard struct {
	held     map[fyne.KeyName]bool // by position
	lockedTo time.Duration         // what is left of a lock
	awaiting fyne.Focusable        // takes the focus when the lock ends
}

// Keys reach these handlers when nothing has the focus, and from the controls
// in package widgets when one of those has.
func (s *Shell) listenToKeys() {
	s.keyboard.held = map[fyne.KeyName]bool{}
	if c, ok := s.Window.Canvas().(desktop.Canvas); ok {
		c.SetOnKeyDown(s.keyDown)
		c.SetOnKeyUp(s.keyUp)
	}
}

func (s *Shell) keyDown(event *fyne.KeyEvent) {
	key := keys.Of(event)
	s.keyboard.held[key.Position] = true
	s.noticeCover()
	switch {
	case key.Name == fyne.KeyF11, key.Name == fyne.KeyReturn && keys.Modifiers() == fyne.KeyModifierShortcutDefault:
		s.toggleFullScreen()
	case key.Name == fyne.KeyComma && keys.Modifiers() == fyne.KeyModifierShortcutDefault:
		s.ShowSettings() // Fyne finds only letters' shortcuts on layouts without Latin ones
	case keys.Chorded() || s.keyboard.lockedTo > 0:
	case key.Name == fyne.KeyM:
		s.toggleMute()
	case s.covered:
		s.dialogKey(key)
	case key.Name == fyne.KeyF1:
		s.ShowHelp()
	default:
		s.screen.KeyDown(key)
	}
}

func (s *Shell) keyUp(event *fyne.KeyEvent) {
	key := keys.Of(event)
	delete(s.keyboard.held, key.Position)
	if !s.covered {
		s.screen.KeyUp(key)
	}
}

// Held reports whether the key at a position is down and meant for the screen.
func (s *Shell) Held(position fyne.KeyName) bool {
	return s.keyboard.held[position] && !s.covered && !keys.Chorded()
}

// Focus gives a control the keyboard, or with nil gives it back to the screen.
func (s *Shell) Focus(control fyne.Focusable) {
	s.keyboard.awaiting = nil
	if s.keyboard.lockedTo > 0 {
		s.keyboard.awaiting, control = control, nil
	}
	if field, ok := control.(interface{ IgnoreRepeats() }); ok && len(s.keyboard.held) > 0 {
		field.IgnoreRepeats()
	}
	s.Window.Canvas().Focus(control)
}

// LockKeys ignores keys for half a second. At the end of a game that keeps
// frantic play from dismissing the result or typing into the name. A dialog is
// never locked.
func (s *Shell) LockKeys() {
	if len(s.dialogs) == 0 {
		s.keyboard.lockedTo = keyLock
		s.Focus(nil)
	}
}

func (s *Shell) runKeyLock(elapsed time.Duration) {
	if s.keyboard.lockedTo <= 0 {
		return
	}
	if s.keyboard.lockedTo -= elapsed; s.keyboard.lockedTo <= 0 {
		s.Focus(s.keyboard.awaiting)
	}
}

// noticeCover interrupts the screen when something else has taken the keyboard.
// Fyne has no event for that, but its menus are the only focusable things here
// that are deaf to KeyUp.
func (s *Shell) noticeCover() {
	c := s.Window.Canvas()
	_, hearsKeys := c.Focused().(desktop.Keyable)
	covered := c.Overlays().Top() != nil || c.Focused() != nil && !hearsKeys
	if covered == s.covered {
		return
	}
	if s.covered = covered; covered {
		s.interrupt()
	}
}

func (s *Shell) interrupt() {
	clear(s.keyboard.held)
	s.screen.Interrupt()
}
