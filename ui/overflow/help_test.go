package overflow

import (
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"gridcade/games/overflow"
	"gridcade/games/replay"
)

func TestTheHelpListsOnlyControlsThatWork(t *testing.T) {
	const look, follow, turn = "LookIJKL", "Auto-followSpace", "Turn left"
	match := func(a arcade) {
		a.Press(fyne.KeyT)
		a.Click("Start")
		a.Pass(time.Second)
	}
	for place, c := range map[string]struct {
		open        func(arcade)
		shown, gone []string
	}{
		"a free camera": {func(a arcade) { a.chooseAndStart("tiny") }, []string{look, follow, turn}, nil},
		"a following camera": {func(a arcade) {
			a.chooseAndStart("tiny")
			a.Press(fyne.KeySpace)
		}, []string{follow, turn}, []string{look}},
		"a replay": {func(a arcade) {
			a.Watch(replay.File{Format: 1, Game: overflow.ID, Ticks: 60})
			a.Settle()
		}, []string{look, "Next camera"}, []string{follow, turn}},
		"a match": {match, []string{turn}, []string{look, follow, "Frame rate"}},
		"the maps after a match": {func(a arcade) {
			match(a)
			a.Open(overflow.ID)
		}, []string{look, follow}, nil},
	} {
		t.Run(place, func(t *testing.T) {
			a := openTiny(t)
			c.open(a)
			a.Press(fyne.KeyF1)
			a.Expect(c.shown...)
			for _, text := range c.gone {
				a.expectNot(text)
			}
		})
	}
}
