package solo_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"gridcade/storage"
	"gridcade/ui/internal/input/gamepad"
	"gridcade/ui/internal/solo"
	"gridcade/ui/internal/tally"
	"gridcade/ui/uitest"
	"gridcade/ui/widgets"
)

// The keys of Tally.
const add, grip, quit = fyne.KeyW, fyne.KeyD, fyne.KeyS

func start(t *testing.T) (*uitest.Arcade, tally.PlayScreen) {
	t.Helper()
	a := uitest.New(t, tally.Game())
	a.Press(fyne.KeyReturn, fyne.KeyReturn)
	return a, playing(t, a)
}

func playing(t *testing.T, a *uitest.Arcade) tally.PlayScreen {
	t.Helper()
	screen, ok := a.Services().Navigator.Current().(tally.PlayScreen)
	if !ok {
		t.Fatalf("no game is being played: %s", a.Text())
	}
	return screen
}

func top(t *testing.T, a *uitest.Arcade) []storage.Row {
	t.Helper()
	rows, err := a.Store.Top(tally.Table)
	if err != nil {
		t.Fatal(err)
	}
	return rows
}

func TestAKeyActsBeforeTheNextTick(t *testing.T) {
	a, _ := start(t)
	a.Press(add)
	a.Frame(0)
	a.Expect("POINTS1")
}

func TestUnevenFramesMakeSixtyTicksASecond(t *testing.T) {
	a, game := start(t)
	for range 100 {
		a.Frame(7 * time.Millisecond)
		a.Frame(23 * time.Millisecond)
	}
	if game.Ticks() != 180 {
		t.Errorf("three seconds made %d ticks", game.Ticks())
	}
}

func TestAStallDoesNotFastForward(t *testing.T) {
	a, game := start(t)
	a.Frame(time.Hour)
	a.Frame(0)
	if game.Ticks() > 6 {
		t.Errorf("an hour's stall made %d ticks, want at most a tenth of a second's", game.Ticks())
	}
}

func TestInterruptionsPauseAndLetGo(t *testing.T) {
	for name, interrupt := range map[string]func(*uitest.Arcade){
		"pause key":    func(a *uitest.Arcade) { a.Press(fyne.KeyP) },
		"pause button": func(a *uitest.Arcade) { a.Plug(0).Press(gamepad.Start) },
		"lost focus":   func(a *uitest.Arcade) { a.SetFocused(false); a.SetFocused(true) },
		"help":         func(a *uitest.Arcade) { a.Press(fyne.KeyF1, fyne.KeyEscape) },
		"settings":     func(a *uitest.Arcade) { a.Services().Navigator.ShowSettings(); a.Click("Close") },
	} {
		t.Run(name, func(t *testing.T) {
			a, game := start(t)
			a.Down(grip)
			a.Pass(time.Second)
			interrupt(a)
			a.Up(grip)
			a.Press(add)
			a.Pass(time.Second)
			if !game.Paused() || game.Ticks() != 60 || game.Engine().Points != 60 {
				t.Fatalf("paused %v, at tick %d with %d points", game.Paused(), game.Ticks(), game.Engine().Points)
			}
			a.Press(fyne.KeyP, add)
			a.Pass(time.Second)
			if game.Ticks() != 120 || game.Engine().Points != 61 {
				t.Errorf("resumed, at tick %d with %d points", game.Ticks(), game.Engine().Points)
			}
		})
	}
}

func TestKeysAreIgnoredForHalfASecondAfterTheEnd(t *testing.T) {
	a, game := start(t)
	a.Press(quit)
	a.Pass(450 * time.Millisecond)
	if a.Press(fyne.KeyEscape); a.Services().Navigator.Current() != game {
		t.Fatal("Esc left the result too soon")
	}
	a.Pass(50 * time.Millisecond)
	if a.Press(fyne.KeyEscape); a.Services().Navigator.Current() == game {
		t.Error("Esc is still ignored")
	}
}

func TestAResultIsStoredAtOnceAndNamedLater(t *testing.T) {
	a, game := start(t)
	a.Services().Prefs.SetPlayerName("Last")
	a.Press(add, add, quit)
	if rows := top(t, a); len(rows) != 1 || rows[0].Name != "Last" || rows[0].Score != 2 || !rows[0].HasReplay {
		t.Fatalf("stored %+v", rows)
	}
	rank := 0
	game.WhenStored(func(outcome solo.Outcome) {
		rank = outcome.Rank
		outcome.Rename(a.Services().Store, "New")
	})
	a.Settle()
	if rows := top(t, a); rank != 1 || rows[0].Name != "New" {
		t.Errorf("rank %d, stored %+v", rank, rows)
	}
}

