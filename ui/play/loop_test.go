package play_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"gridcade/games/replay"
	"gridcade/storage"
	"gridcade/ui/play"
	"gridcade/ui/uitest"
)

func start(t *testing.T) (*uitest.Arcade, uitest.TallyScreen) {
	t.Helper()
	a := uitest.New(t, uitest.Tally())
	a.Press(fyne.KeyReturn, fyne.KeyReturn)
	return a, playing(t, a)
}

func playing(t *testing.T, a *uitest.Arcade) uitest.TallyScreen {
	t.Helper()
	screen, ok := a.Screen().(uitest.TallyScreen)
	if !ok {
		t.Fatalf("no game is being played: %s", a.Text())
	}
	return screen
}

func top(t *testing.T, a *uitest.Arcade) []storage.Row {
	t.Helper()
	rows, err := a.Store.Top(uitest.TallyTable)
	if err != nil {
		t.Fatal(err)
	}
	return rows
}

func TestAKeyActsBeforeTheNextTick(t *testing.T) {
	a, _ := start(t)
	a.Press(fyne.KeyA)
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
		"pause button": func(a *uitest.Arcade) { a.Click("Pause") },
		"lost focus":   func(a *uitest.Arcade) { a.SetFocused(false); a.SetFocused(true) },
		"help":         func(a *uitest.Arcade) { a.Press(fyne.KeyF1, fyne.KeyEscape) },
		"settings":     func(a *uitest.Arcade) { a.ShowSettings(); a.Click("Close") },
	} {
		t.Run(name, func(t *testing.T) {
			a, game := start(t)
			a.Down(fyne.KeyG)
			a.Pass(time.Second)
			interrupt(a)
			a.Press(fyne.KeyA)
			a.Pass(time.Second)
			if !game.Paused() || game.Ticks() != 60 || game.Engine().Points != 60 {
				t.Fatalf("paused %v, at tick %d with %d points", game.Paused(), game.Ticks(), game.Engine().Points)
			}
			a.Press(fyne.KeyP, fyne.KeyA)
			a.Pass(time.Second)
			if game.Ticks() != 120 || game.Engine().Points != 61 {
				t.Errorf("resumed, at tick %d with %d points", game.Ticks(), game.Engine().Points)
			}
		})
	}
}

func TestKeysSteerWhileAButtonHasTheFocus(t *testing.T) {
	a, game := start(t)
	a.Press(fyne.KeyTab, fyne.KeyA)
	if a.Window.Canvas().Focused() != a.Button("Pause") || game.Engine().Points != 1 {
		t.Errorf("focus on %T, %d points", a.Window.Canvas().Focused(), game.Engine().Points)
	}
}

func TestKeysAreIgnoredForHalfASecondAfterTheEnd(t *testing.T) {
	a, game := start(t)
	a.Press(fyne.KeyQ)
	a.Pass(450 * time.Millisecond)
	if a.Press(fyne.KeyEscape); a.Screen() != game {
		t.Fatal("Esc left the result too soon")
	}
	a.Pass(50 * time.Millisecond)
	if a.Press(fyne.KeyEscape); a.Screen() == game {
		t.Error("Esc is still ignored")
	}
}

func TestAResultIsStoredAtOnceAndNamedLater(t *testing.T) {
	a, game := start(t)
	a.SetPlayerName("Last")
	a.Press(fyne.KeyA, fyne.KeyA, fyne.KeyQ)
	if rows := top(t, a); len(rows) != 1 || rows[0].Name != "Last" || rows[0].Score != 2 || !rows[0].HasReplay {
		t.Fatalf("stored %+v", rows)
	}
	rank := 0
	game.WhenStored(func(outcome play.Outcome) {
		rank = outcome.Rank
		outcome.Rename(a.Shell, "New")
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
	a := uitest.NewIn(t, filepath.Join(blocker, "data"), uitest.Tally())
	a.Press(fyne.KeyReturn, fyne.KeyReturn, fyne.KeyA, fyne.KeyQ)
	a.Frame(0)
	if a.Expect("POINTS1"); !strings.HasPrefix(a.Notice(), "Scores are not being saved: ") {
		t.Errorf("the message is %q", a.Notice())
	}
}

func TestContinueAfterClosingGivesAWholeReplay(t *testing.T) {
	a, _ := start(t)
	a.Down(fyne.KeyG)
	a.Pass(time.Second)

	a = a.Restart()
	a.Press(fyne.KeyReturn)
	a.Click("Continue")
	a.Pass(time.Second)
	if game := playing(t, a); !game.Paused() || game.Ticks() != 60 {
		t.Fatalf("paused %v at tick %d", game.Paused(), game.Ticks())
	}
	a.Press(fyne.KeyP, fyne.KeyA)
	a.Pass(time.Second)
	a.Press(fyne.KeyQ)

	data, err := a.Store.Replay(top(t, a)[0].ID)
	if want := `"ticks":120,"inputs":[[0,"+grip"],[60,"-grip"],[60,"add"],[120,"quit"]]`; !strings.Contains(string(data), want) {
		t.Errorf("the replay is %s, %v; want %s", data, err, want)
	}
	a.GoHome()
	if a.Settle(); a.Button("Continue") != nil {
		t.Error("a finished game can be continued")
	}
}

func TestLeavingARunningGameOffersThatGame(t *testing.T) {
	a, _ := start(t)
	for points := 1; points <= 2; points++ {
		a.Press(fyne.KeyA, fyne.KeyEscape)
		a.Click("Continue")
		if got := playing(t, a).Engine().Points; got != points {
			t.Fatalf("continued with %d points, want %d", got, points)
		}
		a.Press(fyne.KeyP)
	}
}

func TestAGameThatNeverBeganLeavesTheKeptOneAlone(t *testing.T) {
	a, _ := start(t)
	a.Press(fyne.KeyA, fyne.KeyEscape, fyne.KeyReturn, fyne.KeyEscape)
	a.Click("Continue")
	if got := playing(t, a).Engine().Points; got != 1 {
		t.Errorf("continued with %d points", got)
	}
}

func TestAKillLosesUnderTenSecondsAndLeavesNoKeyDown(t *testing.T) {
	killed, _ := start(t)
	killed.Down(fyne.KeyG)
	killed.Pass(10 * time.Second)
	data, _ := killed.Store.SavedGame("tally")
	if file, err := replay.Decode(data); err != nil || file.Ticks == 0 {
		t.Fatalf("after ten seconds the saved game is %s, %v", data, err)
	}

	a := uitest.NewIn(t, killed.DataDir, uitest.Tally())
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
	a := uitest.New(t, uitest.Tally())
	if err := a.Store.SaveGame("tally", []byte(`{"format": 9}`)); err != nil {
		t.Fatal(err)
	}
	a.Press(fyne.KeyReturn)
	a.Click("Continue")
	a.Expect("cannot be continued", "newer version")
}
