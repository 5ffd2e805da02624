package solo_test

import (
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"gridcade/ui/internal/input/gamepad"
	"gridcade/ui/internal/tally"
	"gridcade/ui/uitest"
)

func TestAHeldDirectionActsAsAGameStartsOrResumes(t *testing.T) {
	a := uitest.New(t, tally.Game())
	pad := a.Plug(0)
	pad.Press(gamepad.South)
	pad.Down(gamepad.Right)
	pad.Press(gamepad.Start)
	game := playing(t, a)
	for _, want := range []bool{true, false, true} {
		if game.Engine().Gripped != want {
			t.Fatalf("paused %v and gripped %v", game.Paused(), !want)
		}
		pad.Press(gamepad.Start)
	}
}

func TestAMoveLastsUntilItsLastKeyIsUpAndNeverRepeats(t *testing.T) {
	a, game := start(t)
	a.Down(desktop.KeyControlLeft)
	a.Down(fyne.KeyRight)
	a.Down(grip)
	if a.Up(fyne.KeyRight); !game.Engine().Gripped {
		t.Fatal("one key of two let go")
	}
	a.Up(grip)
	a.Down(add)
	if a.Pass(time.Second); game.Engine().Points != 1 {
		t.Errorf("%d points", game.Engine().Points)
	}
}

func TestUnpluggingPausesAndLetsGo(t *testing.T) {
	a, game := start(t)
	pad := a.Plug(0)
	pad.Down(gamepad.StickRight)
	a.Pass(time.Second)
	if pad.Unplug(); !game.Paused() || game.Engine().Gripped || game.Engine().Points != 60 {
		t.Errorf("paused %v, %+v", game.Paused(), game.Engine())
	}
}

func TestAPadWorksThePauseMenu(t *testing.T) {
	a, game := start(t)
	pad := a.Plug(0)
	if pad.Press(gamepad.Up, gamepad.Start, gamepad.Up, gamepad.Up, gamepad.South); game.Paused() || game.Engine().Points != 1 {
		t.Fatalf("Resume left it paused: %v, with %d points", game.Paused(), game.Engine().Points)
	}
	pad.Press(gamepad.Start, gamepad.Down, gamepad.Down, gamepad.South)
	a.Expect("Text size")
	if pad.Press(gamepad.East); !game.Paused() {
		t.Fatal("closing the settings resumed the game")
	}
	pad.Press(gamepad.Up, gamepad.South)
	if next := playing(t, a); next == game || next.Paused() || next.Engine().Points != 0 {
		t.Fatal("Restart began no new game")
	}
	pad.Press(gamepad.Up, gamepad.Start, gamepad.Down, gamepad.Down, gamepad.Down, gamepad.South, gamepad.West)
	if kept := playing(t, a); !kept.Paused() || kept.Engine().Points != 1 {
		t.Errorf("after Leave and Continue it has %d points", kept.Engine().Points)
	}
}

func TestPlayAsksBeforeReplacingMoreThanAMinute(t *testing.T) {
	a, _ := start(t)
	a.Pass(time.Minute)
	a.Press(fyne.KeyEscape, fyne.KeyReturn)
	playing(t, a)
	a.Pass(61 * time.Second)
	a.Press(fyne.KeyEscape, fyne.KeyReturn)
	a.Expect("Replace the kept game?", "01:01")

	if a.Press(fyne.KeyReturn, fyne.KeyC); playing(t, a).Ticks() != 61*60 {
		t.Fatal("Enter at the question lost the game")
	}
	if a.Press(fyne.KeyEscape, fyne.KeyReturn, fyne.KeyLeft, fyne.KeyReturn); playing(t, a).Ticks() != 0 {
		t.Fatal("New game began none")
	}
	a.Pass(61 * time.Second)
	if a.Press(fyne.KeyP, fyne.KeyDown, fyne.KeyReturn); playing(t, a).Ticks() != 0 {
		t.Errorf("Restart shows %s", a.Text())
	}
}
