package tetris

import (
	"image"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"gridcade/games"
	"gridcade/games/replay"
	"gridcade/games/tetris"
	"gridcade/storage"
	"gridcade/ui/internal/input"
	"gridcade/ui/tetris/internal/blocks"
	"gridcade/ui/uitest"
)

// atMenu starts an arcade on a mode's menu, with the intro skipped.
func atMenu(t *testing.T, mode tetris.Mode) *uitest.Arcade {
	t.Helper()
	a := uitest.New(t, Game())
	modeSetting.Set(a.Services().Prefs, mode)
	openMenu(a)
	return a
}

func openMenu(a *uitest.Arcade) {
	a.Open(tetris.Rules.ID)
	a.Press(fyne.KeySpace)
}

func playing(t *testing.T, mode tetris.Mode) (*uitest.Arcade, *tetris.Game) {
	t.Helper()
	a := atMenu(t, mode)
	begin(t, a)
	return a, screenOf[*playScreen](t, a).Engine()
}

// begin starts the menu's mode, and waits out the countdown.
func begin(t *testing.T, a *uitest.Arcade) {
	t.Helper()
	a.Press(fyne.KeyReturn)
	countIn(t, a)
}

func countIn(t *testing.T, a *uitest.Arcade) {
	t.Helper()
	if screenOf[*playScreen](t, a).countdown.Running() {
		a.Pass(countdownLength)
	}
}

func screenOf[S *menu | *playScreen](t *testing.T, a *uitest.Arcade) S {
	t.Helper()
	screen, ok := a.Services().Navigator.Current().(S)
	if !ok {
		t.Fatalf("the screen is a %T, not a %T", a.Services().Navigator.Current(), screen)
	}
	return screen
}

// topOut hard drops until the game is over, with either set of keys.
func topOut(t *testing.T, a *uitest.Arcade) {
	t.Helper()
	screen := screenOf[*playScreen](t, a)
	drop := a.Services().Input.Sources(screen.Controls, input.HardDrop, input.Keyboard)[0]
	countIn(t, a)
	for i := 0; i < 200 && !screen.Ended(); i++ {
		a.Press(drop.Position)
		pass(a, 1)
	}
	equal(t, "ended", screen.Ended(), true)
}

func pass(a *uitest.Arcade, ticks int) { a.Pass(games.Duration(ticks) + time.Microsecond) }

func recording(t *testing.T, mode tetris.Mode) replay.File {
	t.Helper()
	file, err := replay.ReadFile("../../games/tetris/testdata/" + string(mode) + ".json")
	if err != nil {
		t.Fatal(err)
	}
	return file
}

// continuing resumes a recorded game from a tick, and leaves it paused.
func continuing(t *testing.T, mode tetris.Mode, ticks int) *uitest.Arcade {
	t.Helper()
	a := atMenu(t, mode)
	resume(t, a, recording(t, mode), ticks)
	return a
}

func resume(t *testing.T, a *uitest.Arcade, file replay.File, ticks int) {
	t.Helper()
	file.Ticks = ticks
	if err := a.Store.SaveGame(string(tetris.Rules.ID), encoded(t, file)); err != nil {
		t.Fatal(err)
	}
	a.Open(tetris.Rules.ID)
	a.Settle()
	a.Press(fyne.KeyC)
}

func encoded(t *testing.T, file replay.File) []byte {
	t.Helper()
	data, err := file.Encode()
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func stored(t *testing.T, a *uitest.Arcade, mode tetris.Mode) []storage.Row {
	t.Helper()
	rows, err := a.Store.Top(table(tetris.Options{Mode: mode}))
	if err != nil {
		t.Fatal(err)
	}
	return rows
}

// keptActions returns the actions of the game that is kept for Continue.
func keptActions(t *testing.T, a *uitest.Arcade) string {
	t.Helper()
	var actions []string
	for _, recorded := range a.Kept(tetris.Rules.ID).Inputs {
		actions = append(actions, recorded.Action)
	}
	return strings.Join(actions, " ")
}

// expectActions leaves the game, and checks what it recorded.
func expectActions(t *testing.T, a *uitest.Arcade, want ...string) {
	t.Helper()
	a.Press(fyne.KeyEscape)
	equal(t, "actions", keptActions(t, a), strings.Join(want, " "))
}

func scene(a *uitest.Arcade) blocks.Scene { return uitest.Find[*well](a).scene }

func wellPixels(a *uitest.Arcade) string {
	w := uitest.Find[*well](a)
	return string(w.picture.Generator(int(w.Size().Width), int(w.Size().Height)).(*image.RGBA).Pix)
}

func equal[V comparable](t *testing.T, what string, got, want V) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %+v, want %+v", what, got, want)
	}
}
