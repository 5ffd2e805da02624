package sounds

import (
	"slices"
	"testing"

	"gridcade/games/tetris"
	"gridcade/internal/tetris/versus"
)

func peakOfMatch(event versus.Event, local ...int) float64 {
	return slices.Max(append(OfMatch(event, local).Render(), 0))
}

func TestRivalsDoNotDrownOnesOwnSounds(t *testing.T) {
	faintest := peakOfMatch(versus.Event{Solo: tetris.Event{Type: tetris.Locked}}, 0)
	for name, test := range map[string]struct {
		event versus.Event
		most  float64
	}{
		"a move":          {versus.Event{Solo: tetris.Event{Type: tetris.Moved}}, 0},
		"a lock":          {versus.Event{Solo: tetris.Event{Type: tetris.Locked, Dropped: 9}}, 0},
		"rising rows":     {versus.Event{Type: versus.Rose, Rows: 8}, 0},
		"a tetris":        {versus.Event{Solo: tetris.Event{Type: tetris.Locked, Clear: tetris.Clear{Lines: 4}}}, faintest},
		"another's fight": {versus.Event{Type: versus.Sent, Rival: 2, Rows: 4}, faintest / 2},
	} {
		if got := peakOfMatch(test.event, 1); got > test.most {
			t.Errorf("%s peaks at %.2f, want at most %.2f", name, got, test.most)
		}
	}
}

func TestAFightIsHeardAndDoesNotClip(t *testing.T) {
	for _, event := range []versus.Event{
		{Type: versus.Sent, Rival: 1, Rows: 10},
		{Type: versus.Sent, Seat: 1, Rows: 1},
		{Type: versus.Cancelled, Rows: 2},
		{Type: versus.Arrived, Rows: 2},
		{Type: versus.Rose, Rows: 8},
		{Type: versus.WentOut, Seat: 1},
	} {
		if got := peakOfMatch(event, 0); got < 0.08 || got >= 1 {
			t.Errorf("%+v peaks at %.2f", event, got)
		}
	}
}
