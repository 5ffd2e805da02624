package ui_test

import (
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/lang"

	"gridcade/games"
	"gridcade/resources"
	"gridcade/storage"
	"gridcade/ui/conquer" //nolint:depguard // the launcher and the tables must fit the real games
	"gridcade/ui/internal/input/gamepad"
	"gridcade/ui/internal/onscreen"
	"gridcade/ui/internal/prefs"
	"gridcade/ui/internal/say"
	"gridcade/ui/internal/screentest"
	"gridcade/ui/internal/tally"
	"gridcade/ui/internal/tug"
	"gridcade/ui/look"
	"gridcade/ui/overflow" //nolint:depguard // the launcher and the tables must fit the real games
	"gridcade/ui/snake"    //nolint:depguard // the launcher and the tables must fit the real games
	"gridcade/ui/tetris"   //nolint:depguard // the launcher and the tables must fit the real games
	"gridcade/ui/uitest"
	"gridcade/ui/widgets"
)

func TestTheArcadesScreensFitInEveryLanguage(t *testing.T) {
	screentest.Tour(t, func(t *testing.T, look screentest.Look) {
		a := uitest.New(t, tetris.Game(), snake.Game(), overflow.Game(""), conquer.Game())
		look(a, "launcher")
		a.Press(fyne.KeyF1)
		look(a, "help")
		a.Press(fyne.KeyEscape)
		menus := a.Window.MainMenu().Items
		menus[2].Items[1].Action()
		look(a, "about", strings.Split(resources.License, "\n")...)
		a.Press(fyne.KeyEscape)
		a.Services().Store.ReportUnsaved(os.ErrPermission)
		pad := a.Plug(0)
		pad.Press(gamepad.Right)
		look(a, "launcher by pad with a banner")
		pad.Press(gamepad.North)
		look(a, "help by pad")
		pad.Press(gamepad.East)
		onscreen.Show(a.Services().Dialogs, a.Services().Input, widgets.NewNameEntry(""))
		look(a, "keyboard", "abc")
	})
}

func TestScoresFitInEveryLanguage(t *testing.T) {
	screentest.Tour(t, func(t *testing.T, look screentest.Look) {
		a, at := uitest.New(t, tetris.Game(), snake.Game(), overflow.Game(""), conquer.Game()), time.Date(2026, 9, 28, 12, 0, 0, 0, time.UTC)
		a.Click("Scores")
		look(a, "empty scores")
		a.Click("Recent games…")
		look(a, "no recent games")
		a.Press(fyne.KeyEscape)
		for _, game := range a.Games {
			for _, table := range game.Tables {
				result := storage.Result{Name: "Ada", Score: 1234567, Level: 15, Ticks: 3700 * games.TicksPerSecond, Won: true, Ranked: true, At: at}
				if _, err := a.Store.Add(table, result, []byte("{}")); err != nil {
					t.Fatal(err)
				}
			}
		}
		a.ShowLauncher()
		a.Settle()
		look(a, "launcher with scores")
		a.Click("Scores")
		for _, game := range a.Games {
			for _, table := range game.Tables {
				a.Press(fyne.KeyDown) // from the last, which was played last
				own := []string{"Ada"}
				if game.Title == "Snake Overflow" && table.Ranking != storage.MostWins {
					own = append(own, table.Name) // a map's
				}
				look(a, "scores of "+game.Title+" "+table.Name, own...)
			}
			a.Press(fyne.KeyRight)
		}
		a.Click("Clear table…")
		look(a, "clearing")
	})
}

func TestListsAndFilesFitInEveryLanguage(t *testing.T) {
	screentest.Tour(t, func(t *testing.T, look screentest.Look) {
		home := t.TempDir()
		t.Setenv("HOME", home)
		t.Setenv("USERPROFILE", home)
		for _, name := range []string{"Desktop", "Documents", "Downloads"} {
			if err := os.Mkdir(filepath.Join(home, name), 0o700); err != nil {
				t.Fatal(err)
			}
		}
		a := uitest.New(t, tally.Game(), tug.Game())
		own := []string{"Ada", "Bob", "All", home, "Desktop", "Documents", "Downloads", "tally-all", "json"}
		round := storage.Round{Table: tug.Wins, At: time.Now(), Seats: []storage.Seat{{Name: "Ada", Won: true}, {Name: "Bob"}}}
		if err := a.Store.AddRound("1", round, []byte("{}")); err != nil {
			t.Fatal(err)
		}
		a.Press(fyne.KeyReturn, fyne.KeyReturn)
		a.Pass(time.Second)
		a.Chord(fyne.KeyT)
		a.Click("Recent games…")
		look(a, "recent games", own...)
		a.Click("Export")
		look(a, "saving a file", own...)
		a.Press(fyne.KeyEscape, fyne.KeyEscape, fyne.KeyPageDown)
		a.Click("Last rounds…")
		look(a, "last rounds", own...)
		a.Press(fyne.KeyEscape)
		a.Chord(fyne.KeyO)
		a.Type("1.json")
		a.Press(fyne.KeyReturn)
		look(a, "opening a file", own...)
	})
}

func TestTheMenuAndTheBannerFollowTheLanguage(t *testing.T) {
	defer say.Use(say.English)
	a := uitest.New(t, tally.Game())
	a.ReportUnsaved(os.ErrPermission)
	prefs.Language.Set(a.Services().Prefs, say.Pseudo)
	if got := a.Services().Dialogs.Banner.Message(); got != say.Text("Scores are not being saved: %v", os.ErrPermission) {
		t.Errorf("the banner says %q", got)
	}
	if got := lang.L("Paste"); got != say.Text("Paste") {
		t.Errorf("a field's menu says %q", got)
	}
	menus := a.Window.MainMenu().Items
	if menus[0].Label != say.Text("Game") {
		t.Errorf("the first menu is %q", menus[0].Label)
	}
	if runtime.GOOS == "darwin" {
		if settings, about := menus[1].Items[0].Label, menus[2].Items[1].Label; settings != "Settings…" || about != "About" {
			t.Errorf("Fyne would not move %q and %q to the app's menu", settings, about)
		}
		return
	}
	var columns []float32
	for _, item := range menus[0].Items {
		if gap := strings.LastIndex(item.Label, "  "); !item.IsSeparator {
			columns = append(columns, fyne.MeasureText(item.Label[:gap+2], look.Body, fyne.TextStyle{}).Width)
		}
	}
	if slices.Max(columns)-slices.Min(columns) > look.Unit {
		t.Errorf("the shortcuts start at %v", columns)
	}
}
