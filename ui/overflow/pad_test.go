package overflow

import (
	"math"
	"testing"
	"time"

	"gridcade/ui/internal/input"
	"gridcade/ui/internal/input/gamepad"
	"gridcade/ui/uitest"
)

// reach presses a button until the focus is on the button with a label.
func (a arcade) reach(pad uitest.Pad, way gamepad.Button, label string) {
	a.t.Helper()
	for range 4 {
		if pad.Press(way); a.Focused() == a.Button(label) {
			return
		}
	}
	a.t.Fatalf("%v does not lead to %q", way, label)
}

func TestAPadPlaysFromTheMapsToTheReplay(t *testing.T) {
	a := openTiny(t)
	pad := a.Plug(0)
	pad.Press(gamepad.Right)
	a.Expect("rubik")
	pad.Press(gamepad.Left, gamepad.South)
	a.Pass(countdownTime + move)
	pad.Press(gamepad.South)
	a.Expect("Auto-follow is on")
	pad.Press(gamepad.Left)
	a.expectLeftTurn()

	a.chooseAndStart("tiny") // with a seed that scores
	a.loseBy(func() { pad.Press(gamepad.Left) })
	a.Pass(time.Second)
	pad.Press(gamepad.South, gamepad.South, gamepad.Start) // a letter on the on-screen keyboard
	name := a.game().name.Name()
	pad.Press(gamepad.Start)
	if rows, err := a.Store.Top(tableOf("tiny")); err != nil || len(rows) != 1 || name == "" || rows[0].Name != name {
		t.Fatalf("typed %q and stored %+v, %v", name, rows, err)
	}
	a.Expect("Top ten on tiny")
	if pad.Press(gamepad.East); a.Focused() != a.Button("Play again") {
		t.Fatalf("the focus is on %T", a.Focused())
	}
	pad.Press(gamepad.North, gamepad.Down, gamepad.South)
	a.Expect("Snake Overflow replay", "Auto-follow is on")
	pad.Press(gamepad.West)
	a.Expect("Try the chase camera")
	a.expectNot("follow is on")
	pad.Press(gamepad.West)
	a.Expect("Chase camera is on")
	pad.Press(gamepad.East, gamepad.Down)

	a.reach(pad, gamepad.Right, "Top ten")
	pad.Press(gamepad.South, gamepad.Down, gamepad.South)
	a.Expect("Snake Overflow replay")
}

func TestAPadOpensAndClosesTheTopTen(t *testing.T) {
	a := startTiny(t)
	pad := a.Plug(0)
	for _, closer := range []gamepad.Button{gamepad.North, gamepad.East, gamepad.South} {
		for _, paused := range []bool{false, true} {
			a.game().SetPaused(paused)
			pad.Press(gamepad.North)
			a.Expect("Top ten on tiny")
			a.expectRunning(false)
			pad.Press(closer)
			a.expectNot("Top ten on tiny")
			if a.expectRunning(!paused); paused && a.Focused() != a.Button("Resume") {
				t.Fatalf("after %v the focus is on %T", closer, a.Focused())
			}
		}
	}
}

func TestUnpluggingPausesAndAPadFindsContinue(t *testing.T) {
	a := startTiny(t)
	pad := a.Plug(0)
	pad.Press(gamepad.Left)
	a.Pass(time.Second)
	pad.Unplug()
	a.Expect("Paused")
	a.expectRunning(false)

	pad = a.Plug(0)
	a.reach(pad, gamepad.Down, "Leave")
	pad.Press(gamepad.South, gamepad.Down)
	if a.Focused() != a.Button("Play") {
		t.Fatalf("Down leads to %+v", a.Focused())
	}
	a.reach(pad, gamepad.Right, "Continue")
	if pad.Press(gamepad.South); a.game().Ticks() != 60 {
		t.Errorf("resumed at tick %d", a.game().Ticks())
	}
}

func TestTheRightStickTurnsTheCameraByItsTilt(t *testing.T) {
	a := startTiny(t)
	pad, in, v := a.Plug(0), a.Services().Input, a.game().view.viewport
	pad.Press(gamepad.Start)
	expect := func(tilt, want float32) {
		t.Helper()
		a.Joysticks().SetAxes(0, [6]float32{2: tilt, 4: -1, 5: -1})
		a.Pass(4 * time.Second)
		if got := v.axis(input.LookRight, input.LookLeft); math.Abs(float64(got-want)) > 0.01 || a.redraws() != (want != 0) {
			t.Fatalf("a tilt of %v turns by %v, want %v", tilt, got, want)
		}
	}
	expect(0.2, 0)
	expect(0.4, 0.2)
	expect(-0.7, -0.6)
	expect(1, 1)
	a.SetFocused(false)
	expect(1, 0)
	a.SetFocused(true)
	expect(0, 0)

	in.Listen(func(stroke input.Stroke) { in.Bind(input.Overflow, input.LookLeft, input.FirstButton, stroke) })
	pad.Press(gamepad.LookRight)
	in.Listen(nil)
	expect(0.7, -0.6)
}

func TestTheShouldersZoom(t *testing.T) {
	a := openTiny(t)
	pad := a.Plug(0)
	a.Pass(time.Minute + 5*time.Second) // until the map has stopped turning
	for _, shoulder := range []gamepad.Button{gamepad.RightShoulder, gamepad.LeftShoulder} {
		if a.Pass(5 * time.Second); a.redraws() {
			t.Fatal("the camera moves by itself")
		}
		if pad.Down(shoulder); !a.redraws() || a.Focused() != a.chooser().nameplate {
			t.Errorf("%v does not zoom, or moves the focus", shoulder)
		}
		pad.Up(shoulder)
	}
}

func TestDownLeadsToPlayAndTheHintsFollowTheFocus(t *testing.T) {
	a := openTiny(t)
	pad := a.Plug(0)
	expect := func(want, gone string) {
		t.Helper()
		a.Pass(time.Second / 10)
		if a.Expect(want); a.Shows(gone) {
			t.Errorf("%q is still offered beside %q", gone, want)
		}
	}
	if pad.Press(gamepad.Down); a.Focused() != a.Button("Play") {
		t.Fatalf("Down leads to %+v", a.Focused())
	}
	expect("Select", "More")
	pad.Press(gamepad.Right, gamepad.Right, gamepad.South)
	expect("Choose", "Move")
	pad.Press(gamepad.East)
	expect("More", "Select")
	pad.Press(gamepad.South, gamepad.Start)
	a.Expect("Paused", "Select")
}
