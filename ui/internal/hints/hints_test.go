package hints_test

import (
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"gridcade/ui/internal/hints"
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

func TestALegendMakesNewCapsOnlyWhenTheyChange(t *testing.T) {
	in := uitest.New(t, tally.Game()).Services().Input
	legend := hints.NewBar(in, input.Lobby, hints.Of("Leave", input.Back))
	holder := test.TempWidgetRenderer(t, legend).Objects()[0].(*fyne.Container)
	bar := holder.Objects[0]
	if legend.Set(input.Lobby, hints.Of("Leave", input.Back)); holder.Objects[0] != bar {
		t.Error("the same hints were drawn anew")
	}
	if legend.Set(input.Lobby, hints.Of("Leave", input.Invite)); holder.Objects[0] == bar {
		t.Error("another key was not drawn")
	}
}
