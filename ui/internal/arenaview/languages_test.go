package arenaview

import (
	"fmt"
	"testing"

	"fyne.io/fyne/v2"

	"gridcade/games/replay"
	"gridcade/internal/arena"
	"gridcade/internal/match"
	"gridcade/ui/internal/screen"
	"gridcade/ui/internal/screentest"
	"gridcade/ui/internal/tally"
	"gridcade/ui/uitest"
	"gridcade/ui/widgets"
)

type stripScreen struct {
	screen.Base
	*Strip
}

func (s stripScreen) Content() fyne.CanvasObject {
	return screen.NewPage(&fyne.Container{}, widgets.Column(0, s.Strip.Content), nil)
}

func TestEachFateFitsTheStripInEveryLanguage(t *testing.T) {
	screentest.Tour(t, func(t *testing.T, look screentest.Look) {
		a := uitest.New(t, tally.Game())
		seats := make([]replay.Seat, match.MaxSeats)
		strip := NewStrip(screen.Lineup{Setup: replay.File{Seats: seats}, Local: []screen.LocalSeat{{Seat: 0}}})
		a.Services().Navigator.Show(stripScreen{Strip: strip})
		strip.cards[0].show(standing{length: 120, leads: true}, strip.names)
		for _, cause := range []arena.Cause{arena.HitWall, arena.HitSelf, arena.HitRival, arena.HeadOn, arena.Quit} {
			for seat := 1; seat < len(seats); seat++ {
				fate := arena.Fate{Cause: cause, By: seat%3 + 1}
				strip.cards[seat].show(standing{length: 100, fate: fate, out: true}, strip.names)
			}
			look(a, fmt.Sprint("fate ", cause))
		}
	})
}
