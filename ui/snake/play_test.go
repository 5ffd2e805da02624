package snake

import (
	"image"
	"reflect"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"gridcade/games/snake"
	"gridcade/ui/internal/input/gamepad"
	"gridcade/ui/internal/prefs"
	"gridcade/ui/widgets"
)

func TestTheStopwatchRunsWhileTheSnakeWaits(t *testing.T) {
	a := startSmall(t, "")
	a.Pass(2 * time.Second)
	a.Expect("00:02", "Steer to start")
	expectEnabled(t, a, "Pause", "Reset")
	if engine(a).Started() {
		t.Error("the snake set out by itself")
	}
}

func TestEveryKeySteers(t *testing.T) {
	a := startSmall(t, "")
	for key, want := range map[fyne.KeyName]image.Point{
		fyne.KeyW: {5, 4}, fyne.KeyA: {4, 5}, fyne.KeyS: {5, 6}, fyne.KeyD: {6, 5},
		fyne.KeyUp: {5, 4}, fyne.KeyLeft: {4, 5}, fyne.KeyDown: {5, 6}, fyne.KeyRight: {6, 5},
	} {
		if a.Press(key); engine(a).Segment(0) != want {
			t.Errorf("%s moved the head to %v, want %v", key, engine(a).Segment(0), want)
		}
		a.Press(fyne.KeyEscape, fyne.KeyReturn)
	}
}

func TestPauseStopsEverythingUntilPlay(t *testing.T) {
	a := openForm(t)
	a.Press(fyne.KeyReturn, fyne.KeyRight)
	key := func(name fyne.KeyName) func() { return func() { a.Press(name) } }
	click := func(label string) func() { return func() { a.Click(label) } }
	for i, c := range []struct{ pause, resume func() }{
		{key(fyne.KeyP), key(fyne.KeyP)},
		{key(fyne.KeySpace), key(fyne.KeySpace)},
		{click("Pause"), click("Play")},
		{click("Pause"), click("Resume")},
		{func() { a.SetFocused(false) }, key(fyne.KeyReturn)},
	} {
		c.pause()
		a.Press(fyne.KeyUp)
		a.Pass(time.Second)
		a.Expect("Paused", widgets.Clock(time.Duration(i)*250*time.Millisecond))
		expectEnabled(t, a, "Play", "Reset")
		c.resume()
		a.Pass(250 * time.Millisecond)
		if want := image.Pt(14+i, 12); engine(a).Segment(0) != want || a.Shows("Paused") {
			t.Fatalf("after pause %d the head is at %v, want %v", i+1, engine(a).Segment(0), want)
		}
	}
}

func TestResetDiscardsTheGameAndKeepsTheForm(t *testing.T) {
	a := startSmall(t, "Ada")
	a.Press(fyne.KeyDown, fyne.KeyP)
	a.Click("Reset")
	a.Expect("Ada", "10 × 10")
	if a.Button("Continue") != nil {
		t.Error("a game that was reset can be continued")
	}
}

func TestLeavingKeepsTheGameForContinue(t *testing.T) {
	a := startSmall(t, "Ada")
	a.Press(fyne.KeyDown)
	a.Pass(500 * time.Millisecond)
	a.Click("Menu")
	a = a.Restart()
	a.Open(snake.Rules.ID)
	a.Settle()
	a.Click("Continue")
	a.Pass(time.Second)
	a.Expect("Paused")
	if engine(a).Segment(0) != image.Pt(5, 8) {
		t.Errorf("continued at %v, want three cells down", engine(a).Segment(0))
	}
}

func TestAMealShowsItsPointsForAMoment(t *testing.T) {
	a := continueAt(t, "won", 1)
	board := playOf(a).view.board
	a.Press(fyne.KeyP)
	a.Pass(100 * time.Millisecond)
	if board.points != "+100" || board.scene.Pops[0].Size == 0 {
		t.Errorf("the board shows %q and a pop of %v", board.points, board.scene.Pops[0].Size)
	}
	a.Pass(200 * time.Millisecond)
	if board.points != "" || board.scene.Pops[0].Size != 0 {
		t.Errorf("after 300 ms the board still shows %q and a pop of %v", board.points, board.scene.Pops[0].Size)
	}
}

func TestAStillBoardIsNotDrawnAgain(t *testing.T) {
	a := startSmall(t, "")
	board := playOf(a).view.board
	redrawn := func() bool {
		a.Pass(time.Second / 2)
		board.scene.Snakes[0].Heading = image.Pt(9, 9)
		a.Pass(time.Second / 10)
		return board.scene.Snakes[0].Heading != image.Pt(9, 9)
	}
	waiting := redrawn()
	a.Press(fyne.KeyDown)
	moving := redrawn()
	a.Press(fyne.KeyP)
	if paused := redrawn(); waiting || !moving || paused {
		t.Errorf("redrawn while waiting: %v, moving: %v, paused: %v", waiting, moving, paused)
	}
}

func TestEscKeepsTheGameForContinue(t *testing.T) {
	for name, keys := range map[string][]fyne.KeyName{"running": {fyne.KeyEscape}, "paused": {fyne.KeyP, fyne.KeyEscape}} {
		a := startSmall(t, "Ada")
		a.Press(fyne.KeyDown)
		a.Press(keys...)
		if a.Click("Continue"); engine(a).Segment(0) != image.Pt(5, 6) {
			t.Errorf("a %s game continued at %v", name, engine(a).Segment(0))
		}
	}
}

