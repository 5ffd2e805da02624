package overflow

import (
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"gridcade/games"
	"gridcade/ui/internal/input/gamepad"
	"gridcade/ui/overflow/internal/scene"
)

func TestEachCameraIsOfferedUntilTriedAndIsRemembered(t *testing.T) {
	const followOffer, chaseOffer = "Let the camera follow", "Try the chase camera"
	a := startTiny(t)
	a.Expect(followOffer, chaseOffer)
	for _, step := range []struct {
		key         fyne.KeyName
		mode        scene.Mode
		shown, gone string
	}{
		{fyne.KeySpace, scene.Follow, chaseOffer, followOffer},
		{fyne.KeyC, scene.Chase, "Chase camera is on", "Auto-follow is on"},
		{fyne.KeySpace, scene.Follow, "Auto-follow is on", "hase camera"},
		{fyne.KeySpace, scene.Free, "SCORE", "is on"},
		{fyne.KeyC, scene.Chase, "Chase camera is on", chaseOffer},
		{fyne.KeyC, scene.Free, "SCORE", "camera"},
	} {
		a.Press(step.key, fyne.KeyF4, fyne.KeyReturn)
		if a.Expect(step.shown); a.game().view.mode != step.mode || a.Shows(step.gone) {
			t.Fatalf("after %+v the mode is %v, and the screen says %s", step, a.game().view.mode, a.Text())
		}
	}
}

func TestAFirstGameInvitesToTheChaseCamera(t *testing.T) {
	for way, accept := range map[string]func(arcade){
		"key":   func(a arcade) { a.Press(fyne.KeyC) },
		"pad":   func(a arcade) { a.Plug(0).Press(gamepad.West) },
		"click": func(a arcade) { a.Click("Try the chase camera") },
	} {
		t.Run(way, func(t *testing.T) {
			a := startTiny(t)
			a.Expect("Easier to steer")
			accept(a)
			a.Expect("Chase camera is on")
			a.expectNot("Easier to steer")
			a.Press(fyne.KeyLeft)
			a.expectLeftTurn()
		})
	}
}

func TestTheInvitationGivesWayToAChipOnceItHasBeenSeen(t *testing.T) {
	a := startTiny(t)
	a.Press(fyne.KeyEscape)
	a.chooseAndStart("rubik") // where going straight is safe
	a.Expect("Easier to steer")
	a.Pass(games.Duration(invitationTicks))
	a.Press(fyne.KeyEscape)
	a.chooseAndStart("tiny")
	a.Expect("Try the chase camera")
	a.expectNot("Easier to steer")
}

func TestLookingIsOfferedOnlyWhileTheCameraIsFree(t *testing.T) {
	for state, enter := range map[string]func(arcade){
		"running": func(arcade) {},
		"paused":  func(a arcade) { a.Press(fyne.KeyP) },
		"ended": func(a arcade) {
			a.lose()
			a.Pass(time.Second)
			a.Press(fyne.KeyReturn, fyne.KeyR)
		},
	} {
		t.Run(state, func(t *testing.T) {
			a := startTiny(t)
			pad := a.Plug(0)
			enter(a)
			for _, press := range []func(){
				func() { a.Press(fyne.KeySpace) }, func() { a.Press(fyne.KeyC) },
				func() { pad.Press(gamepad.LeftTrigger) }, func() { pad.Press(gamepad.West) },
			} {
				for _, free := range []bool{false, true} {
					if press(); a.game().view.mode == scene.Free != free || a.Shows("Look") != free {
						t.Fatalf("in mode %v it shows %s", a.game().view.mode, a.Text())
					}
				}
			}
		})
	}
}
