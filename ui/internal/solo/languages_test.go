package solo_test

import (
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"gridcade/ui/internal/input/gamepad"
	"gridcade/ui/internal/prefs"
	"gridcade/ui/internal/say"
	"gridcade/ui/internal/screentest"
)

func TestWhatSoloGamesShareFitsInEveryLanguage(t *testing.T) {
	screentest.Tour(t, func(t *testing.T, look screentest.Look) {
		const tallys = "POINTS"
		a := watch(t, counting)
		look(a, "viewer", tallys)
		a.Press(fyne.KeySpace)
		look(a, "viewer paused", tallys)
		pad := a.Plug(0)
		pad.Press(gamepad.Right)
		look(a, "viewer by pad", tallys)
		pad.Press(gamepad.Start)
		a.Pass(61 * time.Second)
		pad.Press(gamepad.Start)
		look(a, "pause", tallys)
		a.Click("Leave")
		a.Press(fyne.KeyReturn)
		a.Expect("Replace the kept game?")
		look(a, "replacing")
	})
}

func TestTheViewerKeepsItsPlaceAndSpeedInAnotherLanguage(t *testing.T) {
	defer say.Use(say.English)
	a := watch(t, counting)
	a.Press(fyne.KeyUp, fyne.KeyRight)
	a.Pass(time.Second)
	prefs.Language.Set(a.Services().Prefs, say.Pseudo)
	a.Press(fyne.KeyEscape)
	a.Pass(time.Second)
	a.Expect("Play this one")
	expectPoints(t, a, "420")
	a.Press(fyne.KeySpace)
	a.Pass(time.Second)
	expectPoints(t, a, "540")
}