func TestThePauseMenuIsClearOfTheBoard(t *testing.T) {
	a := startSmall(t, "")
	a.Press(fyne.KeyP)
	s, at := playOf(a), a.App.Driver().AbsolutePositionForObject
	if card := s.PauseMenu.Card; !card.Visible() || at(card).X+card.Size().Width > at(s.view.board).X {
		t.Errorf("the menu is at %v with size %v, and the board at %v", at(card), card.Size(), at(s.view.board))
	}
}

func TestThePauseMenuStandsInTheMiddleOfItsCard(t *testing.T) {
	a := startSmall(t, "")
	a.Press(fyne.KeyP)
	card, leave, at := playOf(a).PauseMenu.Card, a.Button("Leave"), a.App.Driver().AbsolutePositionForObject
	above := at(a.Button("Resume")).Y - at(card).Y // which holds the title too
	if below := at(card).Y + card.Size().Height - at(leave).Y - leave.Size().Height; below > above {
		t.Errorf("the buttons have %v above them and %v below", above, below)
	}
}

func TestRestartKeepsTheSeed(t *testing.T) {
	a := openForm(t)
	homeOf(a).seed.SetValue(77)
	a.Press(fyne.KeyReturn, fyne.KeyDown, fyne.KeyP)
	if a.Click("Restart"); playOf(a).Seed() != 77 || engine(a).Started() {
		t.Errorf("the seed is %d, and the snake has started: %v", playOf(a).Seed(), engine(a).Started())
	}
}

func TestAHeldDirectionSteersAtTheStartAndOnResuming(t *testing.T) {
	a := openForm(t)
	a.Down(fyne.KeyRight)
	a.Press(fyne.KeyReturn)
	if a.Up(fyne.KeyRight); engine(a).Heading() != image.Pt(1, 0) {
		t.Fatalf("the snake set out towards %v", engine(a).Heading())
	}
	a.Press(fyne.KeyP)
	a.Down(fyne.KeyDown)
	a.Pass(time.Second)
	a.Press(fyne.KeySpace)
	if a.Pass(300 * time.Millisecond); engine(a).Heading() != image.Pt(0, 1) {
		t.Errorf("the snake resumed towards %v", engine(a).Heading())
	}
}

func TestSteeringWorksWhileCtrlIsDown(t *testing.T) {
	for key, want := range map[fyne.KeyName]image.Point{fyne.KeyLeft: {-1, 0}, fyne.KeyS: {0, 1}} {
		a := startSmall(t, "")
		a.Down(desktop.KeyControlLeft)
		if a.Press(key); engine(a).Heading() != want {
			t.Errorf("Ctrl+%s headed the snake towards %v", key, engine(a).Heading())
		}
	}
}

func TestReducedMotionKeepsThePointsAndDropsThePop(t *testing.T) {
	a := continueAt(t, "won", 1)
	prefs.ReducedMotion.Set(a.Services().Prefs, true)
	a.Press(fyne.KeyP)
	a.Pass(100 * time.Millisecond)
	if board := playOf(a).view.board; board.points != "+100" || board.scene.Pops[0].Size != 0 {
		t.Errorf("the board shows %q and a pop of %v", board.points, board.scene.Pops[0].Size)
	}
}

func TestClosedScreensDropTheirSprites(t *testing.T) {
	a := openForm(t)
	leave := func(b *board, key fyne.KeyName) {
		t.Helper()
		b.Paint(image.NewRGBA(image.Rect(0, 0, 100, 100)))
		painted := !reflect.ValueOf(b.painter).IsZero()
		if a.Press(key); !painted || !reflect.ValueOf(b.painter).IsZero() {
			t.Errorf("before %s the board had sprites: %v; after it, it should have none", key, painted)
		}
	}
	leave(homeOf(a).board, fyne.KeyReturn)
	leave(playOf(a).view.board, fyne.KeyEscape)
}

func TestAGamepadPlaysFromTheFormToTheTable(t *testing.T) {
	a := openForm(t)
	pad := a.Plug(0)
	pad.Press(gamepad.South, gamepad.South, gamepad.Start) // types an A
	pad.Press(gamepad.Down, gamepad.Down, gamepad.Left, gamepad.Start)
	pad.Press(gamepad.Down, gamepad.Start)
	a.Expect("Paused")
	pad.Press(gamepad.South)
	a.Pass(4 * time.Second)
	a.Expect("GAME OVER", "Play again")
	if got := standings(a); len(got) != 1 || got[0] != "1 A 0" || engine(a).Size() != image.Pt(25, 24) {
		t.Fatalf("the table has %q after a game on %v", got, engine(a).Size())
	}

	pad.Press(gamepad.Start, gamepad.Up, gamepad.Start)
	pad.Press(gamepad.Down, gamepad.Down, gamepad.Down, gamepad.Down, gamepad.Right, gamepad.South) // Reset
	if a.Expect("25 × 24"); a.Button("Continue") != nil {
		t.Error("a game that was reset can be continued")
	}
}
