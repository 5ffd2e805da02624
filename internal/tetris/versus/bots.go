package versus

import (
	"cmp"
	"context"

	"gridcade/games"
	"gridcade/games/replay"
	"gridcade/internal/match"
	"gridcade/internal/tetris/bot"
	"gridcade/internal/tetris/search"
	"gridcade/internal/tetris/tbp"
)

// A driver takes three ticks for a piece: to hold, to move and to drop.
const maxPace = games.TicksPerSecond / 3

const program replay.BotKind = "tbp"

var bots = match.Bots{New: newBot, Program: program, MaxPace: maxPace}

// seatedBot shows a driver its own board, and nothing else of the match.
type seatedBot struct {
	*bot.Driver
	seat int
}

func newBot(choice match.BotChoice, seat int, seed games.Seed) match.Bot {
	style := &search.Hard
	switch choice.Kind {
	case program:
		return seatedBot{bot.NewDriver(tbp.New(choice.Path), cmp.Or(choice.Pace, tbp.Pace)), seat}
	case match.Easy:
		style = &search.Easy
	case match.Normal:
		style = &search.Normal
	}
	chooser := search.New(style, seed+games.Seed(seat+1)<<32)
	return seatedBot{bot.NewDriver(chooser, cmp.Or(choice.Pace, style.Pace)), seat}
}

func (b seatedBot) Act(_ context.Context, state *match.State) ([]games.Action, error) {
	m := state.Engine().(*Match)
	if m.IsOut(b.seat) {
		return nil, nil
	}
	s := m.Seat(b.seat)
	return b.Driver.Act(bot.Look(&s.game, s.Waiting(), s.presses))
}
