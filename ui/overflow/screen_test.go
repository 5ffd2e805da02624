package overflow

import (
	"fmt"
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"gridcade/games"
	"gridcade/games/overflow"
	"gridcade/ui/uitest"
)

// move is the time between two, rounded up.
const move = time.Second/6 + 1

func (a arcade) game() *playScreen {
	a.t.Helper()
	p, ok := a.Screen().(*playScreen)
	if !ok {
		a.t.Fatalf("showing %T, not a game", a.Screen())
	}
	return p
}

// startTiny starts a game with a fixed seed, and lets its countdown pass.
func startTiny(t *testing.T) arcade {
	t.Helper()
	a := openTiny(t)
	a.chooser().studio.solo().Play(a.Shell, 1, overflow.Options{Map: "tiny"})
	a.Pass(countdownTime)
	return a
}

// lose wanders and coils until the snake bites itself.
func (a arcade) lose() {
	a.t.Helper()
	for dice := games.Seed(1).Dice(); !a.game().Ended(); a.Pass(move) {
		if dice.Below(2) == 0 {
			a.Press(fyne.KeyLeft)
		}
	}
}

func (a arcade) expectRunning(want bool) {
	a.t.Helper()
	before := a.game().Ticks()
	if a.Pass(time.Second / 10); a.game().Ticks() > before != want {
		a.t.Fatalf("running is %v, want %v", !want, want)
	}
}

func TestTheCountdownIsNoPartOfTheGame(t *testing.T) {
	a := openTiny(t)
	a.Press(fyne.KeyReturn)
	g := a.game().Engine()
	if options := a.game().Options; options.Map != "tiny" || len(options.MapSHA256) != 64 {
		t.Errorf("the options are %+v", options)
	}
	for _, digit := range []string{"3", "2", "1"} {
		a.Press(fyne.KeyLeft)
		a.Pass(beat / 2)
		a.Expect("Get ready" + digit)
		a.Pass(beat / 2)
	}
	if g.Ticks() != 0 {
		t.Fatalf("%d ticks ran", g.Ticks())
	}
	a.Pass(move)
	a.expectNot("Get ready")
	a.Expect("SCORE", "LENGTH", "SPEED 6", "BOOST –", "SHIELD –")
	if want := g.Terrain().Crawl(g.Terrain().Start()); g.Segment(0) != want {
		t.Errorf("the first move was to %v, not straight on", g.Segment(0))
	}
}

func TestSteering(t *testing.T) {
	a := startTiny(t)
	g := a.game().Engine()
	for _, key := range []fyne.KeyName{fyne.KeyLeft, fyne.KeyRight, fyne.KeyD, fyne.KeyA} {
		turned := g.Segment(0).Right()
		if key == fyne.KeyLeft || key == fyne.KeyA {
			turned = g.Segment(0).Left()
		}
		a.Press(key)
		if a.Pass(move); g.Segment(0) != g.Terrain().Crawl(turned) {
			t.Fatalf("%s led to %v", key, g.Segment(0))
		}
	}
}

func TestTheTopTenAndPause(t *testing.T) {
	a := startTiny(t)
	for _, step := range []struct {
		key            fyne.KeyName
		table, running bool
	}{
		{fyne.KeyR, true, false},
		{fyne.KeyR, false, true},
		{fyne.KeyP, false, false},
		{fyne.KeyR, true, false},
		{fyne.KeyR, false, false},
		{fyne.KeyP, false, true},
		{fyne.KeyR, true, false},
		{fyne.KeyP, true, false},
		{fyne.KeyP, false, true},
		{fyne.KeyF5, false, true},
		{fyne.KeyReturn, false, true},
	} {
		if a.Press(step.key); a.Shows("Top ten on tiny") != step.table {
			t.Fatalf("after %v: %s", step, a.Text())
		}
		a.expectRunning(step.running)
	}

	a.Press(fyne.KeyR)
	a.SetFocused(false)
	a.SetFocused(true)
	a.Press(fyne.KeyR)
	a.Expect("Paused")
	a.expectRunning(false)
	if a.Pass(5 * time.Second); a.redraws() {
		t.Error("a paused game is still drawn")
	}
	a.Click("Resume")
	a.expectRunning(true)
}

