package snake

import (
	"image"
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"gridcade/games/snake"
)

func TestTheStopwatchRunsWhileTheSnakeWaits(t *testing.T) {
	a := startSmall(t, "")
	a.Pass(2 * time.Second)
	a.Expect("00:02", "Press an arrow key")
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
		{func() { a.SetFocused(false) }, key(fyne.KeyReturn)},
	} {
		c.pause()
		a.Press(fyne.KeyUp)
		a.Pass(time.Second)
		a.Expect("Paused", "00:00")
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
	field := a.Screen().(*playScreen).view.field
	a.Press(fyne.KeyP)
	a.Pass(100 * time.Millisecond)
	if field.points != "+100" || field.scene.Pop == 0 {
		t.Errorf("the board shows %q and a pop of %v", field.points, field.scene.Pop)
	}
	a.Pass(200 * time.Millisecond)
	if field.points != "" || field.scene.Pop != 0 {
		t.Errorf("after 300 ms the board still shows %q and a pop of %v", field.points, field.scene.Pop)
	}
}

func TestAStillBoardIsNotDrawnAgain(t *testing.T) {
	a := startSmall(t, "")
	field := a.Screen().(*playScreen).view.field
	redrawn := func() bool {
		a.Pass(time.Second / 2)
		field.scene.Heading = image.Pt(9, 9)
		a.Pass(time.Second / 10)
		return field.scene.Heading != image.Pt(9, 9)
	}
	waiting := redrawn()
	a.Press(fyne.KeyDown)
	moving := redrawn()
	a.Press(fyne.KeyP)
	if paused := redrawn(); waiting || !moving || paused {
		t.Errorf("redrawn while waiting: %v, moving: %v, paused: %v", waiting, moving, paused)
	}
}
