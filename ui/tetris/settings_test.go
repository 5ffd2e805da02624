package tetris

import (
	"encoding/json"
	"slices"
	"testing"

	"fyne.io/fyne/v2"

	"gridcade/games/tetris"
	"gridcade/ui/internal/focus"
	"gridcade/ui/internal/input"
	"gridcade/ui/internal/input/gamepad"
	"gridcade/ui/internal/prefs"
	"gridcade/ui/uitest"
	"gridcade/ui/widgets"
)

// openHandling turns to Tetris's page of the settings, and returns its first two numbers.
func openHandling(t *testing.T, a *uitest.Arcade) (das, arr *widgets.Spinbox) {
	t.Helper()
	a.Services().Navigator.ShowSettings()
	for range 10 {
		if a.Press(fyne.KeyPageDown); a.Shows("Repeat delay (DAS)") {
			boxes := slices.Collect(uitest.Visible[*widgets.Spinbox](a))
			return boxes[0], boxes[1]
		}
	}
	t.Fatal("the settings have no page for the handling")
	return nil, nil
}

func rebind(a *uitest.Arcade, command input.Command, key fyne.KeyName) {
	in := a.Services().Input
	in.Listen(func(stroke input.Stroke) { in.Bind(input.Tetris, command, input.FirstKey, stroke) })
	a.Press(key)
	in.Listen(nil)
}

func TestReboundKeysAndHandlingAreKeptAndUsed(t *testing.T) {
	a := atMenu(t, tetris.Marathon)
	rebind(a, input.Hold, fyne.KeyS)
	das, arr := openHandling(t, a)
	das.SetValue(6)
	arr.SetValue(0)

	a = a.Restart()
	openMenu(a)
	begin(t, a)
	a.Press(fyne.KeyC, fyne.KeyS)
	equal(t, "options", screenOf[*playScreen](t, a).Options, tetris.Options{Mode: tetris.Marathon, DAS: 6, ARR: 0})
	expectActions(t, a, "hold")

	a.Press(fyne.KeyLeft, fyne.KeyReturn, fyne.KeyS)
	equal(t, "Classic's options", screenOf[*playScreen](t, a).Options, tetris.Rules.Defaults)
	expectActions(t, a, "+soft", "-soft")

	openHandling(t, a)
	a.Click("Restore defaults")
	equal(t, "options", optionsFor(a.Services().Prefs, tetris.Ultra), tetris.Options{Mode: tetris.Ultra, DAS: 10, ARR: 2})
}

func TestSoftDropAndLineClearReachTheModesThatTakeThem(t *testing.T) {
	a := atMenu(t, tetris.Marathon)
	openHandling(t, a)
	boxes := slices.Collect(uitest.Visible[*widgets.Spinbox](a))
	a.Expect("33 ms", "50 ms a row")
	boxes[2].SetValue(0)
	boxes[3].SetValue(6)
	a.Expect("167 ms", "100 ms")
	for mode, want := range map[tetris.Mode]string{
		tetris.Classic:  `{"mode":"classic","das":10,"arr":2}`,
		tetris.Marathon: `{"mode":"marathon","das":10,"arr":2,"sdf":0,"clear":6}`,
		tetris.Sprint:   `{"mode":"sprint","das":10,"arr":2,"sdf":0,"clear":0}`,
		tetris.Dig:      `{"mode":"dig","das":10,"arr":2,"sdf":0,"clear":0,"rows":18}`,
	} {
		options, _ := json.Marshal(optionsFor(a.Services().Prefs, mode))
		equal(t, "options", string(options), want)
	}
	equal(t, "a seat's options", string(matches().Handling(a.Services().Prefs, json.RawMessage(`{"handicap":2}`))),
		`{"das":10,"arr":2,"sdf":0,"handicap":2}`)
}

func TestOwnHandlingKeepsAFriendsRules(t *testing.T) {
	p := atMenu(t, tetris.Sprint).Services().Prefs
	dasSetting.Set(p, 7)
	friends := tetris.Options{Mode: tetris.Dig, DAS: 3, ARR: 0, SDF: new(0), Clear: new(5), Level: new(4), Rows: new(100)}
	options, _ := json.Marshal(soloGame().Handling(p, friends))
	equal(t, "options", string(options), `{"mode":"dig","das":7,"arr":2,"clear":5,"level":4,"rows":100}`)
}

func TestTheGreatestHandlingIsOneThatTheRulesTake(t *testing.T) {
	p := atMenu(t, tetris.Marathon).Services().Prefs
	for _, h := range []handling{dasSetting, arrSetting, sdfSetting, clearSetting} {
		h.Set(p, 999)
	}
	if _, err := tetris.Rules.New(1, optionsFor(p, tetris.Marathon)); err != nil {
		t.Error(err)
	}
}

