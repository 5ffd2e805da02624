package settings_test

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/test"

	"gridcade/ui/internal/input"
	"gridcade/ui/internal/input/gamepad"
	"gridcade/ui/internal/prefs"
	"gridcade/ui/internal/screens/settings"
	"gridcade/ui/keys"
	"gridcade/ui/uitest"
)

// openControls leaves the focus on the first key of Tetris's Left.
func openControls(t *testing.T) *uitest.Arcade {
	t.Helper()
	a := newArcade(t)
	openTab(a, controlsTab)
	press(a, fyne.KeyDown, fyne.KeyDown)
	return a
}

func fields(a *uitest.Arcade) []*settings.SlotField {
	return slices.Collect(uitest.Visible[*settings.SlotField](a))
}

// expectBound compares a command's four slots, written with | between them.
func expectBound(t *testing.T, a *uitest.Arcade, command input.Command, want string) {
	t.Helper()
	var names []string
	for _, binding := range a.Services().Input.Bindings(input.Tetris) {
		for _, source := range binding.Sources {
			if binding.Command == command {
				names = append(names, source.String())
			}
		}
	}
	if got := strings.Join(names, "|"); got != want {
		t.Fatalf("%s has %q, want %q", command, got, want)
	}
}

const defaultLeft = "Left arrow||D-pad left|"

func TestControlsOpenOnThePresentGame(t *testing.T) {
	a := newArcade(t)
	a.Open("world")
	openTab(a, controlsTab)
	a.Expect("Auto-follow")
	press(a, fyne.KeyDown, fyne.KeyLeft, fyne.KeyLeft)
	a.Expect("Hard drop", string(input.Tetris.Note))
}

func TestEnterOnTheTabsGoesToTheFirstSlot(t *testing.T) {
	a := newArcade(t)
	openTab(a, controlsTab)
	press(a, fyne.KeyReturn, fyne.KeyReturn)
	a.Expect("Press a key for Left.")
}

func TestAPadIsOfferedChangeOnlyOnASlot(t *testing.T) {
	a := newArcade(t)
	pad := a.Plug(0)
	if pad.Press(gamepad.Select, gamepad.RightShoulder, gamepad.RightShoulder); a.Shows("Change") {
		t.Error("Change is offered on the tabs, where that button turns the page")
	}
	pad.Press(gamepad.Down, gamepad.Down)
	a.Pass(time.Second / 10)
	a.Expect("Change", "Empty")
}

func TestASlotTakesAnyKey(t *testing.T) {
	for _, key := range []fyne.KeyName{
		desktop.KeyControlRight, desktop.KeyShiftRight, fyne.KeyTab, fyne.KeyReturn, fyne.KeyM,
		fyne.KeyBackspace, fyne.KeyF11, fyne.KeyPageDown,
	} {
		a := openControls(t)
		press(a, fyne.KeyReturn)
		a.Expect("Press a key for Left.")
		press(a, key)
		if a.Focused() != fields(a)[0] || prefs.Muted.Get(a.Services().Prefs) || a.Window.FullScreen() {
			t.Errorf("%s also did its usual work", key)
		}
		if press(a, fyne.KeyTab); a.Focused() != fields(a)[1] {
			t.Errorf("after %s, Tab does not move on", key)
		}
		expectBound(t, a.Restart(), input.Left, keys.Label(key)+"||D-pad left|")
	}
}

// keypadLayout knows one key, by a made-up scan code.
type keypadLayout struct{}

const keypad8 = 80

func (keypadLayout) Position(code int) (fyne.KeyName, bool) {
	return keys.OnKeypad(fyne.Key8), code == keypad8
}
func (keypadLayout) Cap(fyne.KeyName) (string, bool) { return "", false }

func TestTheKeypadIsApartFromTheTopRow(t *testing.T) {
	a := openControls(t)
	a.Services().Input.UseLayout(keypadLayout{})
	press(a, fyne.KeyReturn, fyne.Key8, fyne.KeyRight, fyne.KeyReturn)
	fields(a)[1].KeyDown(&fyne.KeyEvent{Name: fyne.Key8, Physical: fyne.HardwareKey{ScanCode: keypad8}})
	expectBound(t, a, input.Left, "8|Num 8|D-pad left|")
}

