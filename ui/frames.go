package ui

import (
	"time"

	"fyne.io/fyne/v2"

	"gridcade/ui/internal/screen"
)

const (
	// longestFrame keeps a stall or a suspended laptop from fast-forwarding a game.
	longestFrame = 100 * time.Millisecond
	// betweenFrames is a rest that ends before Fyne's next frame is due.
	betweenFrames = 15 * time.Millisecond
	// longestRest is how late the window may notice what cannot wake it, such as a new gamepad.
	longestRest = 250 * time.Millisecond
)

// Run runs the window, once it is shown, until the player closes it. Close must follow.
func (s *Shell) Run() {
	// Stepping from an animation draws a key in the frame in which it arrives.
	pace := &pacer{shell: s, last: time.Now()}
	frames := &fyne.Animation{Duration: time.Hour, RepeatCount: fyne.AnimationRepeatForever, Tick: pace.tick}
	frames.Start()
	s.App.Lifecycle().SetOnEnteredForeground(func() { s.SetFocused(true) })
	s.App.Lifecycle().SetOnExitedForeground(func() { s.SetFocused(false) })
	dropStopHook(s.App)
	s.App.Run()
}

// pacer gives the shell the real time, and rests where a frame has changed nothing.
type pacer struct {
	shell *Shell
	last  time.Time
}

func (p *pacer) tick(float32) {
	s := p.shell
	if s.Frame(p.lap()); s.Events == nil || awaitsDrawing(s.Window.Canvas()) {
		return
	}
	still := s.StillFor()
	long := still > 2*betweenFrames
	switch {
	case long:
	case s.focused && s.dispatcher.Scheme().Playing(): // which saves no power, but shows a key sooner
		still = betweenFrames - time.Since(p.last)
	default:
		return
	}
	woken := s.Events.Await(still)
	if woken || long {
		s.advance(min(p.lap(), still+longestFrame)) // so that a key meets the game as it stands now
	}
	if woken {
		s.Events.Handle()
		s.advance(0)
	}
}

// awaitsDrawing is for the real window's canvas, which tells only by forgetting.
func awaitsDrawing(canvas fyne.Canvas) bool {
	c := canvas.(interface {
		CheckDirtyAndClear() bool
		SetDirty()
	})
	dirty := c.CheckDirtyAndClear()
	if dirty {
		c.SetDirty()
	}
	return dirty
}

func (p *pacer) lap() time.Duration {
	before := p.last
	p.last = time.Now()
	return p.last.Sub(before)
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
