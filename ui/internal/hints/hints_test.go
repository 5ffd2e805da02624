package hints_test

import (
	"testing"

	"fyne.io/fyne/v2"

	"gridcade/ui/internal/input"
	"gridcade/ui/internal/input/gamepad"
	"gridcade/ui/internal/tally"
	"gridcade/ui/uitest"
)

func TestCapsFollowTheDeviceLastUsed(t *testing.T) {
	a := uitest.New(t, tally.Game())
	a.Expect("Enter Play", "F1 Help")
	a.Plug(0).Press(gamepad.LeftTrigger)
	if a.Expect("Select Settings"); a.Shows("Enter") || a.Shows("Full screen") {
		t.Errorf("with a pad it shows %s", a.Text())
	}
	a.Press(fyne.KeyX)
	a.Expect("Enter Play")
}

func TestTheHelpShowsAReboundKey(t *testing.T) {
	a := uitest.New(t, tally.Game())
	in := a.Services().Input
	in.Listen(func(stroke input.Stroke) {
		in.Bind(input.Snake, input.Up, input.FirstKey, stroke)
		in.Listen(nil)
	})
	a.Press(fyne.KeyK, fyne.KeyReturn, fyne.KeyF1)
	a.Expect("Add K W")
}