func TestARefusedKeyGivesItsReasonAndListeningGoesOn(t *testing.T) {
	a := openControls(t)
	press(a, fyne.KeyReturn, desktop.KeySuperLeft)
	a.Expect("that key belongs to the system")
	press(a, fyne.KeyJ)
	expectBound(t, a, input.Left, "J||D-pad left|")
}

func TestListeningEnds(t *testing.T) {
	for name, end := range map[string]func(*uitest.Arcade){
		"on Esc":                   func(a *uitest.Arcade) { a.Press(fyne.KeyEscape) },
		"on a button":              func(a *uitest.Arcade) { a.Plug(0).Press(gamepad.East) },
		"on a second click":        func(a *uitest.Arcade) { test.Tap(fields(a)[0]) },
		"when the focus leaves":    func(a *uitest.Arcade) { a.Window.Canvas().Unfocus() },
		"when the window loses it": func(a *uitest.Arcade) { a.Focused().FocusLost() },
		"under another dialog": func(a *uitest.Arcade) {
			a.Services().Dialogs.ShowMessage("News", "")
			press(a, fyne.KeyReturn)
		},
	} {
		t.Run(name, func(t *testing.T) {
			a := openControls(t)
			press(a, fyne.KeyReturn)
			end(a)
			press(a, fyne.KeyJ)
			a.Expect(string(input.Tetris.Note))
			expectBound(t, a, input.Left, defaultLeft)
		})
	}
	t.Run("with the dialog", func(t *testing.T) {
		a := openControls(t)
		press(a, fyne.KeyReturn)
		a.Click("Close")
		if a.Press(fyne.KeyM); !prefs.Muted.Get(a.Services().Prefs) {
			t.Error("M is still being listened for")
		}
	})
}

func TestAPadAloneRebindsEmptiesAndResets(t *testing.T) {
	a := newArcade(t)
	pad := a.Plug(0)
	pad.Press(gamepad.Select, gamepad.RightShoulder, gamepad.RightShoulder, gamepad.Down, gamepad.Down, gamepad.Right, gamepad.Right, gamepad.South)
	a.Expect("Press a button for Left, or wait 5 s")
	press(a, fyne.KeyJ)
	a.Pass(settings.ButtonTimeout)
	a.Expect(string(input.Tetris.Note))
	expectBound(t, a, input.Left, defaultLeft)

	pad.Press(gamepad.South, gamepad.LeftTrigger)
	expectBound(t, a, input.Left, "Left arrow||Left trigger|")
	pad.Press(gamepad.South, gamepad.East)
	a.Expect("East already belongs to “Turn right”.")
	pad.Press(gamepad.South)
	expectBound(t, a, input.TurnClockwise, "Up arrow|X|Left trigger|")
	pad.Press(gamepad.West)
	a.Expect("No button for Left.")

	pad.Press(slices.Repeat([]gamepad.Button{gamepad.Down}, len(fields(a))/4)...)
	if pad.Press(gamepad.Right); a.Focused() != a.Button("Reset") {
		t.Fatalf("below the last row is %T", a.Focused())
	}
	pad.Press(gamepad.South)
	expectBound(t, a.Restart(), input.Left, defaultLeft)
}

func TestASharedKeyboardIsReboundSideBySide(t *testing.T) {
	a := newArcade(t)
	pad := a.Plug(0)
	pad.Press(gamepad.Select, gamepad.RightShoulder, gamepad.RightShoulder, gamepad.Down, gamepad.Down, gamepad.Right, gamepad.Right)
	pad.Press(slices.Repeat([]gamepad.Button{gamepad.Down}, len(fields(a))/4)...)
	pad.Press(gamepad.South)
	a.Expect("Left player", "Right player")
	fields(a)[1].Tapped(nil)
	press(a, fyne.KeyJ)
	right := a.Services().Input.SourcesOf(input.Tetris.Shared(), input.Left, input.Controller{Side: input.RightSide})
	if len(right) != 1 || right[0].Position != fyne.KeyJ {
		t.Errorf("the right player moves left with %v", right)
	}
	expectBound(t, a, input.Left, defaultLeft)
}

