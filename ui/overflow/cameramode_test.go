package overflow

import (
	"testing"

	"fyne.io/fyne/v2"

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
