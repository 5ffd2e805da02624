package input

import (
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"gridcade/ui/internal/input/gamepad"
)

var left, right = Controller{Side: LeftSide}, Controller{Side: RightSide}

func TestASharedKeyboardHasTwoSides(t *testing.T) {
	b := newBench(t, Tetris.For(left, right), nil)
	b.press(key(fyne.KeyA))
	b.press(key(fyne.KeyUp))
	b.set(1, gamepad.Left, true)
	for _, c := range []struct {
		who     Controller
		command Command
		want    bool
	}{
		{left, Left, true},
		{right, Left, false},
		{right, HardDrop, true},
		{left, HardDrop, false},
		{Controller{Device: Pad(1)}, Left, true},
		{Controller{Device: Pad(0)}, Left, false},
	} {
		if got := b.IsHeldBy(c.who, c.command); got != c.want {
			t.Errorf("%+v holds %s: %v", c.who, c.command, got)
		}
	}
}

func TestEachSideHasAKeyForEveryMove(t *testing.T) {
	for _, game := range []*Scheme{Tetris, Snake, Overflow, Conquer} {
		b := newBench(t, game.Shared(), nil)
		for _, binding := range b.Bindings(b.scheme) {
			for _, side := range []Controller{left, right} {
				keys := b.SourcesOf(b.scheme, binding.Command, side)
				if binding.Command == Pause {
					continue
				}
				if len(keys) != 1 || b.eventOf(key(keys[0].Position)).Controller() != side {
					t.Errorf("%s: %+v has %v for %s", game.id, side, keys, binding.Command)
				}
			}
		}
	}
}

func TestOnePlayersPressDoesNotStopAnothersRepeat(t *testing.T) {
	b := newBench(t, Conquer.Shared(), nil)
	b.press(key(fyne.KeyA))
	b.press(key(fyne.KeyDown))
	b.press(key(fyne.KeyRight))
	b.log = nil
	b.Frame(playRepeatDelay + time.Millisecond)
	b.expect(t, "+left@0 +right@0")
}
