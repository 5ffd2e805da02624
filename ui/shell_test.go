package ui_test

import (
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"
	"fyne.io/fyne/v2/widget"

	"gridcade/games"
	"gridcade/storage"
	"gridcade/ui"
	"gridcade/ui/internal/focus"
	"gridcade/ui/internal/input/gamepad"
	"gridcade/ui/internal/tally"
	"gridcade/ui/look"
	"gridcade/ui/uitest"
	"gridcade/ui/widgets"
)

func add(t *testing.T, a *uitest.Arcade, table storage.Table, name string, score float64) {
	t.Helper()
	result := storage.Result{Name: name, Score: score, Ticks: 30 * games.TicksPerSecond, Ranked: true, At: time.Now()}
	if _, err := a.Store.Add(table, result, nil); err != nil {
		t.Fatal(err)
	}
}

func TestArrowsAndEnterChooseAGame(t *testing.T) {
	catalog := make([]ui.Game, 4)
	for i := range catalog {
		catalog[i] = tally.Game()
		catalog[i].ID = games.ID(fmt.Sprint("game", i))
	}
	a := uitest.New(t, catalog...)
	a.Press(fyne.KeyLeft, fyne.KeyRight, fyne.KeyDown, fyne.KeyDown, fyne.KeyLeft, fyne.KeyReturn)
	if got := a.Services().Navigator.Game().ID; got != "game2" {
		t.Fatalf("opened %s", got)
	}
	a.ShowLauncher()
	if a.Press(fyne.KeyReturn); a.Services().Navigator.Game().ID != "game2" {
		t.Errorf("the launcher forgot its place and opened %s", a.Services().Navigator.Game().ID)
	}
}

func TestACardShowsTheBestScore(t *testing.T) {
	a := uitest.New(t, tally.Game())
	a.Expect("Tally", "Count.", "No score yet")
	race := storage.Table{Game: tally.Table.Game, Name: "race", Ranking: storage.FastestTime}
	if _, err := a.Store.Add(race, storage.Result{Ticks: 3741, Ranked: true}, nil); err != nil {
		t.Fatal(err)
	}
	a = a.Restart()
	a.Expect("Race · 01:02.35")
	add(t, a, tally.Table, "Ada", 12345.6)
	a.Restart().Expect("Best 12,346")
}

func TestSettingsApplyAtOnceAndAreKept(t *testing.T) {
	a := uitest.New(t, tally.Game())
	a.Services().Navigator.ShowSettings()
	a.Press(fyne.KeyDown, fyne.KeyDown, fyne.KeyDown, fyne.KeyLeft) // theme: round to Light
	a.Press(fyne.KeyTab, fyne.KeySpace, fyne.KeyTab, fyne.KeySpace, fyne.KeyTab)
	a.Type("  Mo **x** ")
	a.Press(fyne.KeyEscape)

	for _, restart := range []bool{false, true} {
		if restart {
			a = a.Restart()
		}
		if name := a.Services().Prefs.PlayerName(); look.IsDark() || !a.Services().Prefs.Marks() || !a.Services().Clock.Reduced || name != "Mo **x**" {
			t.Errorf("dark %v, marks %v, reduced motion %v, name %q", look.IsDark(), a.Services().Prefs.Marks(), a.Services().Clock.Reduced, name)
		}
	}
}

func showsMuteSign(a *uitest.Arcade) bool {
	for icon := range uitest.Visible[*widget.Icon](a) {
		if strings.Contains(icon.Resource.Name(), "muted") {
			return true
		}
	}
	return false
}

func TestMMutesOutsideTextFieldsOnly(t *testing.T) {
	a := uitest.New(t, tally.Game())
	if showsMuteSign(a) {
		t.Fatal("the sign shows before M")
	}
	if a.Press(fyne.KeyM); !showsMuteSign(a) || !showsMuteSign(a.Restart()) {
		t.Fatal("nothing shows that the sound is off")
	}
	a = a.Restart()
	a.Services().Navigator.ShowSettings()
	focus.Set(uitest.Find[*widgets.Entry](a))
	a.Press(fyne.KeyM, fyne.KeyPageDown)
	mute := uitest.Find[*widgets.Switch](a)
	if a.Frame(0); !mute.On() {
		t.Fatal("M acted in a text field")
	}
	focus.Set(nil)
	a.Press(fyne.KeyM)
	if a.Frame(0); mute.On() {
		t.Error("M did not turn the sound on again")
	}
}

