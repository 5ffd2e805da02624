package tetris

import (
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"gridcade/games"
	"gridcade/games/tetris"
	"gridcade/ui/uitest"
)

func TestNothingChangesWhileTheWindowRests(t *testing.T) {
	for _, mode := range []tetris.Mode{tetris.Classic, tetris.Marathon, tetris.Sprint, tetris.Ultra} {
		a, game := playing(t, mode)
		var rested time.Duration
		for game.Pieces() < 2 {
			still, picture, text := a.StillFor(), scene(a), a.Text()
			if still > time.Millisecond {
				a.Pass(still - time.Millisecond)
			}
			if scene(a) != picture || a.Text() != text {
				t.Fatalf("%v: something changed at tick %d, within a rest of %v", mode, game.Ticks(), still)
			}
			a.Frame(time.Millisecond)
			rested += still
		}
		if played := games.Duration(game.Ticks()); rested < played*9/10 {
			t.Errorf("%v: the window rested for only %v of %v", mode, rested, played)
		}
	}
}

func TestTheWindowRestsOnlyWhenNothingNeedsFrames(t *testing.T) {
	for name, wake := range map[string]func(*uitest.Arcade){
		"a held key": func(a *uitest.Arcade) { a.Down(fyne.KeyLeft) },
		"a gamepad":  func(a *uitest.Arcade) { a.Plug(0) },
		"an effect":  func(a *uitest.Arcade) { a.Services().Clock.Tween(time.Millisecond).After(time.Second) },
		"a dialog":   func(a *uitest.Arcade) { a.Press(fyne.KeyF1) },
		"countdown":  func(a *uitest.Arcade) { screenOf[*playScreen](t, a).Restart() },
	} {
		a, _ := playing(t, tetris.Marathon)
		a.Pass(time.Second)
		equal(t, "it rests before "+name, a.StillFor() > 0, true)
		wake(a)
		a.Pass(100 * time.Millisecond)
		equal(t, "the rest with "+name, a.StillFor(), 0)
	}
}
