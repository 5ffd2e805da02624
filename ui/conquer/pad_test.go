package conquer

import (
	"slices"
	"strings"
	"testing"
	"time"

	"gridcade/games/conquer"
	"gridcade/ui/internal/input/gamepad"
	"gridcade/ui/uitest"
	"gridcade/ui/widgets"
)

const (
	up, down, left, right    = gamepad.Up, gamepad.Down, gamepad.Left, gamepad.Right
	south, east, west, start = gamepad.South, gamepad.East, gamepad.West, gamepad.Start
)

// padRig is a rig that is played with one gamepad.
type padRig struct {
	*rig
	pad uitest.Pad
}

func simulatePad(t *testing.T, test func(padRig)) {
	t.Helper()
	simulate(t, func(r *rig) { test(padRig{r, r.Plug(0)}) })
}

func (r padRig) push(buttons ...gamepad.Button) {
	for _, button := range buttons {
		r.pad.Press(button)
		r.wait(0)
	}
}

// spell types on the on-screen keyboard, from opening it to closing it.
func (r padRig) spell(text string) {
	const layout = "ABCDEFGHIJKLMNOPQRSTUVWXYZ-.:_1234567890"
	r.push(south)
	for _, character := range text {
		at := strings.IndexRune(layout, character)
		for _, way := range []struct {
			button gamepad.Button
			steps  int
		}{{down, at / 10}, {right, at % 10}, {south, 1}, {left, at % 10}, {up, at / 10}} {
			r.push(slices.Repeat([]gamepad.Button{way.button}, way.steps)...)
		}
	}
	r.push(start)
}

func (r *rig) expectFocusOn(label string) {
	r.t.Helper()
	if button, ok := r.Focused().(*widgets.Button); !ok || button.Text != label {
		r.t.Fatalf("the focus is not on %q but on %.80v", label, r.Focused())
	}
}

func TestPractisingByPad(t *testing.T) {
	simulatePad(t, func(r padRig) {
		r.push(down, up, up) // from Practice to the name
		r.spell("M")
		r.push(west, right, down, left, down, left, left, left, left, east)
		r.Expect("AdaM", "1 easy bot · 4 × 4")

		r.push(start)
		r.wait(countdown)
		r.pad.Down(south)
		r.wait(conquer.HoldTime)
		r.pad.Up(south)
		r.Expect("AdaM YOU 1")
		r.push(start, down)
		r.expectFocusOn("Restart")
		r.push(east)
		for !r.Shows("Rematch") {
			r.wait(10 * time.Second)
		}
		r.wait(time.Second)
		r.expectFocusOn("Rematch")
		r.push(south, start, down, down, down, south)
		r.Expect("WINS GAMES 1 AdaM 0 1")
	})
}
