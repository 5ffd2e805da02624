package overflow

import (
	"slices"
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"gridcade/games/overflow"
	"gridcade/games/replay"
	"gridcade/ui/internal/prefs"
	"gridcade/ui/internal/say"
	"gridcade/ui/uitest"
)

func (a arcade) speak(language say.Language) {
	a.t.Cleanup(func() { say.Use(say.English) })
	prefs.Language.Set(a.Services().Prefs, language)
	a.Frame(0)
	a.Settle()
	a.Press(fyne.KeyEscape) // the settings come back on top
	if say.Current() != language {
		a.t.Fatalf("the arcade speaks %s", say.Current())
	}
}

func (a arcade) picture() []byte {
	a.Frame(0)
	return slices.Clone(uitest.Find[*viewport](a.Arcade).camera.Draw(64, 48).Pix)
}

func TestAnotherLanguageKeepsTheMapOnShowTurning(t *testing.T) {
	a := openTiny(t)
	a.Press(fyne.KeyRight)
	a.speak(say.Pseudo)
	a.Expect("rubik", "All maps")
	before := a.picture()
	if a.Pass(time.Second); slices.Equal(a.picture(), before) {
		t.Error("the picture stands still")
	}

	a.Click("All maps")
	a.speak(say.English)
	if a.Expect("Add map…", "rubik", "tiny"); len(a.pictures()) != 9 {
		t.Errorf("the list has %d pictures", len(a.pictures()))
	}
}

func TestAnotherLanguageKeepsAGameAndItsPicture(t *testing.T) {
	a := startTiny(t)
	a.Click("Try the chase camera")
	a.Pass(time.Second)
	game, ticks := a.game().Engine(), a.game().Ticks()
	a.speak(say.Pseudo)
	if a.Expect("Paused", "Chase camera is on"); a.game().Engine() != game || a.game().Ticks() != ticks {
		t.Fatalf("the game is another, or at tick %d and not %d", a.game().Ticks(), ticks)
	}
	a.Pass(2 * time.Second)
	before := a.picture()
	a.Click("Resume")
	if a.expectRunning(true); slices.Equal(a.picture(), before) {
		t.Error("the picture stands still")
	}
}

func TestAnotherLanguageKeepsThePictureOfAReplayAndOfAMatch(t *testing.T) {
	for place, c := range map[string]struct {
		open func(arcade)
		help string
	}{
		"a replay": {func(a arcade) { a.Watch(replay.File{Format: 1, Game: overflow.ID, Ticks: 600}) }, "Next camera"},
		"a match": {func(a arcade) {
			a.Click("Together")
			a.Click("Start")
			a.skip(4 * time.Second)
			a.Press(fyne.KeyP)
		}, "Turn left"},
	} {
		t.Run(place, func(t *testing.T) {
			a := openTiny(t)
			c.open(a)
			a.skip(time.Second)
			a.speak(say.Pseudo)
			a.skip(2 * time.Second)
			before := a.picture()
			a.Press(fyne.KeyP)
			if a.skip(time.Second / 2); slices.Equal(a.picture(), before) {
				t.Error("the picture stands still")
			}
			a.Press(fyne.KeyF1)
			a.Expect(c.help)
			a.expectNot("Play again")
		})
	}
}
