package input

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/test"

	"gridcade/storage"
	"gridcade/ui/internal/background"
	"gridcade/ui/internal/input/gamepad"
	"gridcade/ui/internal/input/gamepad/gamepadtest"
	"gridcade/ui/internal/prefs"
	"gridcade/ui/keys"
)

// bench is a layer with two pads, and a target that writes down what it is sent.
type bench struct {
	*Layer
	driver *gamepadtest.Driver
	scheme *Scheme
	log    []string
}

func newBench(t *testing.T, scheme *Scheme, stored map[string]json.RawMessage) *bench {
	test.NewTempApp(t)
	queue := background.NewStore(storage.New(t.TempDir(), nil), func(func()) {}, nil)
	t.Cleanup(queue.Wait)
	b := &bench{driver: gamepadtest.New(), scheme: scheme}
	b.Layer = New(prefs.New(queue, stored), gamepad.New(b.driver))
	b.SendTo(b)
	b.SetFocused(true)
	b.driver.Plug(0)
	b.driver.Plug(1)
	b.Frame(0)
	return b
}

func (b *bench) Scheme() *Scheme { return b.scheme }
func (b *bench) Press(e Event)   { b.log = append(b.log, fmt.Sprintf("+%s@%d", e.Command, e.Device)) }

func (b *bench) Release(e Event) { b.log = append(b.log, fmt.Sprintf("-%s@%d", e.Command, e.Device)) }
func (b *bench) Unplugged()      { b.log = append(b.log, "unplugged") }
func (*bench) CapsChanged()      {}

func (b *bench) set(pad int, button gamepad.Button, down bool) {
	b.driver.Set(pad, button, down)
	b.Frame(0)
}

func (b *bench) expect(t *testing.T, want string) {
	t.Helper()
	if got := strings.Join(b.log, " "); got != want {
		t.Errorf("sent %q, want %q", got, want)
	}
	b.log = nil
}

func key(position fyne.KeyName) Stroke {
	return Stroke{key: keys.Key{Position: position, Name: position}}
}

func withCtrl(s Stroke) Stroke {
	s.modifiers = fyne.KeyModifierControl
	return s
}

func padStroke(b gamepad.Button) Stroke { return Stroke{Device: Pad(0), button: b} }

func TestEachSchemeGivesTheButtonsTheirCommands(t *testing.T) {
	buttons := []gamepad.Button{
		gamepad.Up, gamepad.StickDown, gamepad.South, gamepad.East, gamepad.West, gamepad.North,
		gamepad.LeftShoulder, gamepad.RightShoulder, gamepad.Start, gamepad.Select,
	}
	for name, c := range map[string]struct {
		scheme *Scheme
		want   []Command
	}{
		"menus":    {Menus, []Command{Up, Down, Confirm, Back, None, Help, PreviousPage, NextPage, Play, Settings}},
		"tetris":   {Tetris, []Command{HardDrop, Down, TurnCounterClockwise, TurnClockwise, None, TurnHalf, Hold, Hold, Pause, Restart}},
		"classic":  {ClassicTetris, []Command{HardDrop, Down, TurnCounterClockwise, TurnClockwise, None, None, None, None, Pause, Restart}},
		"paused":   {Tetris.Paused(), []Command{Up, Down, Confirm, Back, None, Help, PreviousPage, NextPage, Pause, Settings}},
		"snake":    {Snake, []Command{Up, Down, None, None, None, None, None, None, Pause, None}},
		"overflow": {Overflow, []Command{None, None, Follow, None, Chase, TopTen, ZoomOut, ZoomIn, Pause, None}},
		"ended":    {Overflow.Ended(), []Command{Up, Down, Confirm, Back, Chase, TopTen, ZoomOut, ZoomIn, Play, Settings}},
		"conquer":  {Conquer, []Command{Up, Down, Hold, None, None, None, None, None, Pause, None}},
	} {
		b := newBench(t, c.scheme, nil)
		for i, button := range buttons {
			if got := b.translate(c.scheme, padStroke(button)); got != c.want[i] {
				t.Errorf("%s: %v gives %q, want %q", name, button, got, c.want[i])
			}
		}
	}
}

