package settings

import (
	"time"

	"fyne.io/fyne/v2"

	"gridcade/ui/internal/focus"
	"gridcade/ui/internal/input"
)

// buttonTimeout is how long a listener waits for a button. No button can stop it, so
// waiting is the way out for a player who has only a gamepad.
const buttonTimeout = 5 * time.Second

// listener takes keys or buttons away from the menus, for the control that has
// the focus.
type listener struct {
	in       *input.Layer
	onChange func()

	owner        fyne.Focusable // nil while it is not listening
	wantsButtons bool
	heard        func(input.Stroke)
	timeLeft     time.Duration
}

// toggle gives a control the focus and listens for it, or stops if it already was.
func (l *listener) toggle(owner fyne.Focusable, wantsButtons bool, heard func(input.Stroke)) {
	if l.owner == owner {
		l.stop()
		return
	}
	focus.Set(owner)
	l.owner, l.wantsButtons, l.heard, l.timeLeft = owner, wantsButtons, heard, buttonTimeout
	l.in.Listen(l.hear)
	l.onChange()
}

func (l *listener) hear(stroke input.Stroke) {
	switch isButton := stroke.Device.IsPad(); {
	case stroke.Cancels(), isButton && !l.wantsButtons:
		l.stop()
	case isButton == l.wantsButtons:
		l.timeLeft = buttonTimeout
		l.heard(stroke)
	}
}

func (l *listener) stop() {
	if l.owner != nil {
		l.owner = nil
		l.in.Listen(nil)
		l.onChange()
	}
}

func (l *listener) frame(elapsed time.Duration) {
	if l.wantsButtons {
		l.timeLeft -= elapsed
	}
	if l.timeLeft <= 0 || focus.Current() != l.owner {
		l.stop()
	}
}

// secondsLeft rounds up, so that a countdown never shows 0.
func (l *listener) secondsLeft() int { return int((l.timeLeft + time.Second - 1) / time.Second) }