func TestAHiddenTopTenLetsGoOfTheKeys(t *testing.T) {
	a := startTiny(t)
	a.Press(fyne.KeyR)
	a.Focus(a.game().topTen.board.Table)
	if a.Press(fyne.KeyR); a.Window.Canvas().Focused() != nil {
		t.Error("the table keeps the focus")
	}
}

func TestAutoFollowIsHintedOnceAndRemembered(t *testing.T) {
	const hint, message = "Let the camera follow", "Auto-follow is on"
	a := startTiny(t)
	a.Expect(hint)
	a.Press(fyne.KeySpace, fyne.KeyF4, fyne.KeyReturn)
	a.Expect("SCORE", message)
	a.Press(fyne.KeySpace)
	a.expectNot(message)
	a.expectNot(hint)
}

func TestFrameRate(t *testing.T) {
	a := startTiny(t)
	a.expectNot("fps")
	a.Press(fyne.KeyF)
	a.Pass(time.Second)
	a.Expect("60 fps")
	a.Press(fyne.KeyF)
	a.expectNot("fps")
}

func TestATopTenScoreIsNamedAndCanBeWatched(t *testing.T) {
	a := startTiny(t)
	a.lose()
	score := a.game().Engine().Score()
	a.Press(fyne.KeyReturn) // too soon to count
	a.Pass(time.Second)
	a.Expect("Game over", "Best score!")
	a.Type("Prim Rose")
	a.Press(fyne.KeyReturn)
	a.Expect("Top ten on tiny", "Prim Rose", "Play again")

	rows, err := a.Store.Top(tableOf("tiny"))
	if err != nil || len(rows) != 1 || rows[0].Name != "Prim Rose" || rows[0].Score != score {
		t.Fatalf("stored %+v, %v", rows, err)
	}
	a.Focus(a.game().topTen.board.Table)
	a.Press(fyne.KeyReturn)
	a.Expect("Snake Overflow replay", "Auto-follow is on")
	uitest.Find[*viewport](a.Arcade).Dragged(&fyne.DragEvent{Dragged: fyne.NewDelta(5, 0)})
	a.expectNot("Auto-follow is on")
	a.Press(fyne.KeyEnd)
	a.Pass(time.Second / 10)
	a.Expect(fmt.Sprint("SCORE", score, "LENGTH"))
}

func TestF5KeepsATypedNameAndPlaysAgain(t *testing.T) {
	a := startTiny(t)
	a.lose()
	a.Pass(time.Second)
	a.Type("Ash")
	a.Press(fyne.KeyF5)
	if p := a.game(); p.Ended() || p.Options.Map != "tiny" {
		t.Errorf("ended %v, on %q", p.Ended(), p.Options.Map)
	}
	if rows, err := a.Store.Top(tableOf("tiny")); err != nil || len(rows) != 1 || rows[0].Name != "Ash" {
		t.Errorf("stored %+v, %v", rows, err)
	}
}

func TestContinueResumesPausedWithNoCountdown(t *testing.T) {
	a := startTiny(t)
	a.Pass(time.Second)
	a.Press(fyne.KeyEscape, fyne.KeyC)
	if a.Expect("Paused"); a.game().Ticks() != 60 {
		t.Errorf("resumed at tick %d", a.game().Ticks())
	}
	a.Press(fyne.KeyP)
	a.expectRunning(true)
}

func TestTimersShowWholeSecondsLeft(t *testing.T) {
	figure := startTiny(t).game().view.figures.boost
	showTimers(figure, figure.Color, []int{secondsOf(900), secondsOf(61), secondsOf(0)})
	if figure.Text() != "15·2 s" {
		t.Errorf("got %q", figure.Text())
	}
}