func TestATypedNumberSurvivesEsc(t *testing.T) {
	a := atMenu(t, tetris.Sprint)
	das, _ := openHandling(t, a)
	focus.Set(das.Field())
	a.Type("7")
	a.Press(fyne.KeyEscape)
	equal(t, "the dialog is open", a.Services().Dialogs.IsOpen(), false)
	equal(t, "repeat delay", dasSetting.Get(a.Restart().Services().Prefs), 7)
}

func TestAPadSetsTheHandling(t *testing.T) {
	a := atMenu(t, tetris.Ultra)
	pad := a.Plug(0)
	openHandling(t, a)
	pad.Press(gamepad.Down, gamepad.Left, gamepad.Down, gamepad.Right, gamepad.East, gamepad.Start)
	equal(t, "options", screenOf[*playScreen](t, a).Options, tetris.Options{Mode: tetris.Ultra, DAS: 9, ARR: 3})
}

func TestChangesWaitForTheNextGame(t *testing.T) {
	a, _ := playing(t, tetris.Marathon)
	rebind(a, input.Hold, fyne.KeyQ)
	dasSetting.Set(a.Services().Prefs, 5)
	a.Press(fyne.KeyQ, fyne.KeyZ, fyne.KeyC, fyne.KeyF1)
	a.Expect("Hold C")
	a.Press(fyne.KeyEscape)
	expectActions(t, a, "ccw", "hold")
	a.Press(fyne.KeyF1)
	a.Expect("Hold Q")
	a.Press(fyne.KeyEscape, fyne.KeyReturn)

	rebind(a, input.Hold, fyne.KeyW)
	dasSetting.Set(a.Services().Prefs, 4)
	equal(t, "repeat delay", screenOf[*playScreen](t, a).Options.DAS, 5)
	a.Press(fyne.KeyR)
	countIn(t, a)
	a.Press(fyne.KeyW)
	equal(t, "repeat delay after a restart", screenOf[*playScreen](t, a).Options.DAS, 4)
	expectActions(t, a, "hold")
}

// withStoredKeys starts Marathon with this text under version 1.0's setting.
func withStoredKeys(t *testing.T, text string) *uitest.Arcade {
	t.Helper()
	a := atMenu(t, tetris.Marathon)
	if err := a.Store.PutSetting("tetris.keys", json.RawMessage(text)); err != nil {
		t.Fatal(err)
	}
	a = a.Restart()
	openMenu(a)
	begin(t, a)
	return a
}

func TestKeysStoredByVersion1StillWork(t *testing.T) {
	// As version 1.0 wrote it. The player's A and R win over the half turn and Restart.
	a := withStoredKeys(t, `[["A",""],["6",""],["Down",""],["Space",""],["Up",""],["Z",""],["R","LeftShift"],["P",""]]`)
	a.Press(fyne.KeyLeft, fyne.KeyX, fyne.KeyC, fyne.KeyA, fyne.Key6, fyne.KeyUp, fyne.KeyR, fyne.KeySpace, "LeftShift")
	expectActions(t, a, "+left", "-left", "+right", "-right", "cw", "hold", "drop", "hold")
}

func TestNonsenseInTheStoreGivesWay(t *testing.T) {
	for _, pauseKey := range []string{"", "J"} {
		a := withStoredKeys(t, `[["J",""],["L",""],["K",""],["Space",""],["I",""],["Z",""],["C",""],["`+pauseKey+`",""]]`)
		a.Press(fyne.KeyL, fyne.KeyLeft)
		expectActions(t, a, "+left", "-left")
	}
	a := atMenu(t, tetris.Marathon)
	dasSetting.Set(a.Services().Prefs, 999)
	arrSetting.Set(a.Services().Prefs, -1)
	a.Press(fyne.KeyReturn)
	equal(t, "options", screenOf[*playScreen](t, a).Options, tetris.Options{Mode: tetris.Marathon, DAS: tetris.MaxDAS})
}

func TestMarksReachAGameInProgress(t *testing.T) {
	a, _ := playing(t, tetris.Classic)
	plain := wellPixels(a)
	prefs.ColourMarks.Set(a.Services().Prefs, true)
	a.Frame(0)
	equal(t, "the picture is the same", wellPixels(a) == plain, false)
}

func TestALockFlashesBrieflyUnlessMotionIsReduced(t *testing.T) {
	for _, reduced := range []bool{false, true} {
		a, _ := playing(t, tetris.Classic)
		prefs.ReducedMotion.Set(a.Services().Prefs, reduced)
		a.Press(fyne.KeyD)
		pass(a, 1)
		first := scene(a)
		a.Pass(lockFlash)
		equal(t, "the lock flashed", scene(a) != first, !reduced)
	}
}
