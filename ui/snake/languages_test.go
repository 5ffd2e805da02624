package snake

import (
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"gridcade/ui/internal/prefs"
	"gridcade/ui/internal/say"
	"gridcade/ui/internal/screentest"
)

func TestASoloGameFitsInEveryLanguage(t *testing.T) {
	screentest.Tour(t, func(t *testing.T, look screentest.Look) {
		a := openForm(t)
		look.WithEachDevice(a, "form")
		homeOf(a).gentle.Tapped(nil)
		look(a, "gentle form")
		a.Press(fyne.KeyReturn)
		look.WithEachDevice(a, "start")
		a.Click("Help")
		look(a, "help")
		a.Press(fyne.KeyEscape)

		a = formWithKept(t, "won", 1)
		look.WithEachDevice(a, "form with Continue")
		a.Click("Continue")
		look.WithEachDevice(a, "pause")
		a.Press(fyne.KeyP)
		a.Pass(time.Second)
		look(a, "won")

		a = startSmall(t, "Ada")
		for _, name := range []string{"A", "B", "C", "D", "E"} {
			addScore(t, a, name, 12_345)
		}
		crash(a)
		look.WithEachDevice(a, "lost", "Ada")
		a.ShowLauncher()
		a.Click("Scores")
		look(a, "scores", "Ada")
		a.Watch(recording(t, "trapped"))
		a.Settle()
		a.Press(fyne.KeyEnd)
		look(a, "replay")
	})
}

func TestAMatchFitsInEveryLanguage(t *testing.T) {
	screentest.Tour(t, func(t *testing.T, look screentest.Look) {
		for name, keys := range map[string][]fyne.KeyName{"one of two": nil, "two of four": {fyne.KeyK, fyne.Key1, fyne.Key1}} {
			a := openForm(t)
			a.Type("Ada")
			a.Press(fyne.KeyF3)
			a.Press(keys...)
			look(a, "lobby for "+name, "Ada")
			a.Press(fyne.KeyReturn)
			a.Pass(time.Second)
			look(a, "countdown for "+name, "Ada")
			if keys != nil {
				continue // two bots would play on for minutes
			}
			a.Down(fyne.KeyUp)
			a.Await("the result", func() bool {
				a.Frame(100 * time.Millisecond)
				return a.Button("Rematch") != nil
			})
			look(a, "match result", "Ada")
			a.Pass(time.Second)
			a.Press(fyne.KeyF2)
			a.Settle()
			a.Press(fyne.KeyEnd)
			look(a, "match replay", "Ada")
		}
	})
}

func TestAGameGoesOnInAnotherLanguage(t *testing.T) {
	defer say.Use(say.English)
	a := startSmall(t, "Ada")
	a.Press(fyne.KeyDown)
	a.Pass(time.Second / 4)
	game := engine(a)
	prefs.Language.Set(a.Services().Prefs, say.Pseudo)
	a.Frame(0)
	a.Services().Dialogs.CloseAll()
	a.Expect("Reset (give up a game)", say.Upper(say.Text("Score")))
	if say.Current() != say.Pseudo || engine(a) != game || !playOf(a).Paused() {
		t.Fatalf("the game is not waiting in the other language: %s", a.Text())
	}
	a.Press(fyne.KeyP)
	a.Pass(2 * time.Second)
	a.Expect(say.Upper(say.Text("Game over")), "High scores", "Ada")
}
