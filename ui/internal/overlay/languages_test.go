package overlay_test

import (
	"testing"

	"gridcade/ui/internal/input/gamepad"
	"gridcade/ui/internal/overlay"
	"gridcade/ui/internal/say"
	"gridcade/ui/internal/screentest"
	"gridcade/ui/internal/tally"
	"gridcade/ui/uitest"
	"gridcade/ui/widgets"
)

func TestTheCardsFitInEveryLanguage(t *testing.T) {
	screentest.Tour(t, func(t *testing.T, look screentest.Look) {
		a := uitest.New(t, tally.Game())
		s := a.Services()
		countdown := overlay.NewCountdown(s.Speaker, widgets.NewCaption(say.Text("Paused")))
		countdown.Show(3)
		result := overlay.NewResult(s.Clock)
		result.Show(overlay.Verdict{Title: say.Text("A tie"), Detail: say.Text("No score yet")})
		result.SetFooter(overlay.NewInitialsEntry(s.Input, "", "", func(string) {}))
		name := overlay.NewNameEntry(s.Input, say.Text("Player name"), "", func(string) {})
		s.Navigator.Show(holder{content: widgets.Limit(400, 0, widgets.Column(1, countdown.Card, result.Card, name))})
		look(a, "cards")
		a.Plug(0).Press(gamepad.LeftThumb)
		look(a, "cards by pad")
	})
}
