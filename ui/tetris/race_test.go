package tetris

import (
	"slices"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"gridcade/games/tetris"
	"gridcade/storage"
	"gridcade/ui/internal/input"
	"gridcade/ui/internal/input/gamepad"
	"gridcade/ui/uitest"
	"gridcade/ui/widgets"
)

func TestAModernGameStartsAfterASecondThatShowsThePreviews(t *testing.T) {
	a := atMenu(t, tetris.Sprint)
	a.Press(fyne.KeyReturn, fyne.KeySpace, fyne.KeyX)
	screen := screenOf[*playScreen](t, a)
	pass(a, 30)
	a.Press(fyne.KeyP)
	a.Pass(2 * time.Second)
	a.Press(fyne.KeyP)
	pass(a, 29)
	a.Expect("Get ready", "TIME 00:00.00")
	equal(t, "previews", slices.Equal(screen.view.trays.next.kinds, screen.Engine().Next()), true)
	pass(a, 1)
	equal(t, "still counting", a.Shows("Get ready"), false)
	equal(t, "ticks", screen.Ticks(), 0)
	pass(a, 9)
	a.Expect("TIME 00:00.13")
	a.Press(fyne.KeyP)
	pass(a, 1)
	a.Expect("TIME 00:00.15")
	expectActions(t, a)
}

func TestADirectionHeldThroughARestartIsCharged(t *testing.T) {
	a, _ := playing(t, tetris.Sprint)
	a.Down(fyne.KeyRight)
	a.Press(fyne.KeyR)
	countIn(t, a)
	pass(a, 1)
	a.Up(fyne.KeyRight)
	expectActions(t, a, "charge-right", "-right")
	equal(t, "the tick of the charge", a.Kept(tetris.Rules.ID).Inputs[0].Tick, 0)
}

func TestAContinuedGameLetsGoOfACharge(t *testing.T) {
	a, file := atMenu(t, tetris.Sprint), recording(t, tetris.Sprint)
	file.Inputs = file.Inputs[:1]
	file.Inputs[0].Action = "charge-left"
	resume(t, a, file, 5)
	a.Press(fyne.KeyP)
	pass(a, 1)
	expectActions(t, a, "charge-left", "-left")
}

func TestTechniqueShowsInPlayAndOnAResultThatStays(t *testing.T) {
	a, _ := playing(t, tetris.Sprint)
	a.Pass(2 * time.Second)
	a.Press(fyne.KeyLeft, fyne.KeyRight, fyne.KeySpace)
	pass(a, 1)
	a.Expect("Pieces/s 0.50", "Keys/piece 3.00", "Faults 1", "LINES TO GO 40")
	topOut(t, a)
	a.Pass(2 * gameOverShown)
	a.Expect("0 of 40 lines", "Pieces a second", "Keys a piece", "Finesse faults 1")
}

func TestARaceIsComparedWithTheBestGame(t *testing.T) {
	for delay, want := range map[int]string{3: "AHEAD OF BEST −0.05", 0: "LEVEL WITH BEST 0.00", -6: "BEHIND BEST +0.10"} {
		for _, mode := range []tetris.Mode{tetris.Sprint, tetris.Dig} {
			a, file := atMenu(t, mode), recording(t, mode)
			result := storage.Result{Ranked: true, Won: true, Ticks: file.Ticks}
			if _, err := a.Store.Add(table(tetris.Options{Mode: mode}), result, encoded(t, file)); err != nil {
				t.Fatal(err)
			}
			resume(t, a, file, file.Ticks-5)
			pass(a, 1)
			a.Expect("LEVEL WITH BEST 0.00")
			a.Press(fyne.KeyP)
			pass(a, file.Ticks-delay-screenOf[*playScreen](t, a).Ticks())
			a.Press(fyne.KeySpace)
			pass(a, 1)
			a.Expect("Finished!", want)
			equal(t, "a record is announced", a.Shows("A new record!"), delay > 0)
			equal(t, "second place is announced", a.Shows("Number 2 in the table"), delay <= 0)
		}
	}
}

