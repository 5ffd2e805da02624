package tetris

import (
	"slices"
	"time"

	"fyne.io/fyne/v2"

	"gridcade/ui"
	"gridcade/ui/keys"
)

// gameOverShown is how long an ended game stays before the menu returns.
const gameOverShown = 2 * time.Second

// playScreen is a game being played. Its keys are those in force at its start.
type playScreen struct {
	*loop
	keymap   keymap
	endedFor time.Duration
}

func newPlayScreen(l *loop) ui.Screen {
	s := &playScreen{loop: l, keymap: keymapFor(l.Shell, l.Options.Mode)}
	l.Bindings = s.keymap.bindings()
	l.View = newView(l.Shell, l.Options.Mode, &player{keymap: s.keymap, togglePause: l.TogglePause})
	return s
}

func (s *playScreen) Content() fyne.CanvasObject {
	return underHeader(s.Shell.NewHeader("Menu", s.leave, nil), s.View.Content())
}

func (s *playScreen) KeyDown(key keys.Key) {
	switch {
	case s.Steer(key):
	case slices.Contains(s.keymap.keysOf(pause), key.Position):
		s.TogglePause()
	case key.Name == fyne.KeyEscape:
		s.leave()
	}
}

func (s *playScreen) Frame(elapsed time.Duration) {
	ended := s.Ended()
	s.loop.Frame(elapsed)
	if !ended || s.Shell.Window.Canvas().Overlays().Top() != nil { // leaving would close the dialog
		return
	}
	if s.endedFor += elapsed; s.endedFor >= gameOverShown {
		s.leave()
	}
}

func (s *playScreen) leave() {
	modeSetting.Set(s.Shell, s.Options.Mode) // a continued game may be of another mode
	s.Shell.GoHome()
	if m, ok := s.Shell.Screen().(*menu); ok && s.Ended() {
		s.WhenStored(m.askInitials)
	}
}
