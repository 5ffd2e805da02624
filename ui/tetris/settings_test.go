package tetris

import (
	"slices"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"gridcade/games/tetris"
	"gridcade/ui/uitest"
	"gridcade/ui/widgets"
)

func openSettings(a *uitest.Arcade) {
	a.ShowSettings()
	uitest.Find[*widgets.Choice[fyne.CanvasObject]](a).Step(1)
}

func rebind(a *uitest.Arcade, c command, slot int, names ...fyne.KeyName) {
	test.Tap(slices.Collect(uitest.Visible[*keyField](a))[2*int(c)+slot])
	a.Press(names...)
}

func TestReboundKeysAndRepeatAreKeptAndUsed(t *testing.T) {
	a := atMenu(t, tetris.Sprint)
	openSettings(a)
	rebind(a, hold, 0, fyne.KeyA)
	rebind(a, turnRight, 1, fyne.KeyBackspace)
	boxes := slices.Collect(uitest.Visible[*widgets.Spinbox](a))
	boxes[0].SetValue(6)
	boxes[1].SetValue(0)

	a = a.Restart()
	openMenu(a)
	a.Press(fyne.KeyReturn, fyne.KeyC, fyne.KeyX, fyne.KeyA)
	equal(t, "options", screenOf[*playScreen](t, a).Options, tetris.Options{Mode: tetris.Sprint, DAS: 6, ARR: 0})
	if got := recordedActions(t, a); !slices.Equal(got, []string{"hold"}) {
		t.Errorf("actions %v, want only a hold", got)
	}
	equal(t, "classic's keys", keymapFor(a.Shell, tetris.Classic), classicKeys)

	openSettings(a)
	a.Click("Restore defaults")
	equal(t, "keys", keymapFor(a.Shell, tetris.Ultra), modernKeys.Default)
	equal(t, "options", optionsFor(a.Shell, tetris.Ultra), tetris.Options{Mode: tetris.Ultra, DAS: 10, ARR: 2})
}

func TestAClashIsRefused(t *testing.T) {
	a := atMenu(t, tetris.Sprint)
	openSettings(a)
	rebind(a, hold, 0, fyne.KeySpace)
	a.Expect("Space is already the key for Hard drop")
	a.Press(fyne.KeyM)
	a.Expect("M already has a use")
	a.Press(fyne.KeyEscape)
	a.Expect(settingsScope) // Esc ends the listening, not the dialog
	rebind(a, hold, 1, fyne.KeyC)
	a.Expect("C is already the key for Hold")
	equal(t, "keys", keymapFor(a.Shell, tetris.Sprint), modernKeys.Default)
}

func TestNothingIsReboundDuringAGame(t *testing.T) {
	a, _ := playing(t, tetris.Marathon)
	openSettings(a)
	rebind(a, hold, 0, fyne.KeyA)
	a.Press(fyne.KeyEscape, fyne.KeyP, fyne.KeyA, fyne.KeyZ, fyne.KeyC)
	if got := recordedActions(t, a); !slices.Equal(got, []string{"ccw", "hold"}) {
		t.Errorf("actions %v", got)
	}
}

func TestNonsenseInTheStoreGivesWay(t *testing.T) {
	a := atMenu(t, tetris.Marathon)
	for _, position := range []fyne.KeyName{fyne.KeyUnknown, fyne.KeyLeft} {
		broken := modernKeys.Default
		broken[pause][0] = position
		modernKeys.Set(a.Shell, broken)
		equal(t, "keys", keymapFor(a.Shell, tetris.Marathon), modernKeys.Default)
	}
	dasSetting.Set(a.Shell, 999)
	arrSetting.Set(a.Shell, -1)
	a.Press(fyne.KeyReturn)
	equal(t, "options", screenOf[*playScreen](t, a).Options, tetris.Options{Mode: tetris.Marathon, DAS: tetris.MaxDAS})
}

func TestMarksReachAGameInProgress(t *testing.T) {
	a, _ := playing(t, tetris.Classic)
	plain := wellPixels(a)
	a.ShowSettings()
	test.Tap(slices.Collect(uitest.Visible[*widgets.Switch](a))[1])
	a.Press(fyne.KeyEscape, fyne.KeySpace)
	a.Frame(0)
	a.Expect("playing")
	equal(t, "the picture is the same", wellPixels(a) == plain, false)
}
