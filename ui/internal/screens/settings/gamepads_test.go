package settings_test

import (
	"image"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"gridcade/ui/internal/input/gamepad"
	"gridcade/ui/internal/input/gamepad/gamepadtest"
	"gridcade/ui/internal/screens/settings"
	"gridcade/ui/uitest"
	"gridcade/ui/widgets"
)

func TestTheListFollowsPlugging(t *testing.T) {
	a := newArcade(t)
	openTab(a, gamepadsTab)
	a.Expect("No gamepad yet")

	first := a.Plug(1)
	first.Press(gamepad.Down)
	try := a.Focused()
	a.Joysticks().PlugUnmapped(0, "**Odd** <stick>")
	a.Frame(0)
	a.Expect("**Odd** <stick>", "Its buttons are not known yet", "Ready to play")
	if a.Shows("No gamepad yet") || try != a.Button("Try the buttons") || a.Focused() != try {
		t.Fatalf("the focus is on %T; showing: %s", a.Focused(), a.Text())
	}

	first.Press(gamepad.South)
	first.Unplug()
	if a.Focused() != uitest.Find[*widgets.Choice[*settings.Tab]](a) {
		t.Errorf("the focus is on %T", a.Focused())
	}
	for slot := 1; slot <= gamepad.Most+1; slot++ {
		a.Plug(slot)
	}
	a.Expect("only 4 gamepads work at once")
	a.Press(fyne.KeyEscape)
	expectOpen(t, a, false)
}

// padPixels paints the gamepad, which is the only large picture on the page.
func padPixels(t *testing.T, a *uitest.Arcade) string {
	t.Helper()
	for raster := range uitest.Visible[*canvas.Raster](a) {
		if size := raster.MinSize(); size.Width > 100 {
			return string(raster.Generator(int(size.Width), int(size.Height)).(*image.RGBA).Pix)
		}
	}
	t.Fatal("no gamepad is drawn")
	return ""
}

func TestEveryButtonCanBeTriedAndThePadGetsOutAgain(t *testing.T) {
	a := newArcade(t)
	pad := a.Plug(0)
	pad.Press(gamepad.Select, gamepad.RightShoulder, gamepad.RightShoulder, gamepad.RightShoulder, gamepad.Down, gamepad.South)
	seen := map[string]gamepad.Button{padPixels(t, a): gamepad.None}
	for button := gamepad.South; button <= gamepad.LookRight; button++ {
		pad.Down(button)
		a.Expect(button.String())
		pixels := padPixels(t, a)
		if other, same := seen[pixels]; same {
			t.Errorf("%v is drawn like %v", button, other)
		}
		seen[pixels] = button
		pad.Up(button)
		a.Pass(time.Second)
		a.Expect("wait 4 s to finish")
	}
	a.Pass(settings.ButtonTimeout)
	pad.Press(gamepad.East)
	expectOpen(t, a, false)
}

// beginLesson plugs in a joystick with no mapping, and answers the first question.
func beginLesson(t *testing.T) *uitest.Arcade {
	t.Helper()
	a := newArcade(t)
	raw := a.Joysticks().PlugUnmapped(0, "Odd stick")
	openTab(a, gamepadsTab)
	press(a, fyne.KeyDown, fyne.KeyReturn)
	a.Expect("D-pad up", "1 of 20")
	for _, down := range []bool{true, false} {
		raw.Buttons[3] = down
		a.Frame(0)
	}
	a.Expect("D-pad down", "2 of 20")
	return a
}

func skip(a *uitest.Arcade, times int) {
	press(a, slices.Repeat([]fyne.KeyName{fyne.KeyReturn}, times)...)
}

func mappingsFile(a *uitest.Arcade) string { return filepath.Join(a.DataDir, "gamecontrollerdb.txt") }

func TestATaughtJoystickWorksAtOnceAndIsSaved(t *testing.T) {
	a := beginLesson(t)
	skip(a, 19)
	a.Expect("Odd stick", "Ready to play")
	saved, err := os.ReadFile(mappingsFile(a))
	if want := gamepadtest.GUID(0) + ",Odd stick,dpup:b3,"; err != nil || !strings.HasPrefix(string(saved), want) {
		t.Errorf("saved %q (%v), want %q", saved, err, want)
	}
}

func TestAMappingThatCannotBeSavedStillWorks(t *testing.T) {
	a := beginLesson(t)
	if err := os.Mkdir(mappingsFile(a), 0o700); err != nil {
		t.Fatal(err)
	}
	skip(a, 19)
	a.Expect("The mapping was not saved", "gamecontrollerdb.txt")
	press(a, fyne.KeyEscape)
	a.Expect("Ready to play")
}

func TestAnUnfinishedLessonChangesNothing(t *testing.T) {
	for want, end := range map[string]func(*uitest.Arcade){
		"Its buttons are not known yet": func(a *uitest.Arcade) { press(a, fyne.KeyEscape) },
		"It was unplugged":              func(a *uitest.Arcade) { a.Joysticks().Unplug(0) },
		"Every button was skipped": func(a *uitest.Arcade) {
			press(a, fyne.KeyEscape, fyne.KeyReturn)
			skip(a, 20)
		},
	} {
		a := beginLesson(t)
		end(a)
		a.Pass(time.Second / 10)
		a.Expect(want)
		if _, err := os.Stat(mappingsFile(a)); err == nil || len(a.Joysticks().Mappings) > 0 {
			t.Errorf("%s, yet there is a mapping", want)
		}
	}
}

func TestAPadThatIsTaughtAnewDoesNotWorkItsLessonAndCanWaitItOut(t *testing.T) {
	a := newArcade(t)
	pad := a.Plug(0)
	openTab(a, gamepadsTab)
	pad.Press(gamepad.Down, gamepad.Right, gamepad.South, gamepad.East, gamepad.South, gamepad.Start)
	a.Expect("1 of 20")
	a.Pass(settings.LessonTimeout)
	if a.Focused() != a.Button("Teach anew") {
		t.Errorf("the focus is on %T; showing: %s", a.Focused(), a.Text())
	}
}
