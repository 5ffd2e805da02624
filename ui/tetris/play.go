package tetris

import (
	"time"

	"fyne.io/fyne/v2"

	"gridcade/games/tetris"
	"gridcade/ui/internal/hints"
	"gridcade/ui/internal/input"
	"gridcade/ui/internal/motion"
	"gridcade/ui/internal/overlay"
	"gridcade/ui/internal/say"
	"gridcade/ui/internal/screen"
	"gridcade/ui/internal/solo"
	"gridcade/ui/internal/steering"
	"gridcade/ui/look"
	"gridcade/ui/widgets"
)

const (
	countdownLength = time.Second
	// gameOverShown is how long an ended game of Classic stays before the menu returns.
	gameOverShown = 2 * time.Second
)

var moves = steering.Moves{
	input.Left:                 steering.Hold(tetris.PressLeft, tetris.ReleaseLeft).Charged(tetris.ChargeLeft),
	input.Right:                steering.Hold(tetris.PressRight, tetris.ReleaseRight).Charged(tetris.ChargeRight),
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
	view      *view
	legend    *hints.Legend
	countdown *overlay.Countdown
	// Once the game has ended, Classic counts the time until the menu returns, and
	// the other modes have an ending that stays.
	untilMenu motion.Tween
	ending    *ending
}

func newPlayScreen(l *loop) screen.Screen {
	mode := l.Options.Mode
	l.Controls, l.Moves = l.Input.Snapshot(schemeOf(mode)), moves
	s := &playScreen{
		loop:      l,
		view:      newView(l.Options, l.Prefs, l.Clock, l.Speaker),
		legend:    hints.NewList(l.Input, l.Controls, sideHints...),
		countdown: overlay.NewCountdown(l.Speaker, widgets.NewHeading(say.Text("Get ready"), look.Body).Centered()),
	}
	l.View, l.OnEnd, l.OnLeave = s.view, s.onEnd, s.showMenu
	s.view.addControls(s.legend, l.TogglePause, l.PauseMenu.Card, s.countdown.Card)
	if mode != tetris.Classic && !l.Paused() { // a continued game starts paused, and needs no count
		s.countdown.StartFor(countdownLength)
		l.Waiting = s.countdown.Running
	}
	if mode.Features().Race {
		s.view.figures.pace = newPace(l.Recording())
		s.view.figures.pace.load(l.Services, table(l.Options))
	}
	return s
}

func (s *playScreen) Content() fyne.CanvasObject {
	header := screen.NewHeader("Menu", s.Leave, nil, s.Navigator.ShowHelp)
	return aroundWell(header, s.view.Content(), s.view.zoom.wellHeight)
}

func (s *playScreen) Press(event input.Event) bool {
	switch {
	case s.ending != nil && s.ending.Press(event):
	case s.returnsToMenu() && event.Proceeds(): // the loop would restart, and nobody would be asked for initials
		s.Leave()
	case s.Ended() && event.Command.IsDirection(): // a late move must not put the focus on Menu or Help
	default:
		return s.loop.Press(event)
	}
	return true
}

func (s *playScreen) Frame(elapsed time.Duration) {
	if s.countdown.Running() {
		s.countdown.Advance(elapsed, s.Paused())
		elapsed = 0 // none of it is the game's
	}
	s.loop.Frame(elapsed)
	if s.returnsToMenu() && !s.untilMenu.Running() && s.Navigator.Attended() { // leaving would close an open dialog
		s.Leave()
	}
}

func (s *playScreen) returnsToMenu() bool { return s.Ended() && s.Options.Mode == tetris.Classic }

func (s *playScreen) onEnd() {
	if s.returnsToMenu() {
		s.untilMenu = s.Clock.Tween(gameOverShown)
		return
	}
	s.ending = newEnding(s)
	s.WhenStored(func(outcome solo.Outcome) {
		if s.Navigator.Current() == s {
			s.ending.announce(outcome)
		}
	})
}

func (s *playScreen) showMenu() {
	choose(s.Prefs, s.Options) // a friend's replay may have led to another table
	s.Navigator.GoHome()
	if m, ok := s.Navigator.Current().(*menu); ok && s.Ended() {
		signed := s.ending != nil && (s.ending.signed || s.ending.outcome.Result.Name != "") // initials that were shown stay
		s.WhenStored(func(outcome solo.Outcome) { m.showOutcome(outcome, signed) })
	}
}
