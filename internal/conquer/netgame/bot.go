package netgame

import (
	"maps"
	"math/rand/v2"
	"time"

	"gridcade/games"
	"gridcade/games/conquer"
	"gridcade/internal/conquer/strategy"
	"gridcade/internal/netplay/host"
)

// bot plays a seat in the host, by the same moves as a person: it thinks, holds
// and claims in turn.
type bot struct {
	player   conquer.Player
	strategy *strategy.Strategy
	due      time.Duration // of its next move
	holding  bool
	box      conquer.Box
}

func newBot(seat host.Player, seed games.Seed) *bot {
	player, random := conquer.Player(seat.Seat), rand.New(rand.NewPCG(uint64(seed), uint64(seat.Seat)))
	mind := strategy.New(seat.Bot.Kind, random)
	return &bot{player: player, strategy: mind, due: mind.ThinkingTime()}
}

func (b *bot) play(match *conquer.Match, now time.Duration) {
	if now < b.due {
		return
	}
	board := match.Board()
	if b.holding {
		b.holding = false
		b.strategy.Claimed(board.Owner(b.box))
		match.Claim(b.player, b.box)
	} else {
		b.box, b.holding = b.strategy.Choose(b.player, &board, holdersOf(match))
	}
	if b.holding {
		match.Hold(b.player, b.box)
		b.due = now + conquer.HoldTime
	} else {
		b.due = now + b.strategy.ThinkingTime()
	}
}

func holdersOf(match *conquer.Match) strategy.Holder {
	holders := maps.Collect(match.Holds())
	return func(box conquer.Box) conquer.Player {
		if holder, held := holders[box]; held {
			return holder
		}
		return conquer.Nobody
	}
}
