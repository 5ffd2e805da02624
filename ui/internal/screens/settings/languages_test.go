package settings_test

import (
	"slices"
	"testing"

	"fyne.io/fyne/v2"

	"gridcade/ui/internal/input"
	"gridcade/ui/internal/input/gamepad"
	"gridcade/ui/internal/prefs"
	"gridcade/ui/internal/say"
	"gridcade/ui/internal/screentest"
	"gridcade/ui/internal/stepper"
	"gridcade/ui/uitest"
)

func TestSettingsFitInEveryLanguage(t *testing.T) {
	screentest.Tour(t, func(t *testing.T, look screentest.Look) {
		a := newArcade(t)
		openTab(a, 0)
		look(a, "general", say.ForcingVariable)
		press(a, fyne.KeyPageDown)
		look(a, "sound")
		press(a, fyne.KeyPageDown, fyne.KeyDown)
		for _, game := range a.Games {
			look(a, "controls of "+game.Title)
			press(a, fyne.KeyRight)
		}
		press(a, fyne.KeyDown, fyne.KeyReturn)
		look(a, "asking for a key")
		press(a, fyne.KeySpace)
		look(a, "a key is taken")
		press(a, fyne.KeyEscape, fyne.KeyDelete)
		look(a, "no key left")
		fields(a)[input.FirstButton].Tapped(nil)
		look(a, "asking for a button")
		press(a, fyne.KeyEscape, fyne.KeyPageDown)
		look(a, "no gamepads")

		a.Joysticks().PlugUnmapped(0, "1")
		pad := a.Plug(1)
		name := a.Services().Input.Pads.Joysticks()[1].Name
		look(a, "gamepads", name)
		pad.Press(gamepad.LeftShoulder, gamepad.Down, gamepad.Down)
		look(a, "controls by pad")
		pad.Press(gamepad.RightShoulder)
		a.Click("Teach anew")
		look(a, "lesson", name)
		skip(a, 20)
		look(a, "lesson failed")
	})
}

func TestSteppingThroughTheLanguagesLeavesTheDialogWhereItIs(t *testing.T) {
	defer say.Use(say.English)
	a := newArcade(t)
	openTab(a, 0)
	press(a, fyne.KeyDown)
	size, control := a.Services().Dialogs.Root().Size(), uitest.Find[*stepper.Stepper](a).Size()
	expectPlace := func() {
		t.Helper()
		if got := a.Services().Dialogs.Root().Size(); got != size || a.Focused() != uitest.Find[*stepper.Stepper](a) {
			t.Fatalf("in %s the dialog went from %v to %v, with the focus on %T", say.Current(), size, got, a.Focused())
		}
		if got := uitest.Find[*stepper.Stepper](a).Size(); got != control {
			t.Fatalf("in %s the arrows moved from under the pointer: %v, and before %v", say.Current(), got, control)
		}
	}
	for _, language := range slices.DeleteFunc(say.Languages(), func(l say.Language) bool { return !l.CanBeDrawn() }) {
		press(a, fyne.KeyRight)
		if a.Expect(language.Name(), "Text size"); say.Current() != language {
			t.Fatalf("the arcade speaks %s, want %s", say.Current(), language)
		}
		expectPlace()
	}
	press(a, fyne.KeyRight)
	a.Expect("Same as the system")
	prefs.Language.Set(a.Services().Prefs, say.Pseudo)
	expectPlace()
}

func TestAStoredLanguageThatCannotBeShownGivesWayToTheSystems(t *testing.T) {
	a := newArcade(t)
	prefs.Language.Set(a.Services().Prefs, "tlh")
	a = a.Restart()
	openTab(a, 0)
	if a.Expect("Same as the system"); say.Current() != say.English {
		t.Errorf("the arcade speaks %s", say.Current())
	}
}
