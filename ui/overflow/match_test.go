package overflow

import (
	"slices"
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"gridcade/ui/internal/input/gamepad"
	"gridcade/ui/uitest"
)

func TestEachSofaSeatHasAViewOfItsOwn(t *testing.T) {
	for pads, want := range []int{1, 2, 4, 4} { // three players leave a quarter for a watcher
		a := openTiny(t)
		a.Press(fyne.KeyT)
		a.Expect("Snake Overflow together", "fourcourt")
		for pad := range pads {
			a.Plug(pad).Press(gamepad.South)
		}
		a.Click("Start")
		a.Pass(time.Second)
		views := slices.Collect(uitest.Visible[*viewport](a.Arcade))
		if len(views) != want {
			t.Fatalf("%d players have %d views", 1+pads, len(views))
		}
		for _, view := range views[1:] {
			if first := views[0]; view.camera == first.camera || view.Size() != first.Size() {
				t.Errorf("%d players: a view shares the first one's camera, or has %v beside its %v", 1+pads, view.Size(), first.Size())
			}
		}
	}
}