func TestCtrlMakesAShortcutUnlessItIsPartOfPlay(t *testing.T) {
	if onMac {
		t.Skip("the native menu takes the shortcuts on macOS")
	}
	b := newBench(t, Tetris, map[string]json.RawMessage{})
	b.Bind(Tetris, Right, SecondKey, key(fyne.KeyL))
	for _, c := range []struct {
		scheme *Scheme
		key    fyne.KeyName
		want   Command
	}{
		{Tetris, fyne.KeyLeft, Left},
		{Tetris, desktop.KeyControlLeft, TurnCounterClockwise},
		{Tetris, fyne.KeyL, Right},
		{Tetris, fyne.KeyQ, Quit},
		{Tetris.Paused(), fyne.KeyL, AllGames},
		{Overflow, fyne.KeyL, AllGames},
		{Snake, fyne.KeyW, Up},
		{Menus, fyne.KeyReturn, FullScreen},
		{Menus, fyne.KeyLeft, None},
		{FirstScreen, fyne.KeyC, None},
	} {
		if got := b.translate(c.scheme, withCtrl(key(c.key))); got != c.want {
			t.Errorf("Ctrl+%s gives %q, want %q", c.key, got, c.want)
		}
	}
}

func TestAHardDropNeverComesFromASlip(t *testing.T) {
	b := newBench(t, Tetris, nil)
	b.set(0, gamepad.StickUp, true)
	b.set(0, gamepad.Left, true)
	b.set(0, gamepad.Up, true)
	b.set(1, gamepad.Up, true)
	b.expect(t, "+@1 +left@1 +@1 +hard-drop@2")
}

func TestOnlyAHeldDirectionRepeats(t *testing.T) {
	b := newBench(t, Menus, nil)
	hold := func(frames int) {
		for range frames {
			b.Frame(10 * time.Millisecond)
		}
	}
	b.set(0, gamepad.Down, true)
	hold(37)
	b.expect(t, "+down@1")
	hold(8)
	b.expect(t, "+down@1 +down@1")
	b.set(0, gamepad.South, true)
	hold(100)
	b.expect(t, "+confirm@1")
}

func TestPadsAreIgnoredWithoutTheFocus(t *testing.T) {
	b := newBench(t, Menus, nil)
	b.SetFocused(false)
	b.set(0, gamepad.South, true)
	b.SetFocused(true)
	b.set(0, gamepad.South, false)
	if b.expect(t, ""); b.LastDevice() != Keyboard {
		t.Error("an ignored pad changed the caps")
	}
}

func TestOnlyThePadInUseInterruptsWhenUnplugged(t *testing.T) {
	b := newBench(t, Tetris, nil)
	b.set(1, gamepad.Left, true)
	b.driver.Unplug(0)
	b.Frame(0)
	b.expect(t, "+left@2")
	b.driver.Unplug(1)
	b.Frame(0)
	b.expect(t, "-left@2 unplugged")
}

func TestCapsShowOnlyWhatWorks(t *testing.T) {
	b := newBench(t, Tetris, map[string]json.RawMessage{})
	b.Bind(Tetris, Hold, FirstKey, key(fyne.KeyM))
	if mute := b.Sources(Tetris, Mute, Keyboard); len(mute) > 0 || b.translate(Tetris, key(fyne.KeyM)) != Hold {
		t.Errorf("M holds, but Mute is shown as %v", mute)
	}
	if got := b.Sources(Menus, Mute, Keyboard); !slices.Equal(got, []Source{letter(fyne.KeyM)}) {
		t.Errorf("in menus Mute is shown as %v", got)
	}
}

func TestTheKeysOfVersion1AreKept(t *testing.T) {
	b := newBench(t, Tetris, map[string]json.RawMessage{"tetris.keys": json.RawMessage(
		`[["A",""],["D",""],["S",""],["8",""],["Up","X"],["Z",""],["R","LeftShift"],["P",""]]`)})
	for position, want := range map[fyne.KeyName]Command{
		fyne.KeyA: Left, fyne.KeyR: Hold, fyne.Key8: HardDrop, keys.OnKeypad(fyne.Key8): HardDrop,
		fyne.KeyLeft: None, fyne.KeySpace: None, fyne.KeyC: None,
	} {
		if got := b.translate(Tetris, key(position)); got != want {
			t.Errorf("%s gives %q, want %q", position, got, want)
		}
	}
	if b.translate(Tetris, padStroke(gamepad.Left)) != Left {
		t.Error("the stored keys took the buttons away")
	}
	if b.Reset(Tetris); New(b.prefs, nil).translate(Tetris, key(fyne.KeyLeft)) != Left {
		t.Error("the old keys came back after a reset")
	}
}

func TestReadingWhatIsHeldAllocatesNothing(t *testing.T) {
	b := newBench(t, Overflow, nil)
	b.set(0, gamepad.RightShoulder, true)
	if allocations := testing.AllocsPerRun(100, func() { b.IsHeld(ZoomOut); b.Frame(time.Millisecond) }); allocations > 0 || !b.IsHeld(ZoomIn) {
		t.Errorf("a frame makes %v allocations", allocations)
	}
}
