package conquer

import (
	"math"
	"slices"
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"gridcade/games/conquer"
	"gridcade/internal/conquer/netgame"
	"gridcade/ui/conquer/internal/scene"
	"gridcade/ui/internal/prefs"
	"gridcade/ui/sound"
)

func TestAHeldBoxFillsItsRingAndIsClaimed(t *testing.T) {
	simulate(t, func(r *rig) {
		r.playBo(smallBoard)
		r.Expect("TIME LEFT 01:00", "TARGET 8", "Ada YOU 0")
		r.board().MouseDown(r.mouseAt(corner))
		r.wait(conquer.HoldTime / 2)
		if tile := r.tile(corner); tile.Holder != ada || math.Abs(tile.Ring-0.5) > 0.01 {
			r.t.Errorf("half way through a hold the tile is %+v", tile)
		}
		r.wait(conquer.HoldTime / 2)
		if tile := r.tile(corner); tile.Owner != ada || tile.Unflooded == 0 || tile.Flash != 0 {
			r.t.Errorf("at the claim the tile is %+v, want it flooding", tile)
		}
		r.wait(300 * time.Millisecond)
		if tile := r.tile(corner); tile.Unflooded != 0 {
			r.t.Errorf("the flood lasts over 300 ms: %+v", tile)
		}
		r.Expect("00:57", "Ada YOU 1")
	})
}

func TestWhatEndsAHold(t *testing.T) {
	mouse := func(r *rig) { r.board().MouseDown(r.mouseAt(corner)) }
	space := func(r *rig) {
		r.press(fyne.KeyLeft, fyne.KeyLeft, fyne.KeyLeft, fyne.KeyDown, fyne.KeyS)
		r.Down(fyne.KeySpace)
	}
	dragTo := func(box conquer.Box) func(*rig) {
		return func(r *rig) { r.board().Dragged(&fyne.DragEvent{PointEvent: r.mouseAt(box).PointEvent}) }
	}
	for _, c := range []struct {
		name       string
		hold, then func(*rig)
		claims     bool
	}{
		{"letting go", mouse, func(r *rig) { r.board().MouseUp(r.mouseAt(corner)) }, false},
		{"the end of a drag", mouse, func(r *rig) { r.board().DragEnd() }, false},
		{"dragging to another box", mouse, dragTo(conquer.Box{Row: 3, Col: 1}), false},
		{"dragging off the board", mouse, dragTo(conquer.Box{Row: 3, Col: -1}), false},
		{"losing focus", mouse, func(r *rig) { r.SetFocused(false) }, false},
		{"a dialog", space, func(r *rig) { r.press(fyne.KeyF1) }, false},
		{"letting Space go", space, func(r *rig) { r.Up(fyne.KeySpace) }, false},
		{"an arrow", space, func(r *rig) { r.press(fyne.KeyUp) }, false},
		{"not a drag within the box", mouse, dragTo(corner), true},
		{"not an arrow at the edge", space, func(r *rig) { r.press(fyne.KeyLeft) }, true},
		{"not a nudged mouse", space, func(r *rig) { r.board().MouseMoved(r.mouseAt(conquer.Box{Col: 2})) }, true},
	} {
		t.Run(c.name, func(t *testing.T) {
			simulate(t, func(r *rig) {
				rival := r.playBo(smallBoard)
				c.hold(r)
				r.wait(time.Second)
				if heard := rival.Heard(); !slices.Contains(heard, "HOLD 3 0 0") {
					r.t.Fatalf("the rival has heard %q", heard)
				}
				c.then(r)
				r.wait(conquer.HoldTime)
				if heard := rival.Heard(); slices.Contains(heard, "CLAIM 3 0 0") != c.claims {
					r.t.Errorf("the rival has heard %q", heard)
				}
			})
		})
	}
}

func TestAHeldArrowRepeats(t *testing.T) {
	simulate(t, func(r *rig) {
		r.playBo(conquer.DefaultSettings())
		r.Down(fyne.KeyDown)
		r.wait(200 * time.Millisecond)
		first := r.cursor().Row
		r.wait(time.Second)
		if last := r.cursor().Row; first != 3 || last != 7 {
			r.t.Errorf("the cursor went to row %d and then %d, want 3 and 7", first, last)
		}
	})
}

