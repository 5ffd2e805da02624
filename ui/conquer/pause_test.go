package conquer

import (
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"gridcade/games/conquer"
	"gridcade/internal/match"
	"gridcade/ui/internal/input/gamepad"
)

func TestPracticeStandsStillWhilePaused(t *testing.T) {
	for name, pause := range map[string]func(*rig){
		"Pause":        func(r *rig) { r.press(fyne.KeyP) },
		"Start":        func(r *rig) { r.Plug(0).Press(gamepad.Start) },
		"a dialog":     func(r *rig) { r.press(fyne.KeyF1, fyne.KeyEscape) },
		"losing focus": func(r *rig) { r.SetFocused(false); r.SetFocused(true) },
		"an unplugged pad": func(r *rig) {
			pad := r.Plug(0)
			pad.Press(gamepad.West)
			pad.Unplug()
		},
	} {
		t.Run(name, func(t *testing.T) {
			simulate(t, func(r *rig) {
				r.practiseOn(smallBoard, match.Hard)
				r.wait(countdown)
				r.Down(fyne.KeySpace)
				r.wait(2 * time.Second)
				r.Expect("P Pause")
				pause(r)
				r.expectNoHold()
				r.board().MouseDown(r.mouseAt(corner))
				r.wait(2 * time.Minute)
				r.expectNoHold()
				r.Expect("Paused Resume Restart Settings Leave", "00:58", "FREE 16", "Ada YOU 0", "Hard bot 0")
				r.expectMusic(false)

				r.press(fyne.KeyP)
				r.wait(2 * time.Second)
				r.expectNot("Paused")
				r.Expect("00:56", "FREE 15", "Hard bot 1")
				r.expectMusic(true)
			})
		})
	}
}

func TestTheCountdownWaitsForAPauseAndRestartBeginsAnother(t *testing.T) {
	simulate(t, func(r *rig) {
		r.practiseOn(smallBoard, match.Easy)
		r.press(fyne.KeyP)
		r.wait(time.Minute)
		r.expectNot("You are red")
		r.press(fyne.KeyP)
		r.Expect("3 You are red")
		r.expectMusic(false)
		r.wait(countdown + 10*time.Second)
		r.press(fyne.KeyP)
		r.click("Restart")
		r.wait(countdown)
		r.Expect("01:00", "Easy bot 0")
	})
}

func TestANetworkMatchGoesOnBehindItsMenu(t *testing.T) {
	simulate(t, func(r *rig) {
		r.playBo(smallBoard)
		r.Down(fyne.KeySpace)
		r.SetFocused(false)
		r.expectNoHold()
		r.expectNot("Resume")

		r.SetFocused(true)
		r.Down(fyne.KeySpace)
		r.press(fyne.KeyP)
		r.expectNoHold()
		r.wait(10 * time.Second)
		r.Expect("The match goes on Resume Settings Leave", "00:50")
		r.expectMusic(true)
		r.wait(time.Minute)
		r.expectNot("Resume")
		r.Expect("It's a tie")
		r.expectMusic(false)
	})
}

func TestWhatIsDownTakesEffectWhenPlayBegins(t *testing.T) {
	for name, around := range map[string]func(r *rig, pressDown func()){
		"at the start": func(r *rig, pressDown func()) {
			r.practiseOn(smallBoard, match.Easy)
			pressDown()
			r.wait(countdown)
		},
		"on resuming": func(r *rig, pressDown func()) {
			r.practiseOn(smallBoard, match.Easy)
			r.wait(countdown)
			r.press(fyne.KeyP)
			pressDown() // Space also works Resume
		},
	} {
		t.Run(name, func(t *testing.T) {
			simulate(t, func(r *rig) {
				around(r, func() {
					r.Down(fyne.KeyD)
					r.Down(fyne.KeySpace)
				})
				r.wait(time.Second)
				if tile := r.tile(conquer.Box{Row: 1, Col: 2}); !tile.Cursor || tile.Holder != 0 {
					r.t.Errorf("the box to the right is %+v, and the cursor at %v", tile, r.cursor())
				}
			})
		})
	}
}

func TestAMousePressInTheCountdownHoldsFromTheStart(t *testing.T) {
	simulate(t, func(r *rig) {
		r.practiseOn(smallBoard, match.Easy)
		r.board().MouseDown(r.mouseAt(corner))
		r.wait(countdown)
		if tile := r.tile(corner); tile.Holder != 0 {
			r.t.Errorf("the tile is %+v", tile)
		}
	})
}

func TestTabAndCtrlDoNotGetInTheWayOfPlay(t *testing.T) {
	simulate(t, func(r *rig) {
		r.playBo(smallBoard)
		r.press(fyne.KeyTab)
		r.Down(desktop.KeyControlLeft)
		r.press(fyne.KeyDown)
		r.Down(fyne.KeySpace)
		r.wait(0)
		if tile := r.tile(conquer.Box{Row: 2, Col: 1}); tile.Holder != ada {
			r.t.Errorf("the box below is %+v", tile)
		}
	})
}

func TestThePauseMenuIsInTheMiddleOfTheBoard(t *testing.T) {
	simulate(t, func(r *rig) {
		r.practiseOn(smallBoard, match.Hard)
		r.wait(countdown)
		r.press(fyne.KeyP)
		middle := func(object fyne.CanvasObject) float32 {
			return fyne.CurrentApp().Driver().AbsolutePositionForObject(object).X + object.Size().Width/2
		}
		if off := middle(r.Button("Resume")) - middle(r.board()); max(off, -off) > 1 {
			t.Errorf("it is off by %v", off)
		}
	})
}
