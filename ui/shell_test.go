package ui_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"gridcade/games"
	"gridcade/storage"
	"gridcade/ui"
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
		catalog[i] = uitest.Tally()
		catalog[i].ID = games.ID(fmt.Sprint("game", i))
	}
	a := uitest.New(t, catalog...)
	a.Press(fyne.KeyLeft, fyne.KeyRight, fyne.KeyDown, fyne.KeyDown, fyne.KeyLeft, fyne.KeyReturn)
	if got := a.Game().ID; got != "game2" {
		t.Fatalf("opened %s", got)
	}
	a.ShowLauncher()
	if a.Press(fyne.KeyReturn); a.Game().ID != "game2" {
		t.Errorf("the launcher forgot its place and opened %s", a.Game().ID)
	}
}

func TestACardShowsTheBestScore(t *testing.T) {
	a := uitest.New(t, uitest.Tally())
	a.Expect("Tally", "Count.", "No score yet")
	add(t, a, uitest.TallyTable, "Ada", 12345.6)
	a.Restart().Expect("Best 12,346")
}

func TestSettingsApplyAtOnceAndAreKept(t *testing.T) {
	a := uitest.New(t, uitest.Tally())
	a.ShowSettings()
	a.Press(fyne.KeyTab, fyne.KeyTab, fyne.KeyTab, fyne.KeyTab, fyne.KeyLeft) // theme: round to Light
	a.Press(fyne.KeyTab, fyne.KeySpace, fyne.KeyTab, fyne.KeySpace, fyne.KeyTab)
	a.Type("  Mo **x** ")
	a.Press(fyne.KeyEscape)

	for _, restart := range []bool{false, true} {
		if restart {
			a = a.Restart()
		}
		if name := a.PlayerName(); look.IsDark() || !a.Marks() || !a.ReducedMotion() || name != "Mo **x**" {
			t.Errorf("dark %v, marks %v, reduced motion %v, name %q", look.IsDark(), a.Marks(), a.ReducedMotion(), name)
		}
	}
}

func TestMMutesOutsideTextFieldsOnly(t *testing.T) {
	a := uitest.New(t, uitest.Tally())
	a.Press(fyne.KeyM)
	if title := a.Window.Title(); !strings.HasSuffix(title, "(muted)") {
		t.Errorf("the title is %q", title)
	}
	a.ShowSettings()
	mute := uitest.Find[*widgets.Switch](a)
	a.Focus(uitest.Find[*widgets.Entry](a))
	a.Press(fyne.KeyM)
	if a.Frame(0); !mute.On() {
		t.Fatal("M acted in a text field")
	}
	a.Focus(nil)
	a.Press(fyne.KeyM)
	if a.Frame(0); mute.On() {
		t.Error("M did not turn the sound on again")
	}
}

func TestF11TogglesFullScreenFromAField(t *testing.T) {
	a := uitest.New(t, uitest.Tally())
	a.ShowSettings()
	a.Focus(uitest.Find[*widgets.Entry](a))
	if a.Press(fyne.KeyF11); !a.Window.FullScreen() {
		t.Error("not full screen")
	}
}

func TestTheWindowRemembersItsSize(t *testing.T) {
	a := uitest.New(t, uitest.Tally())
	want := fyne.NewSize(1100, 640)
	a.Window.Resize(want)
	a.Frame(0)
	if got := a.Restart().Window.Canvas().Size(); got != want {
		t.Errorf("reopened at %v", got)
	}
}

func TestF1ShowsThePresentGamesRules(t *testing.T) {
	a := uitest.New(t, uitest.Tally())
	a.Press(fyne.KeyReturn, fyne.KeyF1)
	a.Expect("Count as high as you can.", "Add")
}

func TestThePlayerIsToldOfARestoredStore(t *testing.T) {
	a := uitest.New(t, uitest.Tally())
	add(t, a, uitest.TallyTable, "Ada", 50)
	a.Close()
	if err := os.WriteFile(filepath.Join(a.DataDir, "gridcade.db"), []byte("torn"), 0o600); err != nil {
		t.Fatal(err)
	}
	a.Restart().Expect("damaged", "Best 50")
}

func TestScoresShowTotalsAndClearOnlyAfterAsking(t *testing.T) {
	a := uitest.New(t, uitest.Tally())
	add(t, a, storage.Table{Game: "tally", Name: "other", Size: 3}, "Cy", 7)
	add(t, a, uitest.TallyTable, "Ada", 1500)
	add(t, a, uitest.TallyTable, "Bo", 20)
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
	a := uitest.New(t, uitest.Tally())
	add(t, a, uitest.TallyTable, "Ada", 1500)
	add(t, a, storage.Table{Game: "tally", Name: "other", Size: 3}, "Cy", 7)
	a.Click("Scores")
	a.Expect("Table 2 of 2", "Cy")
}

func TestAPlayerOutsideTheTableGetsARowBelowIt(t *testing.T) {
	a := uitest.New(t, uitest.Tally())
	table := storage.Table{Game: "tally", Name: "players", Ranking: storage.BestPerPlayer, Size: 2}
	for i, name := range []string{"Di", "Cy", "Bo", "Ada"} {
		add(t, a, table, name, float64(i))
	}
	board := a.NewLeaderboard()
	board.Load(table, storage.Result{Name: "DI"})
	a.Settle()
	if rows := board.Table.Rows(); len(rows) != 3 || rows[2].Name != "Di" || rows[2].Rank != 4 {
		t.Errorf("rows %+v", rows)
	}
}
