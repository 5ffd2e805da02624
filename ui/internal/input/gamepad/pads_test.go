package gamepad_test

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"gridcade/ui/internal/input/gamepad"
	"gridcade/ui/internal/input/gamepad/gamepadtest"
)

// rig is a driver with the pads that read it.
type rig struct {
	*gamepadtest.Driver
	t    *testing.T
	pads *gamepad.Pads
}

func newRig(t *testing.T, slots ...int) rig {
	driver := gamepadtest.New()
	for _, slot := range slots {
		driver.Plug(slot)
	}
	r := rig{driver, t, gamepad.New(driver)}
	r.expect()
	return r
}

// expect polls once.
func (r rig) expect(want ...gamepad.Change) {
	r.t.Helper()
	var got []gamepad.Change
	r.pads.Poll(func(change gamepad.Change) {
		got = append(got, change)
		if r.pads.IsDown(change.Pad, change.Button) != change.Down {
			r.t.Errorf("IsDown disagrees with %+v", change)
		}
	})
	if !slices.Equal(got, want) {
		r.t.Fatalf("got %+v, want %+v", got, want)
	}
}

func (r rig) expectNumbers(want ...int) {
	r.t.Helper()
	var got []int
	for _, joystick := range r.pads.Joysticks() {
		got = append(got, joystick.Pad)
	}
	if !slices.Equal(got, want) {
		r.t.Fatalf("the joysticks are pads %v, want %v", got, want)
	}
}

func press(pad int, b gamepad.Button) gamepad.Change {
	return gamepad.Change{Pad: pad, Button: b, Down: true}
}

func release(pad int, b gamepad.Button) gamepad.Change { return gamepad.Change{Pad: pad, Button: b} }

func unplugged(pad int) gamepad.Change { return gamepad.Change{Pad: pad, Unplugged: true} }

func TestEveryButtonIsPressedOnceAndReleasedOnce(t *testing.T) {
	r := newRig(t, 7)
	for b := gamepad.South; b <= gamepad.LookRight; b++ {
		r.Set(7, b, true)
		r.expect(press(0, b))
		r.expect()
		r.Set(7, b, false)
		r.expect(release(0, b))
	}
}

func TestReleasesComeFirstAndSidewaysComesBeforeUp(t *testing.T) {
	r := newRig(t, 0, 1)
	r.Set(1, gamepad.Start, true)
	r.expect(press(1, gamepad.Start))
	r.Set(1, gamepad.Start, false)
	r.Set(0, gamepad.Up, true)
	r.Set(0, gamepad.Right, true)
	r.expect(release(1, gamepad.Start), press(0, gamepad.Right), press(0, gamepad.Up))
}

func TestUnpluggingLetsGoOfEverything(t *testing.T) {
	r := newRig(t, 0, 1)
	r.Set(0, gamepad.South, true)
	r.Set(0, gamepad.LookLeft, true)
	r.expect(press(0, gamepad.LookLeft), press(0, gamepad.South))
	r.Unplug(0)
	r.Set(1, gamepad.East, true)
	r.expect(release(0, gamepad.LookLeft), release(0, gamepad.South), unplugged(0), press(1, gamepad.East))
	r.expect()
	if x, y := r.pads.Tilt(); x != 0 || y != 0 {
		t.Errorf("the tilt is still %v, %v", x, y)
	}
}

func TestAPadSwappedBetweenTwoPollsIsANewPad(t *testing.T) {
	r := newRig(t, 0)
	r.Unplug(0)
	r.Plug(0)
	r.Set(0, gamepad.South, true)
	r.expect(unplugged(0), press(0, gamepad.South))
}

func TestAFifthPadWaitsForANumber(t *testing.T) {
	r := newRig(t, 2, 3, 4, 15)
	r.Plug(0)
	r.Set(0, gamepad.South, true)
	r.expect()
	r.expectNumbers(gamepad.NoPad, 0, 1, 2, 3)
	r.Unplug(3)
	r.expect(unplugged(1), press(1, gamepad.South))
	r.expectNumbers(1, 0, 2, 3)
}

