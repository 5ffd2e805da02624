package snake

import (
	"errors"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"gridcade/games/replay"
	"gridcade/games/snake"
	"gridcade/ui/uitest"
)

func openForm(t *testing.T) *uitest.Arcade {
	t.Helper()
	a := uitest.New(t, Game())
	a.Open(snake.Rules.ID)
	a.Settle()
	return a
}

// startSmall starts a game on the smallest board, under a name.
func startSmall(t *testing.T, name string) *uitest.Arcade {
	t.Helper()
	a := openForm(t)
	a.Type(name)
	homeOf(a).width.SetValue(snake.MinSide)
	homeOf(a).height.SetValue(snake.MinSide)
	a.Press(fyne.KeyReturn)
	return a
}

func homeOf(a *uitest.Arcade) *home { return a.Services().Navigator.Current().(*home) }

func playOf(a *uitest.Arcade) *playScreen { return a.Services().Navigator.Current().(*playScreen) }

func engine(a *uitest.Arcade) *snake.Game { return playOf(a).Engine() }

// crash runs into the bottom wall, and waits for the keys to work again.
func crash(a *uitest.Arcade) {
	a.Press(fyne.KeyDown)
	a.Pass(2 * time.Second)
}

func recording(t *testing.T, name string) replay.File {
	t.Helper()
	file, err := replay.ReadFile(filepath.Join("..", "..", "games", "snake", "testdata", name+".json"))
	if err != nil {
		t.Fatal(err)
	}
	return file
}

// formWithKept opens the form with a recorded game kept, that many ticks before its end.
func formWithKept(t *testing.T, name string, ticksLeft int) *uitest.Arcade {
	t.Helper()
	a, file := uitest.New(t, Game()), recording(t, name)
	file.Ticks -= ticksLeft
	data, err := file.Encode()
	if err := errors.Join(err, a.Store.SaveGame(string(file.Game), data)); err != nil {
		t.Fatal(err)
	}
	a.Open(snake.Rules.ID)
	a.Settle()
	return a
}

func continueAt(t *testing.T, name string, ticksLeft int) *uitest.Arcade {
	t.Helper()
	a := formWithKept(t, name, ticksLeft)
	a.Click("Continue")
	return a
}

func expectEnabled(t *testing.T, a *uitest.Arcade, want ...string) {
	t.Helper()
	got := slices.DeleteFunc([]string{"Play", "Pause", "Reset"}, func(label string) bool { return a.Button(label).Disabled() })
	if !slices.Equal(got, want) {
		t.Errorf("%v are enabled, want %v", got, want)
	}
}
