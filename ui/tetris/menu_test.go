package tetris

import (
	"slices"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"gridcade/games/tetris"
	"gridcade/storage"
	"gridcade/ui/internal/input"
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

// loseClassic resumes a continued game, and tops out.
func loseClassic(t *testing.T, a *uitest.Arcade) *tetris.Game {
	t.Helper()
	a.Press(fyne.KeySpace)
	topOut(t, a)
	return screenOf[*playScreen](t, a).Engine()
}

func TestInitialsAreAskedForInPlaceOfPlay(t *testing.T) {
	a := continuing(t, tetris.Classic, 3000)
	game := loseClassic(t, a)
	equal(t, "results stored at once", len(stored(t, a, tetris.Classic)), 1)
	a.Pass(1900 * time.Millisecond)
	a.Expect("game over")
	a.Pass(200 * time.Millisecond)
	a.Expect("Your initials")
	equal(t, "Play", a.Button("Play"), nil)

	a.Type("ådam")
	a.Press(fyne.KeyReturn)
	row := stored(t, a, tetris.Classic)[0]
	equal(t, "initials", row.Name, "ÅDA")
	equal(t, "score", row.Score, game.Score())
	equal(t, "the marked row", screenOf[*menu](t, a).own.ID, row.ID)
	a.Expect("ÅDA", widgets.Points(game.Score()))

	resume(t, a, recording(t, tetris.Classic), 3000)
	loseClassic(t, a)
	a.Pass(2100 * time.Millisecond)
	equal(t, "offered", screenOf[*menu](t, a).initials.entry.Name(), "ÅDA")
	a.Type("x")
	a = a.Restart()
	for _, row := range stored(t, a, tetris.Classic) {
		equal(t, "initials after closing at the prompt", row.Name, "ÅDA")
	}
}

func TestLeavingEarlyStillAsksAndSkippingCreditsNobody(t *testing.T) {
	for _, key := range []fyne.KeyName{fyne.KeyEscape, fyne.KeyReturn} {
		a := continuing(t, tetris.Classic, 3000)
		initialsSetting.Set(a.Services().Prefs, "OLD")
		loseClassic(t, a)
		a.Press(key)
		a.Expect("game over") // keys are ignored at first
		a.Pass(600 * time.Millisecond)
		a.Press(key)
		a.Expect("Your initials")
		a.Press(fyne.KeyEscape)
		equal(t, "the name", stored(t, a, tetris.Classic)[0].Name, "")
		equal(t, "the table shows the last initials", a.Shows("OLD"), false)
		equal(t, "the initials to offer next", lastInitials(a.Services().Prefs), "OLD")
		a.Click("Play")
	}
}

func TestSkippingOnTheResultCreditsOnlyWhoHasSigned(t *testing.T) {
	for typed, want := range map[string]string{"": "", "new": "NEW"} {
		a := atMenu(t, tetris.Marathon)
		initialsSetting.Set(a.Services().Prefs, "OLD")
		begin(t, a)
		topOut(t, a)
		a.Pass(time.Second)
		if a.Click("Initials: OLD"); typed != "" {
			a.Type(typed)
			a.Press(fyne.KeyReturn)
			a.Click("Initials: " + want)
		}
		a.Press(fyne.KeyEscape)
		equal(t, "the name", stored(t, a, tetris.Marathon)[0].Name, want)
	}
}

func TestTheMenuWaitsForAnOpenDialog(t *testing.T) {
	a := continuing(t, tetris.Classic, 3000)
	loseClassic(t, a)
	a.Click("Help")
	a.Pass(2 * gameOverShown)
	a.Expect("Turn right")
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
			if _, err := a.Store.Add(table(tetris.Options{Mode: test.mode}), storage.Result{Score: 9999, Ranked: true}, nil); err != nil {
				t.Fatal(err)
			}
		}
		topOut(t, a)
		a.Pass(input.LockTime)
		equal(t, name+": offered", a.Shows("Initials"), false)
		a.Press(fyne.KeyEscape)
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
	a.Expect("Finished!", "00:51.50", "finished")
	equal(t, "game over", a.Shows("game over"), false)
	a.Pass(input.LockTime)
	a.Press(fyne.KeyEscape)
	a.Expect("40 lines", "00:51.50 46.6", "Your initials")
	equal(t, "a column for the level", a.Shows("LEVEL"), false)
}

func TestTheStartingLevelAndDigsRowsAreRemembered(t *testing.T) {
	a := atMenu(t, tetris.Marathon)
	a.Press(fyne.KeyUp, fyne.KeyLeft, fyne.KeyLeft, fyne.KeyPageUp, fyne.KeyPageUp)
	a.Plug(0).Press(gamepad.Up, gamepad.Right)
	a.Expect("100 rows")

	a = a.Restart()
	openMenu(a)
	begin(t, a)
	a.Expect("LINES TO GO 100")
	topOut(t, a)
	totals, err := a.Store.Totals(storage.Table{Game: "tetris", Name: "dig-100"})
	equal(t, "games in the table", totals.Games, 1)
	equal(t, "error", err, nil)
	a.Pass(input.LockTime)
	a.Press(fyne.KeyEscape, fyne.KeyRight, fyne.KeyRight)
	a.Expect("From level 14")
	begin(t, a)
	a.Press(fyne.KeyR)
	a.Expect("LEVEL 14", "TO GO 150")
}

func TestEveryTableHasATitle(t *testing.T) {
	var got []string
	for _, c := range contests() {
		got = append(got, c.table.Name+"="+tableTitle(c.table))
	}
	equal(t, "tables", strings.Join(got, " "),
		"classic=Classic marathon=Marathon sprint=Sprint ultra=Ultra dig-10=Dig 10 dig-18=Dig 18 dig-100=Dig 100 matches=Matches")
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
	for _, mode := range []tetris.Mode{tetris.Classic, tetris.Marathon, tetris.Dig} {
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

func TestTheLauncherSetsARacesTimeApartFromItsRows(t *testing.T) {
	a := atMenu(t, tetris.Dig)
	if _, err := a.Store.Add(table(tetris.Options{Mode: tetris.Dig}), storage.Result{Ranked: true, Won: true, Ticks: 90}, nil); err != nil {
		t.Fatal(err)
	}
	a.ShowLauncher()
	a.Settle()
	a.Expect("Dig 18 · 00:01.50")
}
