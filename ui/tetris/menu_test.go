package tetris

import (
	"slices"
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"gridcade/games/tetris"
	"gridcade/storage"
	"gridcade/ui/internal/input/gamepad"
	"gridcade/ui/uitest"
	"gridcade/ui/widgets"
)

func TestTheIntroShowsOnceAndFadesWithinTwoSeconds(t *testing.T) {
	a := uitest.New(t, Game())
	a.Open(tetris.Rules.ID)
	intro := uitest.Find[*intro](a)
	a.Pass(2 * time.Second)
	equal(t, "visible after two seconds", intro.Visible(), false)

	a.Press(fyne.KeyEscape)
	a.Open(tetris.Rules.ID)
	equal(t, "visible on a second visit", screenOf[*menu](t, a).intro.Visible(), false)
}

func TestAKeySkipsTheIntroAndDoesNothingElse(t *testing.T) {
	a := uitest.New(t, Game())
	a.Open(tetris.Rules.ID)
	a.Press(fyne.KeyReturn)
	equal(t, "visible", screenOf[*menu](t, a).intro.Visible(), false)
}

func TestAMatchAgainstABotIsFourPressesFromTheLauncher(t *testing.T) {
	for _, press := range []func(*uitest.Arcade){
		func(a *uitest.Arcade) { a.Press(fyne.KeyReturn, fyne.KeyReturn, fyne.KeyT, fyne.KeyReturn) },
		func(a *uitest.Arcade) {
			a.Plug(0).Press(gamepad.South, gamepad.South, gamepad.RightTrigger, gamepad.Start)
		},
	} {
		a := uitest.New(t, Game())
		press(a)
		a.Await("the boards", func() bool { return a.Shows("ATTACK/MIN") })
		a.Expect("YOU", "bot")
	}
}

func TestTheChosenModeIsPlayedAndRemembered(t *testing.T) {
	a := atMenu(t, "no such mode")
	equal(t, "at first", screenOf[*menu](t, a).mode.Value(), tetris.Classic)
	a.Press(fyne.KeyRight, fyne.KeyRight)

	a = a.Restart()
	openMenu(a)
	a.Expect("40 lines")
	a.Click("Play")
	equal(t, "mode", screenOf[*playScreen](t, a).Engine().Mode(), tetris.Sprint)
}

func TestInitialsAreAskedForInPlaceOfPlay(t *testing.T) {
	a, game := playing(t, tetris.Marathon)
	topOut(t, a)
	equal(t, "results stored at once", len(stored(t, a, tetris.Marathon)), 1)
	a.Pass(1900 * time.Millisecond)
	a.Expect("game over")
	a.Pass(200 * time.Millisecond)
	a.Expect("Your initials")
	equal(t, "Play", a.Button("Play"), nil)

	a.Type("ådam")
	a.Press(fyne.KeyReturn)
	row := stored(t, a, tetris.Marathon)[0]
	equal(t, "initials", row.Name, "ÅDA")
	equal(t, "score", row.Score, game.Score())
	equal(t, "the marked row", screenOf[*menu](t, a).own.ID, row.ID)
	a.Expect("ÅDA", widgets.Points(game.Score()))

	a.Click("Play")
	topOut(t, a)
	a.Pass(2100 * time.Millisecond)
	equal(t, "offered", screenOf[*menu](t, a).initials.Name(), "ÅDA")
	a.Type("x")
	a = a.Restart()
	for _, row := range stored(t, a, tetris.Marathon) {
		equal(t, "initials after closing at the prompt", row.Name, "ÅDA")
	}
}

func TestLeavingAnEndedGameEarlyStillAsks(t *testing.T) {
	for _, key := range []fyne.KeyName{fyne.KeyEscape, fyne.KeyReturn} {
		a, _ := playing(t, tetris.Ultra)
		topOut(t, a)
		a.Press(key)
		a.Expect("game over") // keys are ignored at first
		a.Pass(600 * time.Millisecond)
		a.Press(key)
		a.Expect("Your initials")
		a.Press(fyne.KeyEscape)
		a.Click("Play")
	}
}

func TestTheMenuWaitsForAnOpenDialog(t *testing.T) {
	a, _ := playing(t, tetris.Ultra)
	topOut(t, a)
	a.Click("Help")
	a.Pass(2 * gameOverShown)
	a.Expect("Half turn")
	a.Press(fyne.KeyEscape)
	pass(a, 1)
	a.Expect("Your initials")
}

func TestNobodyIsAskedWhoMissesTheTable(t *testing.T) {
	for name, test := range map[string]struct {
		mode   tetris.Mode
		better int
	}{
		"no points":            {tetris.Classic, 0},
		"an unfinished sprint": {tetris.Sprint, 0},
		"ten better scores":    {tetris.Marathon, 10},
	} {
		a, _ := playing(t, test.mode)
		for range test.better {
			if _, err := a.Store.Add(table(test.mode), storage.Result{Score: 9999, Ranked: true}, nil); err != nil {
				t.Fatal(err)
			}
		}
		topOut(t, a)
		a.Pass(2100 * time.Millisecond)
		equal(t, name+": asked", screenOf[*menu](t, a).initials != nil, false)
		equal(t, name+": rows", len(stored(t, a, test.mode)), test.better)
	}
}

func TestAContinuedSprintRanksByTime(t *testing.T) {
	a := continuing(t, tetris.Sprint, 3089)
	a.Expect("paused")
	a.Press(fyne.KeyP)
	pass(a, 1)
	a.Press(fyne.KeySpace)
	pass(a, 1)
	a.Expect("Finished!", "00:51.50")
	a.Pass(2100 * time.Millisecond)
	a.Expect("40 lines", "00:51.50", "Your initials")
}

func TestEveryScreenFitsTheSmallestWindow(t *testing.T) {
	const menuBar = 32
	fits := func(what string, a *uitest.Arcade) {
		t.Helper()
		// The first container is the window's own, which always asks for 800×600.
		for _, part := range slices.Collect(uitest.Visible[*fyne.Container](a))[1:] {
			if size := part.MinSize(); size.Width > 800 || size.Height > 600-menuBar {
				t.Errorf("%s needs %v", what, size)
			}
		}
	}
	for _, mode := range []tetris.Mode{tetris.Classic, tetris.Marathon} {
		a := atMenu(t, mode)
		fits("the menu", a)
		a.Press(fyne.KeyReturn)
		fits("the game", a)
		screenOf[*playScreen](t, a).SetPaused(true)
		a.Window.Resize(fyne.NewSize(800, 600-menuBar))
		card, board := screenOf[*playScreen](t, a).PauseMenu.Card, uitest.Find[*well](a).Size()
		if at, end := card.Position(), card.Position().Add(card.Size()); at.X < 0 || at.Y < 0 || end.X > board.Width || end.Y > board.Height {
			t.Errorf("the pause menu goes from %v to %v in a well of %v", at, end, board)
		}
		a.Watch(recording(t, mode))
		a.Settle()
		fits("the viewer", a)
	}
}
