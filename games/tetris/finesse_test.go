package tetris

import (
	"strings"
	"testing"
)

func TestFinesseFaults(t *testing.T) {
	// A comma lets a tick run, in which a held key takes the piece to the wall.
	for _, test := range []struct {
		kind   Kind
		script string
		faults int
	}{
		{T, "", 0},
		{T, "left right", 1},
		{T, "left left", 0},
		{T, "left left left", 1},
		{T, "+left , -left", 0},
		{T, "charge-left -left", 0},
		{T, "right right right", 1},
		{T, "+right , -right left", 0},
		{T, "ccw", 0},
		{T, "cw cw cw", 1},
		{T, "cw cw", 0},
		{T, "half", 0},
		{T, "half half", 1},
		{T, "+left , -left cw left", 1},
		{T, "cw +left , -left", 0},
		{O, "cw", 1},
		{S, "cw left", 1}, // ccw alone covers the same cells
		{S, "ccw", 0},
		{I, "cw cw", 1},
		{T, "left right +soft -soft", 0},
		{T, "left right hold", 0},
		{T, "hold left right", 1},
		{T, "+soft , -soft drop left right", 1},
		{T, "+soft drop left right ,", 0},
		{T, "left right drop left right", 2},
	} {
		g := startWith(t, Options{Mode: Sprint})
		draw(t, g, test.kind, "")
		for i, part := range strings.Split(test.script, ",") {
			wait(g, min(i, 1))
			play(g, part)
		}
		play(g, "drop")
		equal(t, test.kind.String()+": "+test.script, g.Faults(), test.faults)
	}
}

func TestEveryPlaceIsWithinFourPresses(t *testing.T) {
	equal(t, "places", len(fewestPresses), 9+3*17+3*34)
	for place, presses := range fewestPresses {
		if presses > 4 {
			t.Errorf("%b takes %d presses", place, presses)
		}
	}
}

func TestKeysPressedWhileLinesVanishCountOnceForTheNextPiece(t *testing.T) {
	for script, faults := range map[string]int{"cw": 0, "hold cw": 0, "cw ccw": 1, "hold cw ccw": 1} {
		g := scene(t, Marathon, I, "oooo######")
		g.queue.next = [...]Kind{T, J, L, S, Z}
		play(g, "drop "+script)
		wait(g, VanishTicks)
		play(g, "drop")
		equal(t, script+": faults", g.Faults(), faults)
		equal(t, script+": presses", g.Presses(), 2+len(strings.Fields(script)))
	}
}

func TestClassicDoesNotJudgeTheHalfTurnThatItIgnores(t *testing.T) {
	g := scene(t, Classic, T, "")
	play(g, "half drop")
	equal(t, "faults", g.Faults(), 0)
}