func TestARaceFallsBehindWhileItClearsNothing(t *testing.T) {
	for _, mode := range []tetris.Mode{tetris.Sprint, tetris.Dig} {
		a, file := atMenu(t, mode), recording(t, mode)
		if _, err := a.Store.Add(table(tetris.Options{Mode: mode}), storage.Result{Ranked: true, Won: true, Ticks: file.Ticks}, encoded(t, file)); err != nil {
			t.Fatal(err)
		}
		begin(t, a)
		a.Settle()
		due := screenOf[*playScreen](t, a).view.figures.pace.best[0]
		pass(a, due)
		a.Expect("AGAINST BEST –")
		pass(a, 90)
		a.Press(fyne.KeyP)
		pass(a, 1)
		a.Expect("BEHIND BEST +1.50")
	}
}

func TestALeadLastsUntilTheBestGamesNextLine(t *testing.T) {
	ahead, behind := pace{best: splits{100, 200}, own: splits{40}}, pace{best: splits{100, 200}, own: splits{250}}
	for ticks, want := range map[int]int{40: -60, 200: -60, 201: 1, 900: 700} {
		equal(t, "the gap after an early line", ahead.gapAt(ticks), want)
	}
	for ticks, want := range map[int]int{250: 150, 350: 150, 351: 151} {
		equal(t, "the gap after a late line", behind.gapAt(ticks), want)
	}
}

// atResult ends a game that makes the table, after one by the player OLD.
func atResult(t *testing.T) *uitest.Arcade {
	t.Helper()
	a, _ := playing(t, tetris.Ultra)
	initialsSetting.Set(a.Services().Prefs, "OLD")
	topOut(t, a)
	a.Pass(input.LockTime)
	a.Expect("A new record!", "Initials: OLD")
	return a
}

func TestRestartIsOnePressFromTheResult(t *testing.T) {
	for _, press := range []func(*uitest.Arcade){
		func(a *uitest.Arcade) { a.Press(fyne.KeyR) },
		func(a *uitest.Arcade) { a.Plug(0).Press(gamepad.Select) },
		func(a *uitest.Arcade) { a.Plug(0).Press(gamepad.Start) },
		func(a *uitest.Arcade) { a.Click("Again") },
	} {
		a := atResult(t)
		press(a)
		pass(a, 1)
		a.Expect("Get ready")
		equal(t, "the name", stored(t, a, tetris.Ultra)[0].Name, "OLD")
	}
}

func TestTheResultTakesInitials(t *testing.T) {
	a := atResult(t)
	a.Press(fyne.KeyReturn, fyne.KeyR, fyne.KeyM, fyne.KeyReturn)
	a.Expect("Initials: RM")
	equal(t, "the name", stored(t, a, tetris.Ultra)[0].Name, "RM")
	a.Press(fyne.KeyEscape)
	equal(t, "the menu asks again", screenOf[*menu](t, a).initials != nil, false)
	equal(t, "the marked row", screenOf[*menu](t, a).own.ID, stored(t, a, tetris.Ultra)[0].ID)
}

func TestLeavingTheResultKeepsTheInitialsThatItShows(t *testing.T) {
	for want, keys := range map[string][]fyne.KeyName{
		"OLD": {},
		"":    {fyne.KeyReturn, fyne.KeyX, fyne.KeyEscape}, // the last initials may be another player's
		"X":   {fyne.KeyReturn, fyne.KeyX, fyne.KeyReturn},
	} {
		a := atResult(t)
		a.Press(append(keys, fyne.KeyEscape)...)
		equal(t, "the menu asks again", screenOf[*menu](t, a).initials != nil, false)
		a.Press(fyne.KeyEscape)
		equal(t, "the name", stored(t, a, tetris.Ultra)[0].Name, want)
	}
}

func TestEnterPressesTheResultsHighlightedButton(t *testing.T) {
	a := atResult(t)
	highlighted := func() (labels string) {
		for button := range uitest.Visible[*widgets.Button](a) {
			if button.Importance == widget.HighImportance {
				labels += button.Text
			}
		}
		return labels
	}
	equal(t, "the highlight", highlighted(), "Initials: OLD")
	a.Press(fyne.KeyReturn, fyne.KeyBackspace, fyne.KeyReturn)
	a.Expect("Add your initials")
	equal(t, "the name", stored(t, a, tetris.Ultra)[0].Name, "")
	equal(t, "the highlight", highlighted(), "Again")
	a.Press(fyne.KeyReturn)
	pass(a, 1)
	a.Expect("Get ready")
}