func TestAJoystickIsAPadOnlyOnceItHasAMapping(t *testing.T) {
	r := newRig(t, 1)
	r.PlugUnmapped(0, "Arcade stick")
	r.Set(0, gamepad.South, true)
	r.expect()
	r.expectNumbers(gamepad.NoPad, 0)
	if j := r.pads.Joysticks()[0]; j.Name != "Arcade stick" || j.Mapped {
		t.Errorf("listed as %+v", j)
	}
	mappings, err := gamepad.ParseMapping(gamepadtest.GUID(0) + ",Stick,a:b0")
	must(t, err)
	r.pads.AddMappings(mappings)
	r.expect(press(1, gamepad.South))
	if !r.pads.Joysticks()[0].Mapped {
		t.Error("still listed as having no mapping")
	}
}

func TestNoDriverHasNoPads(t *testing.T) {
	r := rig{t: t, pads: gamepad.New(nil)}
	r.expect()
	r.expectNumbers()
	for pad := gamepad.NoPad; pad <= gamepad.Most; pad++ {
		if r.pads.IsDown(pad, gamepad.South) {
			t.Errorf("pad %d holds a button", pad)
		}
	}
}

func TestAStickNeitherDriftsNorChatters(t *testing.T) {
	r, held := newRig(t, 0), gamepad.None
	for _, step := range []struct {
		length, degrees float64 // clockwise from the right
		want            gamepad.Button
	}{
		{0.45, 0, gamepad.None},
		{0.55, 0, gamepad.StickRight},
		{0.4, 0, gamepad.StickRight},
		{1, 53, gamepad.StickRight},
		{1, 57, gamepad.StickDown},
		{1, 37, gamepad.StickDown},
		{1, 33, gamepad.StickRight},
		{1, 180, gamepad.StickLeft},
		{1, 233, gamepad.StickLeft},
		{0.4, 270, gamepad.StickUp},
		{0.3, 270, gamepad.None},
		{0.45, 270, gamepad.None},
		{1, 47, gamepad.StickDown},
	} {
		y, x := math.Sincos(step.degrees * math.Pi / 180)
		r.SetAxes(0, [6]float32{float32(x * step.length), float32(y * step.length)})
		var want []gamepad.Change
		if held != step.want && held != gamepad.None {
			want = append(want, release(0, held))
		}
		if held != step.want && step.want != gamepad.None {
			want = append(want, press(0, step.want))
		}
		r.expect(want...)
		held = step.want
	}
}

func TestATriggerDoesNotChatterAndAMissingOneIsUp(t *testing.T) {
	r := newRig(t, 0)
	pull := func(value float32, want ...gamepad.Change) {
		t.Helper()
		r.SetAxes(0, [6]float32{4: value})
		r.expect(want...)
	}
	pull(0.2)
	pull(0.3, press(0, gamepad.LeftTrigger))
	pull(0.1)
	pull(0, release(0, gamepad.LeftTrigger))
}

func TestTiltIsOfThePadTiltedMost(t *testing.T) {
	for _, c := range []struct {
		first, second [6]float32
		want          string
	}{
		{[6]float32{1, 1, 0.2, 0.1}, [6]float32{}, "0.00 0.00"},
		{[6]float32{2: 0.3}, [6]float32{3: 0.625}, "0.00 0.50"},
		{[6]float32{2: -1, 3: -1}, [6]float32{3: 0.9}, "-0.71 -0.71"},
	} {
		r := newRig(t, 0, 1)
		r.SetAxes(0, c.first)
		r.SetAxes(1, c.second)
		r.pads.Poll(func(gamepad.Change) {})
		if x, y := r.pads.Tilt(); fmt.Sprintf("%.2f %.2f", x, y) != c.want {
			t.Errorf("%v and %v tilt %v, %v, want %s", c.first, c.second, x, y, c.want)
		}
	}
}

func TestPollingAllocatesNothing(t *testing.T) {
	r, changes := newRig(t, 0, 1, 2, 3), 0
	allocations := testing.AllocsPerRun(99, func() {
		r.Set(2, gamepad.South, changes%2 == 0)
		r.pads.Poll(func(gamepad.Change) { changes++ })
	})
	if allocations != 0 || changes != 100 {
		t.Errorf("%v allocations a poll, and %d changes", allocations, changes)
	}
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
