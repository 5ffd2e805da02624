package conquer

import (
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"gridcade/games/conquer"
	"gridcade/internal/match"
	"gridcade/ui/internal/input/gamepad"
	"gridcade/ui/internal/prefs"
	"gridcade/ui/internal/say"
	"gridcade/ui/internal/screentest"
	"gridcade/ui/uitest"
	"gridcade/ui/widgets"
)

// tour gives visit a look that checks a screen with a gamepad's hints and with the keyboard's.
func tour(t *testing.T, visit func(r *rig, look func(screen string))) {
	screentest.Tour(t, func(t *testing.T, check screentest.Look) {
		simulate(t, func(r *rig) {
			pad := r.Plug(0)
			visit(r, func(screen string) {
				r.t.Helper()
				pad.Press(gamepad.LookUp)
				check(r.Arcade, screen+" by pad", "Ada", "Bo")
				r.Press(fyne.KeyF9)
				r.Services().Dialogs.Refresh() // as a real window does when the caps change size
				check(r.Arcade, screen, "Ada", "Bo")
			})
		})
	})
}

func TestTheMenusFitInEveryLanguage(t *testing.T) {
	tour(t, func(r *rig, look func(string)) {
		look("first screen")
		r.click("Help")
		look("help")
		r.press(fyne.KeyEscape)
		r.click("Options")
		look("options")
		if need := r.Services().Navigator.Current().Content().MinSize().Height; need > screentest.Room.Height {
			r.t.Errorf("the options need a height of %v", need)
		}
		r.press(fyne.KeyEscape)
		r.click("Together")
		look("lobby")
	})
}

func TestPracticeFitsInEveryLanguage(t *testing.T) {
	tour(t, func(r *rig, look func(string)) {
		practiceSetting.Set(r.Services().Prefs, practiceOptions{Settings: conquer.Settings{Size: 4, Goal: conquer.Majority}, Bots: 3, Level: 1})
		r.click("Practice")
		look("countdown")
		r.wait(countdown + time.Second)
		look("four seats")
		r.press(fyne.KeyP)
		look("pause")
		r.press(fyne.KeyP)
		r.wait(40 * time.Second)
		r.Expect("Rematch")
		look("result of four")
		r.press(fyne.KeyEscape)
		look("first screen with wins")
	})
}

func TestAMatchFitsInEveryLanguage(t *testing.T) {
	tour(t, func(r *rig, look func(string)) {
		rival := r.playBo(smallBoard)
		r.claim(corner)
		r.claimAs(rival, corner)
		r.claim(corner)
		look("thefts")
		rival.Close()
		r.wait(2 * time.Second)
		look("dropped")
		r.wait(14 * time.Second)
		r.Expect("Everyone else dropped out.")
		look("result of two")
	})
}

func (r *rig) speak(language say.Language) {
	r.t.Cleanup(func() { say.Use(say.English) })
	prefs.Language.Set(r.Services().Prefs, language)
	r.wait(0)
	r.press(fyne.KeyEscape) // the settings come back on top
	if say.Current() != language {
		r.t.Fatalf("the arcade speaks %s", say.Current())
	}
}

func TestAnotherLanguageKeepsTheOptionsOpenAndATypedName(t *testing.T) {
	simulate(t, func(r *rig) {
		uitest.Find[*widgets.Entry](r.Arcade).SetText("Grace")
		r.speak(say.Pseudo)
		r.Expect("Grace", "On the network")
		r.click("Options")
		r.speak(say.English)
		r.Expect("Time limit")
		r.press(fyne.KeyEscape)
		r.Expect("Grace", "On the network")
	})
}

func TestAnotherLanguageKeepsARound(t *testing.T) {
	simulate(t, func(r *rig) {
		r.practiseOn(smallBoard, match.Easy)
		r.wait(countdown)
		r.claim(corner)
		r.press(fyne.KeyP)
		r.speak(say.Pseudo)
		r.Expect("Paused", say.Upper(say.Text("Time left")), "00:57", "Easy bot")
		r.click("Resume")
		next := conquer.Box{Row: 3, Col: 1}
		if r.claim(next); r.tile(corner).Owner != ada || r.tile(next).Owner != ada {
			r.t.Errorf("the boxes are %+v and %+v", r.tile(corner), r.tile(next))
		}
	})
}
