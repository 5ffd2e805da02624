package overflow

import (
	"fmt"
	"runtime"
	"testing"
	"time"
	"weak"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"gridcade/games"
	"gridcade/games/overflow"
	"gridcade/games/replay"
	"gridcade/ui/internal/focus"
	"gridcade/ui/uitest"
)

const (
	move          = time.Second/6 + 1 // the time between two, rounded up
	beat          = 600 * time.Millisecond
	countdownTime = 3 * beat
)

func (a arcade) game() *playScreen {
	a.t.Helper()
	p, ok := a.screen().(*playScreen)
	if !ok {
		a.t.Fatalf("showing %T, not a game", a.screen())
	}
	return p
}

// startTiny starts a game with a fixed seed, and lets its countdown pass.
func startTiny(t *testing.T) arcade {
	t.Helper()
	a := openTiny(t)
	a.chooseAndStart("tiny")
	return a
}

// countIn starts a game with a fixed seed: a snake that happens to eat can bite itself in three turns.
func (a arcade) countIn(mapName string) {
	a.Open(overflow.ID)
	a.chooser().solo().Start(a.Services(), 1, overflow.Options{Map: mapName})
	a.Settle()
}

func (a arcade) chooseAndStart(mapName string) {
	a.countIn(mapName)
	a.Pass(countdownTime)
	a.Frame(0) // in which the game begins to take moves
}

// lose wanders and coils until the snake bites itself.
func (a arcade) lose() {
	a.t.Helper()
	a.loseBy(func() { a.Press(fyne.KeyLeft) })
}

func (a arcade) loseBy(turn func()) {
	a.t.Helper()
	for dice := games.Seed(1).Dice(); !a.game().Ended(); a.Pass(move) {
		if dice.Below(2) == 0 {
			turn()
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
		a.Expect(digit + "Get ready")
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
		{fyne.KeyReturn, true, false},
		{fyne.KeyP, false, false},
		{fyne.KeyR, true, false},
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
	focus.Set(a.game().topTen.board.Table)
	a.Press(fyne.KeyR)
	if a.Frame(0); a.Focused() != nil {
		t.Error("the table keeps the focus")
	}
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
	focus.Set(a.game().topTen.board.Table)
	a.Press(fyne.KeyReturn)
	a.Expect("Snake Overflow replay", "Chase camera is on")
	uitest.Find[*viewport](a.Arcade).Dragged(&fyne.DragEvent{Dragged: fyne.NewDelta(5, 0)})
	a.expectNot("camera is on")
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

// expectLeftTurn fails unless the snake's next move is to its left.
func (a arcade) expectLeftTurn() {
	a.t.Helper()
	g := a.game().Engine()
	from := g.Segment(0)
	for frames := 0; g.Segment(0) == from && frames < 600; frames++ {
		a.Pass(time.Second / 50)
	}
	if want := g.Terrain().Crawl(from.Left()); g.Segment(0) != want {
		a.t.Fatalf("the snake went to %v, not %v; it is %d long, and %v", g.Segment(0), want, g.Segments(), g.Status())
	}
}

func TestATurnThatIsHeldIsMadeAsTheGameStartsOrResumes(t *testing.T) {
	a := openTiny(t)
	a.countIn("tiny")
	a.Down(fyne.KeyLeft)
	a.Pass(countdownTime)
	a.expectLeftTurn()
	a.Up(fyne.KeyLeft)

	for _, stop := range []fyne.KeyName{fyne.KeyP, fyne.KeyR} {
		a.Press(stop)
		a.Pass(move)
		a.Down(fyne.KeyA)
		a.Press(stop)
		a.expectLeftTurn()
		a.Up(fyne.KeyA)
	}
}

func TestTurningWorksWhileCtrlIsDown(t *testing.T) {
	a := startTiny(t)
	a.Down(desktop.KeyControlLeft)
	for _, key := range []fyne.KeyName{fyne.KeyLeft, fyne.KeyA} {
		a.Press(key)
		a.expectLeftTurn()
	}
}

func TestFranticKeysAreNotTypedIntoTheName(t *testing.T) {
	a := startTiny(t)
	a.lose()
	a.Press(fyne.KeyA, fyne.KeyD, fyne.KeyR, fyne.KeyEscape)
	a.Down(fyne.KeyA)
	a.Pass(time.Second)
	a.Type("aaa") // the system repeats the key that is still down
	a.Up(fyne.KeyA)
	if a.Press(fyne.KeyB); a.game().name.Name() != "b" {
		t.Errorf("the name is %q", a.game().name.Name())
	}
}

func TestTypingANameLeavesTheCameraAlone(t *testing.T) {
	a := startTiny(t)
	a.lose()
	a.Pass(5 * time.Second)
	if a.Down(fyne.KeyJ); a.redraws() || a.game().name.Name() != "j" {
		t.Error("the letter went to the camera")
	}
	a.Up(fyne.KeyJ)
	a.Press(fyne.KeyReturn)
	if a.Down(fyne.KeyJ); !a.redraws() {
		t.Error("the key does not turn the camera")
	}
}

// Fyne keeps a closed screen's widgets for a minute, as this test does.
func TestAClosedScreenHoldsNeitherPictureNorWorld(t *testing.T) {
	for name, open := range map[string]func(arcade){
		"chooser": func(a arcade) { a.Open(overflow.ID) },
		"play":    func(a arcade) { a.chooseAndStart("tiny") },
		"viewer": func(a arcade) {
			a.Watch(replay.File{Format: 1, Game: overflow.ID, Ticks: 60, Options: []byte(`{"map":"tiny"}`)})
		},
	} {
		t.Run(name, func(t *testing.T) {
			a := openTiny(t)
			s := a.chooser().shared
			open(a)
			a.Settle()
			a.Expect(map[string]string{"chooser": "96 faces", "play": "SCORE", "viewer": "replay"}[name])
			closed, picture, world := a.screen(), weak.Make(&s.camera.Draw(64, 48).Pix[0]), weak.Make(s.maps.Latest.World)
			lastMap.Set(a.Services().Prefs, "beacon")
			a.Open(overflow.ID)
			a.Settle()
			if runtime.GC(); picture.Value() != nil || world.Value() != nil {
				t.Errorf("picture kept: %v, world kept: %v", picture.Value() != nil, world.Value() != nil)
			}
			runtime.KeepAlive(closed)
		})
	}
}
