package overlay_test

import (
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"gridcade/ui/internal/input"
	"gridcade/ui/internal/input/gamepad"
	"gridcade/ui/internal/overlay"
	"gridcade/ui/internal/screen"
	"gridcade/ui/internal/tally"
	"gridcade/ui/uitest"
	"gridcade/ui/widgets"
)

// holder is a screen that shows one object, and passes commands to it.
type holder struct {
	screen.Base
	content fyne.CanvasObject
}

func (h holder) Content() fyne.CanvasObject { return widgets.Column(0, h.content) }

func (h holder) Press(event input.Event) bool {
	handler, ok := h.content.(input.Handler)
	return ok && handler.Press(event)
}

func askInitials(t *testing.T, saved *string) *uitest.Arcade {
	a := uitest.New(t, tally.Game())
	entry := overlay.NewInitialsEntry(a.Services().Input, "Initials", "old", func(initials string) { *saved = initials })
	a.Services().Navigator.Show(holder{content: entry})
	entry.Focus()
	return a
}

func TestAPadSetsInitialsOnWheels(t *testing.T) {
	var saved string
	pad := askInitials(t, &saved).Plug(0)
	pad.Press(gamepad.Up, gamepad.South, gamepad.Down, gamepad.Down, gamepad.South)
	if saved != "" {
		t.Fatalf("saved %q before the last wheel", saved)
	}
	if pad.Press(gamepad.South); saved != "PJD" {
		t.Errorf("saved %q", saved)
	}
}

func TestTheKeyboardTakesOverFromTheWheels(t *testing.T) {
	var saved string
	a := askInitials(t, &saved)
	a.Plug(0).Press(gamepad.Up)
	if a.Press(fyne.KeyA, fyne.KeyB, fyne.KeyC, fyne.KeyD, fyne.KeyReturn); saved != "ABC" {
		t.Errorf("saved %q", saved)
	}
}

func TestALateMoveStaysInTheNameEntry(t *testing.T) {
	a := uitest.New(t, tally.Game())
	entry := overlay.NewNameEntry(a.Services().Input, "Name", "Ann", func(string) {})
	a.Services().Navigator.Show(holder{content: widgets.Row(1, widgets.NewButton("Leave", nil, nil), entry)})
	entry.Focus()
	field := a.Focused()
	if a.Plug(0).Press(gamepad.Left); a.Focused() != field {
		t.Errorf("the focus went to %T", a.Focused())
	}
}

func TestACountdownWaitsOutOfSightWhileHeld(t *testing.T) {
	a := uitest.New(t, tally.Game())
	c := overlay.NewCountdown(nil, widgets.NewCaption("Get ready"))
	a.Services().Navigator.Show(holder{content: c.Card})
	c.Start()
	c.Advance(700*time.Millisecond, false)
	a.Expect("2Get ready")
	if c.Advance(time.Hour, true); a.Shows("Get ready") || !c.Running() {
		t.Errorf("while held it is running: %v, and shows %q", c.Running(), a.Text())
	}
	c.Advance(time.Second, false)
	a.Expect("1Get ready")
	if c.Advance(100*time.Millisecond, false); a.Shows("Get ready") || c.Running() {
		t.Error("it outlasts its three beats")
	}
}

func TestAResultIgnoresClicksForHalfASecond(t *testing.T) {
	a, clicks := uitest.New(t, tally.Game()), 0
	result := overlay.NewResult(a.Services().Clock)
	a.Services().Navigator.Show(holder{content: result.Card})
	result.Show(overlay.Verdict{Title: "Game over", Detail: "7 points"})
	result.SetFooter(result.Buttons(widgets.NewButton("Again", nil, func() { clicks++ })))
	a.Click("Again")
	a.Pass(input.LockTime)
	if a.Click("Again"); clicks != 1 {
		t.Errorf("%d clicks counted, want only the second", clicks)
	}
}