func TestF11TogglesFullScreenFromAField(t *testing.T) {
	a := uitest.New(t, tally.Game())
	a.Services().Navigator.ShowSettings()
	focus.Set(uitest.Find[*widgets.Entry](a))
	if a.Press(fyne.KeyF11); !a.Window.FullScreen() {
		t.Error("not full screen")
	}
}

func TestFullScreenHasNoMenuBarAndIsRemembered(t *testing.T) {
	a := uitest.New(t, tally.Game())
	a.Press(fyne.KeyF11)
	a = a.Restart()
	a.Frame(0)
	if hasMenu := a.Window.MainMenu() != nil; !a.Window.FullScreen() || hasMenu != (runtime.GOOS == "darwin") {
		t.Errorf("after a restart: full screen %v, menu bar %v", a.Window.FullScreen(), hasMenu)
	}
	a.Chord(fyne.KeyComma)
	a.Expect("Text size")

	a.Chord(fyne.KeyReturn)
	if a.Frame(0); a.Window.MainMenu() == nil || a.Restart().Window.FullScreen() {
		t.Error("the window is not back, with its menu bar, to stay")
	}
}

func TestTextSizeIsKept(t *testing.T) {
	a := uitest.New(t, tally.Game())
	a.Services().Navigator.ShowSettings()
	a.Press(fyne.KeyDown, fyne.KeyDown, fyne.KeyLeft) // round to 200%
	if a.Frame(0); a.Shows("room") {
		t.Errorf("a window with room shows %s", a.Text())
	}
	if got := a.Restart().Services().Prefs.TextSize(); got != 200 {
		t.Errorf("the text size is %d%%, want 200%%", got)
	}
}

func TestTheWindowRemembersItsSize(t *testing.T) {
	a := uitest.New(t, tally.Game())
	want := fyne.NewSize(1100, 640)
	a.Window.Resize(want)
	a.Frame(0)
	if got := a.Restart().Window.Canvas().Size(); got != want {
		t.Errorf("reopened at %v", got)
	}
}

func TestF1ShowsThePresentGamesRules(t *testing.T) {
	a := uitest.New(t, tally.Game())
	a.Press(fyne.KeyReturn, fyne.KeyF1)
	a.Expect("Count as high as you can.", "Add")
}

func TestThePlayerIsToldOfARestoredStore(t *testing.T) {
	a := uitest.New(t, tally.Game())
	add(t, a, tally.Table, "Ada", 50)
	a.Close()
	if err := os.WriteFile(filepath.Join(a.DataDir, "gridcade.db"), []byte("torn"), 0o600); err != nil {
		t.Fatal(err)
	}
	a.Restart().Expect("damaged", "Best 50")
}

func TestScoresShowTotalsAndClearOnlyAfterAsking(t *testing.T) {
	a := uitest.New(t, tally.Game())
	add(t, a, storage.Table{Game: "tally", Name: "other", Size: 3}, "Cy", 7)
	add(t, a, tally.Table, "Ada", 1500)
	add(t, a, tally.Table, "Bo", 20)
	a.Click("Scores")
	a.Expect("1Ada1,500", "2Bo20", "GAMES2", "TIME PLAYED01:00", "3 played, 01:30")

	a.Click("Clear table…")
	a.Press(fyne.KeyReturn)
	a.Expect("Ada")

	a.Click("Clear table…")
	a.Click("Clear table")
	a.Expect("Nobody is here yet", "GAMES0")
	a.Press(fyne.KeyDown)
	a.Expect("Other", "Cy")
}

func TestScoresOpenOnTheTableLastPlayed(t *testing.T) {
	a := uitest.New(t, tally.Game())
	add(t, a, tally.Table, "Ada", 1500)
	add(t, a, storage.Table{Game: "tally", Name: "other", Size: 3}, "Cy", 7)
	a.Click("Scores")
	a.Expect("Table 2 of 2", "Cy")
}

