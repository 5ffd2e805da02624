package versus

import (
	"fmt"
	"math"
	"testing"

	"gridcade/games"
	"gridcade/games/replay"
	"gridcade/games/tetris"
	"gridcade/internal/match"
	"gridcade/internal/tetris/bot"
	"gridcade/internal/tetris/field"
	"gridcade/internal/tetris/search"
)

// watched is a chooser that remembers its first choice for each piece.
type watched struct {
	bot.Chooser
	first field.Move
}

func (w *watched) Choose(v *bot.View, wanted bool) ([]field.Move, error) {
	moves, err := w.Chooser.Choose(v, wanted)
	if w.first.Kind == tetris.None {
		w.first = moves[0]
	}
	return moves, err
}

// drive has a bot play alone through all 12 levels, with its keys counting some ticks
// late, or never if delay is negative. It returns how many pieces missed their place.
func drive(t *testing.T, style *search.Style, delay func() int) (pieces, missed, spins int) {
	t.Helper()
	_, m := open(t, replay.File{Format: replay.MatchFormat, Game: Rules.ID, Seed: 3, Seats: make([]replay.Seat, 2)})
	m.Apply(1, match.Quit)
	chooser := &watched{Chooser: search.New(style, 1)}
	m.Listen(func(e Event) {
		if e.Type != Played || e.Solo.Type != tetris.Locked {
			return
		}
		made := field.PieceOf(e.Solo.Piece).Resting()
		if made.Spin = e.Solo.Clear.Spin; made != chooser.first {
			missed++
		} else if made.Spin == tetris.FullSpin {
			spins++
		}
		chooser.first = field.Move{}
	})
	driver, s := bot.NewDriver(chooser, style.Pace), m.Seat(0)
	late, last := map[int][]games.Action{}, 0
	for tick := range 280 * games.TicksPerSecond {
		if m.IsOut(0) {
			t.Fatalf("out at level %d, after missing %d of %d", s.game.Level(), missed, s.game.Pieces())
		}
		actions, err := driver.Act(bot.Look(&s.game, 0, s.presses))
		if err != nil {
			t.Fatal(err)
		}
		if len(actions) > 0 {
			if ticks := delay(); ticks >= 0 {
				last = max(last, tick+ticks)
				late[last] = append(late[last], actions...)
			}
		}
		for _, action := range late[tick] {
			m.Apply(0, action)
		}
		m.Tick()
	}
	return s.game.Pieces(), missed, spins
}

func TestPiecesReachTheirPlacesWhenKeysCountLate(t *testing.T) {
	for _, test := range []struct {
		style                   *search.Style
		least, most             int
		missedPercent, minSpins int
	}{
		{&search.Normal, 0, 0, 0, 0},
		{&search.Normal, 2, 6, 1, 0},
		{&search.Hard, 1, 4, 1, 30},
	} {
		t.Run(fmt.Sprintf("pace %v, %d to %d ticks", test.style.Pace, test.least, test.most), func(t *testing.T) {
			dice := games.Seed(1).Dice()
			pieces, missed, spins := drive(t, test.style, func() int { return dice.Between(test.least, test.most) })
			t.Logf("%d pieces, %d missed, %d T-spins", pieces, missed, spins)
			if missed*100 > pieces*test.missedPercent || spins < test.minSpins || math.Abs(float64(pieces)/280/test.style.Pace-1) > 0.03 {
				t.Fail()
			}
		})
	}
}

func TestABotOutlivesKeysThatNeverCount(t *testing.T) {
	batches := 0
	pieces, missed, _ := drive(t, &search.Normal, func() int {
		if batches++; batches%50 == 0 {
			return -1
		}
		return 0
	})
	if missed*20 > pieces {
		t.Errorf("%d of %d pieces missed", missed, pieces)
	}
}