func TestAGameThatCannotBeSavedStillPlays(t *testing.T) {
	blocker := filepath.Join(t.TempDir(), "a file")
	if err := os.WriteFile(blocker, nil, 0o600); err != nil {
		t.Fatal(err)
	}
	a := uitest.NewIn(t, filepath.Join(blocker, "data"), tally.Game())
	a.Press(fyne.KeyReturn, fyne.KeyReturn, add, quit)
	a.Frame(0)
	if a.Expect("POINTS1"); !strings.HasPrefix(a.Services().Dialogs.Banner.Message(), "Scores are not being saved: ") {
		t.Errorf("the message is %q", a.Services().Dialogs.Banner.Message())
	}
	a.Pass(time.Second)
	a.Press(fyne.KeyEscape)
	if rows := uitest.Find[*widgets.ScoreTable](a).Rows(); len(rows) != 1 || rows[0].Score != 1 {
		t.Errorf("the table shows %+v", rows)
	}

	if err := os.Remove(blocker); err != nil {
		t.Fatal(err)
	}
	a.Services().Dialogs.Banner.Tapped(nil)
	a.Pass(5 * time.Second)
	if rows := top(t, a); len(rows) != 1 || !strings.Contains(a.Services().Dialogs.Banner.Message(), "being saved again") {
		t.Errorf("stored %+v, and the message is %q", rows, a.Services().Dialogs.Banner.Message())
	}
}

func TestAKeptGameKeepsTheNameWithWhichItBegan(t *testing.T) {
	a := uitest.New(t, tally.Game())
	a.Services().Prefs.SetPlayerName("Ada")
	a.Press(fyne.KeyReturn, fyne.KeyReturn, add, fyne.KeyEscape)
	a.Services().Prefs.SetPlayerName("Bo")
	if a.Click("Continue"); playing(t, a).Player != "Ada" {
		t.Errorf("the game is now that of %q", playing(t, a).Player)
	}
}

func TestContinueAfterClosingGivesAWholeReplay(t *testing.T) {
	a, _ := start(t)
	a.Down(grip)
	a.Pass(time.Second)

	a = a.Restart()
	a.Press(fyne.KeyReturn)
	a.Click("Continue")
	a.Pass(time.Second)
	if game := playing(t, a); !game.Paused() || game.Ticks() != 60 {
		t.Fatalf("paused %v at tick %d", game.Paused(), game.Ticks())
	}
	a.Press(fyne.KeyP, add)
	a.Pass(time.Second)
	a.Press(quit)

	data, err := a.Store.Replay(top(t, a)[0].ID)
	if want := `"ticks":120,"inputs":[[0,"+grip"],[60,"-grip"],[60,"add"],[120,"quit"]]`; !strings.Contains(string(data), want) {
		t.Errorf("the replay is %s, %v; want %s", data, err, want)
	}
	a.Services().Navigator.GoHome()
	if a.Settle(); a.Button("Continue") != nil {
		t.Error("a finished game can be continued")
	}
}

func TestLeavingARunningGameOffersThatGame(t *testing.T) {
	a, _ := start(t)
	for points := 1; points <= 2; points++ {
		a.Press(add, fyne.KeyEscape)
		a.Click("Continue")
		if got := playing(t, a).Engine().Points; got != points {
			t.Fatalf("continued with %d points, want %d", got, points)
		}
		a.Press(fyne.KeyP)
	}
}

func TestAGameThatNeverBeganLeavesTheKeptOneAlone(t *testing.T) {
	a, _ := start(t)
	a.Press(add, fyne.KeyEscape, fyne.KeyReturn, fyne.KeyEscape)
	a.Click("Continue")
	if got := playing(t, a).Engine().Points; got != 1 {
		t.Errorf("continued with %d points", got)
	}
}

func TestAKillLosesUnderTenSecondsAndLeavesNoKeyDown(t *testing.T) {
	killed, _ := start(t)
	killed.Down(grip)
	killed.Pass(10 * time.Second)
	if file := killed.Kept("tally"); file.Ticks == 0 {
		t.Fatalf("after ten seconds the saved game is %+v", file)
	}

	a := uitest.NewIn(t, killed.DataDir, tally.Game())
	a.Press(fyne.KeyReturn)
	a.Click("Continue")
	if playing(t, a).Engine().Gripped {
		t.Error("the key is still down")
	}
}

func TestADiscardedGameCannotBeContinued(t *testing.T) {
	a, game := start(t)
	a.Press(fyne.KeyP)
	game.Discard()
	if a.Press(fyne.KeyEscape); a.Button("Continue") != nil || len(top(t, a)) != 0 {
		t.Errorf("something is left: %s", a.Text())
	}
}

func TestADamagedSavedGameIsExplained(t *testing.T) {
	a := uitest.New(t, tally.Game())
	if err := a.Store.SaveGame("tally", []byte(`{"format": 9}`)); err != nil {
		t.Fatal(err)
	}
	a.Press(fyne.KeyReturn)
	a.Click("Continue")
	a.Expect("cannot be continued", "newer version")
}
