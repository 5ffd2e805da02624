package ui

import (
	"time"

	"fyne.io/fyne/v2"

	"gridcade/ui/internal/screen"
)

const (
	// longestFrame keeps a stall or a suspended laptop from fast-forwarding a game.
	longestFrame = 100 * time.Millisecond
	// shortestRest is worth the trouble, since Fyne sleeps between frames anyway.
	shortestRest = 30 * time.Millisecond
	// longestRest is how late the window may notice what cannot wake it, such as a new gamepad.
	longestRest = 250 * time.Millisecond
)

// Run runs the window, once it is shown, until the player closes it. Close must follow.
func (s *Shell) Run() {
	last := time.Now()
	lap := func() time.Duration {
		before := last
		last = time.Now()
		return last.Sub(before)
	}
	// Stepping from an animation draws a key in the frame in which it arrives.
	frames := &fyne.Animation{Duration: time.Hour, RepeatCount: fyne.AnimationRepeatForever, Tick: func(float32) {
		s.Frame(lap())
		if still := s.StillFor(); still >= shortestRest && s.Rest != nil {
			s.Rest(s.Window.Canvas(), still)
			s.advance(min(lap(), still+longestFrame)) // before Fyne hands on the key that ended the rest
		}
	}}
	frames.Start()
	s.App.Lifecycle().SetOnEnteredForeground(func() { s.SetFocused(true) })
	s.App.Lifecycle().SetOnExitedForeground(func() { s.SetFocused(false) })
	dropStopHook(s.App)
	s.App.Run()
}

// Frame moves everything on by one frame. Run calls it; tests drive it themselves.
func (s *Shell) Frame(elapsed time.Duration) {
	if onMac && elapsed > 5*longestFrame {
		s.dispatcher.Interrupt() // the stall is the only sign that a native menu was open
	}
	s.advance(min(elapsed, longestFrame))
}

func (s *Shell) advance(elapsed time.Duration) {
	s.services.Clock.Advance(elapsed)
	s.followWindow(elapsed)
	s.services.Store.Frame(elapsed)
	s.dispatcher.Frame(elapsed)
	s.services.Dialogs.Frame(elapsed)
	s.navigator.Current().Frame(elapsed)
}

// StillFor returns how long no frame is needed, unless the player does something.
func (s *Shell) StillFor() time.Duration {
	current, rests := s.navigator.Current().(screen.Resting)
	if rests && s.services.Clock.Idle() && s.services.Input.Idle() && s.size.Settled() && !s.dispatcher.Covered() {
		return current.StillFor(longestRest)
	}
	return 0
}