func TestAClashOffersASwap(t *testing.T) {
	a := openControls(t)
	press(a, fyne.KeyReturn, fyne.KeyUp)
	a.Expect("Up arrow already belongs to “Turn right”.", "gives Up arrow to “Left”, and Left arrow to “Turn right”.")
	press(a, fyne.KeyEscape)
	expectBound(t, a, input.Left, defaultLeft)

	press(a, fyne.KeyReturn, fyne.KeyUp, fyne.KeyReturn)
	expectBound(t, a, input.Left, "Up arrow||D-pad left|")
	expectBound(t, a, input.TurnClockwise, "Left arrow|X|East|")

	press(a, fyne.KeyRight, fyne.KeyReturn, fyne.KeySpace)
	a.Expect("That leaves “Hard drop” with no key.")
	a.Click("Swap")
	a.Frame(0)
	a.Expect("No key for Hard drop.")
}

func TestTabCanBeSwappedLikeAnyKey(t *testing.T) {
	a := openControls(t)
	press(a, fyne.KeyReturn, fyne.KeyTab, fyne.KeyDown, fyne.KeyReturn, fyne.KeyTab, fyne.KeyReturn)
	expectBound(t, a, input.Right, "Tab||D-pad right|")
}

func TestTheMouseRebindsAndEmpties(t *testing.T) {
	a := newArcade(t)
	openTab(a, controlsTab)
	test.Tap(fields(a)[1])
	press(a, fyne.KeyJ)
	test.TapSecondary(fields(a)[0])
	expectBound(t, a, input.Left, "|J|D-pad left|")
}

func TestTabScrollsToTheSlotThatItReaches(t *testing.T) {
	a := openControls(t)
	press(a, slices.Repeat([]fyne.KeyName{fyne.KeyTab}, len(fields(a))-1)...)
	list := uitest.Find[*container.Scroll](a)
	if hidden := list.Content.Size().Height - list.Size().Height; hidden <= 0 || list.Offset.Y != hidden {
		t.Errorf("scrolled by %v of %v", list.Offset.Y, hidden)
	}
}

func TestAReboundKeyPlaysAndTheOldOneDoesNot(t *testing.T) {
	a := newArcade(t)
	a.Open("tally")
	openTab(a, controlsTab)
	press(a, fyne.KeyDown, fyne.KeyDown, fyne.KeyReturn, fyne.KeyM, fyne.KeyEscape, fyne.KeyReturn)
	a.Pass(5 * time.Second)
	for _, key := range []fyne.KeyName{fyne.KeyM, fyne.KeyUp, fyne.KeyM} {
		a.Press(key)
		a.Pass(time.Second / 10)
	}
	a.Expect("POINTS 2")
}

func TestDamagedBindingsAreDropped(t *testing.T) {
	const emptied = "|||"
	for stored, want := range map[string]string{
		`"text"`:                             defaultLeft,
		`null`:                               defaultLeft,
		`{"left": 7}`:                        defaultLeft,
		`{"fly": [{"key": "J"}]}`:            defaultLeft,
		`{"left": [{}, {}, {"button": 99}]}`: defaultLeft,
		`{"left": null}`:                     emptied,
		`{"left": [{"key": "Escape"}, {"letter": "Escape"}]}`:                      emptied,
		`{"left": [{"button": "south"}, {}, {"key": "J"}]}`:                        emptied,
		`{"left": [{"key": "J", "letter": "K"}, {}, {"button": "stick-up"}]}`:      emptied,
		`{"left": [{"key": "` + strings.Repeat("W", 5000) + `"}]}`:                 emptied,
		`{"left": [{"key": "J"}, {"key": "J"}, {}, {}, {"key": "K"}, {}, {}, {}]}`: "|J||",
	} {
		a := newArcade(t)
		prefs.Setting[json.RawMessage]{Key: "tetris.controls"}.Set(a.Services().Prefs, json.RawMessage(stored))
		a = a.Restart()
		openTab(a, controlsTab)
		expectBound(t, a, input.Left, want)
		a.Click("Reset")
		expectBound(t, a, input.Left, defaultLeft)
	}
}
