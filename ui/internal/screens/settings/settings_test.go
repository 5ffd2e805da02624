package settings_test

import (
	"image"
	"slices"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"gridcade/games"
	"gridcade/ui"
	"gridcade/ui/internal/focus"
	"gridcade/ui/internal/input"
	"gridcade/ui/internal/input/gamepad"
	"gridcade/ui/internal/prefs"
	"gridcade/ui/internal/screen"
	"gridcade/ui/internal/screens/settings"
	"gridcade/ui/internal/tally"
	"gridcade/ui/look"
	"gridcade/ui/uitest"
	"gridcade/ui/widgets"
)

var delay = prefs.Setting[int]{Key: "blocks.delay"}

func newGame(id games.ID, title string, controls *input.Scheme) screen.Game {
	return screen.Game{
		ID: id, Title: title, Accent: look.Violet, Controls: controls, Picture: func(*image.RGBA) {},
		Home: func(screen.Services) screen.Screen { return screen.Base{} },
	}
}

// newArcade starts at the launcher, with Tetris's bindings first on the Controls page.
func newArcade(t *testing.T) *uitest.Arcade {
	t.Helper()
	blocks := newGame("blocks", "Blocks", input.Tetris)
	blocks.Settings = func(p *prefs.Prefs) fyne.CanvasObject {
		box := widgets.NewSpinbox(widgets.Range{Max: 99, Step: 1}, delay.Get(p))
		box.OnChanged = func(ticks int) { delay.Set(p, ticks) }
		return widgets.NewForm(widgets.Field{Label: "Delay", Control: box})
	}
	return uitest.New(t, ui.NewGame(blocks), tally.Game(),
		ui.NewGame(newGame("world", "Snake Overflow", input.Overflow)),
		ui.NewGame(newGame("tiles", "Deny and Conquer", input.Conquer)))
}

const (
	soundTab = iota + 1
	controlsTab
	gamepadsTab
	blocksTab
)

func openTab(a *uitest.Arcade, tab int) {
	a.Services().Navigator.ShowSettings()
	press(a, slices.Repeat([]fyne.KeyName{fyne.KeyPageDown}, tab)...)
}

// press lets a frame pass before and after each key, as in a real window.
func press(a *uitest.Arcade, names ...fyne.KeyName) {
	a.Frame(0)
	for _, name := range names {
		a.Press(name)
		a.Frame(0)
	}
}

func expectOpen(t *testing.T, a *uitest.Arcade, want bool) {
	t.Helper()
	if open := a.Services().Dialogs.IsOpen(); open != want {
		t.Fatalf("a dialog is open: %v, want %v; showing: %s", open, want, a.Text())
	}
}

func TestEveryTabIsReachedByPadAndFitsTheSmallestWindow(t *testing.T) {
	a := newArcade(t)
	pad := a.Plug(0)
	for slot := 1; slot < 6; slot++ {
		a.Plug(slot)
	}
	pad.Press(gamepad.Select)
	a.Expect("GeneralSoundControlsGamepadsBlocks")
	for _, text := range []string{"Language", "Music", "Hard drop", "Ready to play", "Delay", "Language"} {
		a.Expect(text)
		if size := a.Services().Dialogs.Root().MinSize(); size.Width > 784 || size.Height > 540 {
			t.Errorf("the page with %q needs %v", text, size)
		}
		pad.Press(gamepad.RightShoulder)
	}
	pad.Press(gamepad.East)
	expectOpen(t, a, false)
}

func TestATypedNumberIsKept(t *testing.T) {
	for name, leave := range map[string]func(*uitest.Arcade){
		"Esc":          func(a *uitest.Arcade) { a.Press(fyne.KeyEscape) },
		"Enter":        func(a *uitest.Arcade) { a.Press(fyne.KeyReturn) },
		"another page": func(a *uitest.Arcade) { a.Press(fyne.KeyPageDown) },
		"a click on a tab": func(a *uitest.Arcade) {
			test.TapAt(uitest.Find[*widgets.Choice[*settings.Tab]](a), fyne.NewPos(1, 1))
		},
	} {
		t.Run(name, func(t *testing.T) {
			a := newArcade(t)
			openTab(a, blocksTab)
			press(a, fyne.KeyDown)
			a.Type("17")
			leave(a)
			if got := delay.Get(a.Restart().Services().Prefs); got != 17 {
				t.Errorf("the delay is %d", got)
			}
		})
	}
}

func TestTextSizeSaysWhenItLacksRoom(t *testing.T) {
	a := newArcade(t)
	s, limited := a.Services(), false
	settings.Show(settings.Services{
		Dialogs: s.Dialogs, Input: s.Input, Prefs: s.Prefs,
		TextSizeLimit: func() (int, bool) { return 180, limited },
	}, "")
	focus.Set(uitest.Find[*widgets.Choice[int]](a))
	if a.Frame(0); a.Shows("only 180%") {
		t.Error("a limit shows where there is none")
	}
	limited = true
	a.Frame(0)
	a.Expect("only 180%")
}