func TestAPressInTheCountdownHoldsFromTheStart(t *testing.T) {
	simulate(t, func(r *rig) {
		r.press(fyne.KeyReturn)
		r.Expect("3", "You are red")
		r.Down(fyne.KeySpace)
		r.wait(countdown)
		if tile := r.tile(r.cursor()); tile.Holder != 0 {
			r.t.Errorf("the cursor's tile is %+v", tile)
		}
	})
}

func TestARefusedPressShowsACross(t *testing.T) {
	simulate(t, func(r *rig) {
		r.playBo(smallBoard).ask("HOLD", corner)
		r.wait(time.Second)
		r.board().MouseDown(r.mouseAt(corner))
		r.wait(0)
		if tile := r.tile(corner); !tile.Denied || tile.Holder != bo {
			r.t.Errorf("the tile is %+v", tile)
		}
	})
}

func TestATheftIsShownAndTold(t *testing.T) {
	for _, calm := range []bool{false, true} {
		simulate(t, func(r *rig) {
			prefs.ReducedMotion.Set(r.Services().Prefs, calm)
			rival := r.playBo(smallBoard)
			r.claim(corner)
			r.claimAs(rival, corner)
			if tile := r.tile(corner); tile.Owner != bo || tile.Former != ada || (tile.Flash == 0) != calm {
				r.t.Errorf("with reduced motion %v, the stolen tile is %+v", calm, tile)
			}
			r.Expect("Bo robbed you!", "Ada YOU 0")
			r.claim(corner)
			r.Expect("You robbed Bo")
			r.wait(5 * time.Second)
			r.Expect("You robbed Bo Bo robbed you!")
		})
	}
}

func TestEachEventHasItsOwnSound(t *testing.T) {
	heard := func(winner conquer.Player, event netgame.Event) sound.Effect {
		var s scene.Scene
		s.Board, s.Winner, s.Seats[ada].Local = conquer.NewBoard(4), int(winner), true
		return soundOf(&s, event)
	}
	effects := []sound.Effect{
		heard(0, netgame.Event{Kind: netgame.Held, Player: ada}),
		heard(0, netgame.Event{Kind: netgame.Claimed, Player: ada, Robbed: conquer.Nobody}),
		heard(0, netgame.Event{Kind: netgame.Claimed, Player: ada, Robbed: bo}),
		heard(0, netgame.Event{Kind: netgame.Claimed, Player: bo, Robbed: ada}),
		heard(0, netgame.Event{Kind: netgame.Claimed, Player: bo, Robbed: conquer.Nobody}),
		heard(ada, netgame.Event{Kind: netgame.Finished}),
		heard(bo, netgame.Event{Kind: netgame.Finished}),
		heard(conquer.Nobody, netgame.Event{Kind: netgame.Finished}),
	}
	for i, effect := range effects {
		if len(effect) == 0 || slices.ContainsFunc(effects[:i], func(e sound.Effect) bool { return slices.Equal(e, effect) }) {
			t.Fatalf("event %d is silent, or sounds like an earlier one", i)
		}
		if peak := slices.Max(effect.Render()); peak < 0.05 || peak > 0.9 {
			t.Errorf("the sound of event %d peaks at %.2f", i, peak)
		}
	}
}

func TestEachPlayerOnTheSofaHasACursor(t *testing.T) {
	simulate(t, func(r *rig) {
		r.meet(smallBoard)
		r.press(fyne.KeyK, fyne.KeyReturn)
		r.wait(countdown)
		r.press(fyne.KeyS, fyne.KeyRight)
		r.Down(fyne.KeySpace)
		r.Down(fyne.KeyReturn)
		r.wait(conquer.HoldTime + time.Second)
		for player, box := range map[conquer.Player]conquer.Box{ada: {Row: 2, Col: 1}, bo: {Row: 1, Col: 3}} {
			if tile := r.tile(box); tile.Owner != player || !tile.Tags[player] {
				r.t.Errorf("the box of player %d is %+v", player, tile)
			}
		}
	})
}
