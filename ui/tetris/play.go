package tetris

import (
	"time"

	"fyne.io/fyne/v2"

	"gridcade/games/tetris"
	"gridcade/ui/internal/hints"
	"gridcade/ui/internal/input"
	"gridcade/ui/internal/motion"
	"gridcade/ui/internal/screen"
	"gridcade/ui/internal/steering"
)

// gameOverShown is how long an ended game stays before the menu returns.
const gameOverShown = 2 * time.Second

var moves = steering.Moves{
	input.Left:                 steering.Hold(tetris.PressLeft, tetris.ReleaseLeft),
	input.Right:                steering.Hold(tetris.PressRight, tetris.ReleaseRight),
	input.Down:                 steering.Hold(tetris.PressSoftDrop, tetris.ReleaseSoftDrop),
	input.HardDrop:             steering.Tap(tetris.HardDrop),
	input.TurnClockwise:        steering.Tap(tetris.TurnClockwise),
	input.TurnCounterClockwise: steering.Tap(tetris.TurnCounterClockwise),
	input.TurnHalf:             steering.Tap(tetris.TurnHalf),
	input.Hold:                 steering.Tap(tetris.Hold),
}

// playScreen is a game being played. Its bindings are those in force at its start.
type playScreen struct {
	*loop
	untilMenu motion.Tween // starts when the game ends
}

func newPlayScreen(l *loop) screen.Screen {
	s := &playScreen{loop: l}
	l.Controls, l.Moves = l.Input.Snapshot(schemeOf(l.Options.Mode)), moves
	l.OnEnd = func() { s.untilMenu = l.Clock.Tween(gameOverShown) }
	l.OnLeave = s.showMenu

	v := newView(l.Options, l.Prefs, l.Clock, l.Speaker)
	v.addControls(hints.NewList(l.Input, l.Controls, sideHints...), l.PauseMenu.Card, l.TogglePause)
	l.View = v
	return s
}

func (s *playScreen) Content() fyne.CanvasObject {
	return underHeader(screen.NewHeader("Menu", s.Leave, nil, s.Navigator.ShowHelp), s.View.Content())
}

func (s *playScreen) Press(event input.Event) bool {
	switch {
	case s.Ended() && event.Proceeds(): // the loop would restart, and nobody would be asked for initials
		s.Leave()
	case s.Ended() && event.Command.IsDirection(): // a late move must not put the focus on Menu or Help
	default:
		return s.loop.Press(event)
	}
	return true
}

func (s *playScreen) Frame(elapsed time.Duration) {
	s.loop.Frame(elapsed)
	if s.Ended() && !s.untilMenu.Running() && s.Navigator.Attended() { // leaving would close an open dialog
		s.Leave()
	}
}

func (s *playScreen) showMenu() {
	modeSetting.Set(s.Prefs, s.Options.Mode) // a continued game may be of another mode
	s.Navigator.GoHome()
	if m, ok := s.Navigator.Current().(*menu); ok && s.Ended() {
		s.WhenStored(m.askInitials)
	}
}
