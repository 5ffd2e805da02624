//go:build linux

package e2e

import (
	"slices"
	"testing"
	"time"

	"gridcade/app/e2e/internal/desktop"
	"gridcade/games/conquer"
)

// onEachDesktop runs a test on X11 and on Wayland.
func onEachDesktop(t *testing.T, test func(*testing.T, *player)) {
	t.Parallel()
	for name, start := range map[string]func(testing.TB) *desktop.Desktop{"X11": desktop.New, "Wayland": desktop.NewWayland} {
		t.Run(name, func(t *testing.T) { test(t, newPlayerAt(t, start(t))) })
	}
}

func newWaylandPlayer(t *testing.T) *player {
	t.Parallel()
	return newPlayerAt(t, desktop.NewWayland(t))
}

// Overflow's first screen names keys, and on Wayland GLFW crashes if it is
// asked for a key's name before it has a keymap.
func TestOverflowStartsOnWayland(t *testing.T) {
	t.Parallel()
	args := []string{gridcade(t), "overflow"}
	screen, p := desktop.NewBareWayland(t), newPlayerAt(t, nil)
	for range 5 {
		screen.OpenAndClose(desktop.Program{Home: p.home, Args: args, Env: p.environment()})
	}
}

func TestTetrisOnWayland(t *testing.T) {
	p := newWaylandPlayer(t)
	p.startTetris()
	p.play()
	p.Press("Left", "Up", "d", "Space")
	if got, want := actions(p.awaitSaved("tetris")), []string{"+left", "-left", "cw", "drop"}; !slices.Equal(got, want) {
		t.Errorf("the game has %v, want %v", got, want)
	}
	p.Press("Space")
	p.finishBy("d")
}

func TestConquerOnWayland(t *testing.T) {
	p := newWaylandPlayer(t)
	p.desk.RequireOwnNetwork()
	p.start("conquer")
	p.play()
	board := p.band(0.15, 0.9)
	board.Max.X -= board.Dx() / 3
	p.Await("a box in the player's colour", func() bool {
		p.Press("Right")
		p.KeyDown("Space")
		time.Sleep(conquer.HoldTime)
		p.Frames(30)
		p.KeyUp("Space")
		p.Frames(30)                               // a box that was not won has faded by then
		return p.Picture(board).Share(red) > 0.008 // the cursor alone has less than half of that
	})
}

// A tile's size is the compositor's, whatever the window asks for.
func TestATileKeepsItsLayoutThroughFullScreen(t *testing.T) {
	p := newWaylandPlayer(t)
	p.start()
	floating := p.Bounds()
	p.TellSway("floating disable")
	p.Await("a tile", func() bool { return p.Bounds().Dx() > floating.Dx() })
	p.thereAndBack(func() { p.Press("F11") }, func() { p.Press("F11") })
}