func TestAPlayerOutsideTheTableGetsARowBelowIt(t *testing.T) {
	a := uitest.New(t, tally.Game())
	table := storage.Table{Game: "tally", Name: "players", Ranking: storage.BestPerPlayer, Size: 2}
	for i, name := range []string{"Di", "Cy", "Bo", "Ada"} {
		add(t, a, table, name, float64(i))
	}
	board := a.Services().Scores.New()
	board.Load(table, storage.Result{Name: "DI"})
	a.Settle()
	if rows := board.Table.Rows(); len(rows) != 3 || rows[2].Name != "Di" || rows[2].Rank != 4 {
		t.Errorf("rows %+v", rows)
	}
}

func TestAPadReachesEveryButtonOfTheLauncher(t *testing.T) {
	a := uitest.New(t, tally.Game())
	pad := a.Plug(0)
	pad.Press(gamepad.Up)
	for _, label := range []string{"Join a match", "Scores", "Settings", "Quit"} {
		if a.Focused() != a.Button(label) {
			t.Fatalf("%s does not have the focus", label)
		}
		pad.Press(gamepad.Right)
	}
	pad.Press(gamepad.East, gamepad.South)
	if got := a.Services().Navigator.Game().Title; got != "Tally" {
		t.Errorf("back at the cards, South opened %q", got)
	}
}

func TestAPadClearsATable(t *testing.T) {
	a := uitest.New(t, tally.Game())
	add(t, a, tally.Table, "Ada", 1500)
	a.Click("Scores")
	a.Plug(0).Press(gamepad.South, gamepad.Down, gamepad.South, gamepad.Left, gamepad.South)
	a.Expect("Nobody is here yet")
}

func TestEveryMenuItemSpellsOutItsShortcut(t *testing.T) {
	if runtime.GOOS == "darwin" {
		t.Skip("the native menu shows the shortcuts on macOS")
	}
	var labels []string
	for _, item := range uitest.New(t, tally.Game()).Window.MainMenu().Items[0].Items {
		if !item.IsSeparator && item.Shortcut == nil { // which Fyne would draw in a faint grey
			labels = append(labels, strings.Join(strings.Fields(item.Label), " "))
		}
	}
	if got, want := strings.Join(labels, "; "), "All games Ctrl+L; Tally Ctrl+1; Scores Ctrl+T; Open replay… Ctrl+O; Quit Ctrl+Q"; got != want {
		t.Errorf("the Game menu has %s", got)
	}
}

func TestABadPadMappingIsNamed(t *testing.T) {
	dir := t.TempDir()
	if err := os.WriteFile(filepath.Join(dir, "gamecontrollerdb.txt"), []byte("# pads\nabc,short,a:b0,\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	uitest.NewIn(t, dir, tally.Game()).Expect("mapping was skipped", "gamecontrollerdb.txt", "line 2")
}

// lateLayout is a keyboard that, like Wayland's, cannot be asked until it is ready.
type lateLayout struct {
	t     *testing.T
	ready *bool
}

func (lateLayout) Position(int) (fyne.KeyName, bool) { return "", false }

func (l lateLayout) Cap(position fyne.KeyName) (string, bool) {
	if !*l.ready {
		l.t.Errorf("the cap of %s was asked for before the window had the focus", position)
	}
	return "", false
}

func TestTheLayoutIsLeftAloneUntilTheWindowHasTheFocus(t *testing.T) {
	ready := false
	shell := ui.NewShell(ui.Config{
		App: test.NewTempApp(t), Games: ui.Catalog{tally.Game()}, DataDir: t.TempDir(), Do: func(func()) {},
		Keyboard: lateLayout{t, &ready},
	})
	defer shell.Close()
	shell.Open("tally")
	shell.Services().Navigator.ShowHelp()
	shell.Frame(0)
	ready = true
	if shell.SetFocused(true); shell.Keyboard != nil {
		t.Error("the layout was never taken up")
	}
}

func TestTheLauncherAlwaysMarksTheCardThatEnterOpens(t *testing.T) {
	a := uitest.New(t, tally.Game())
	card := a.Focused()
	a.Window.Canvas().Unfocus() // as a click on the menu bar does
	if a.Frame(0); card == nil || a.Focused() != card {
		t.Errorf("the focus is on %T, want the card", a.Focused())
	}
}
