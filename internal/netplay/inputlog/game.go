// Package inputlog puts any match.Rules on the network. The host orders the inputs
// and declares the result; every window, and every bot, runs the whole match itself.
package inputlog

import (
	"time"

	"gridcade/games"
	"gridcade/games/replay"
	"gridcade/internal/match"
	"gridcade/internal/netplay/host"
	"gridcade/internal/netplay/presence"
	"gridcade/internal/netplay/wire"
)

const (
	// openTicks is how far from the host's clock an input may count.
	openTicks = 15
	// tickInterval is how many ticks there are to a TICK.
	tickInterval = 3
	// maxPerTick is more inputs than a seat can send for one tick within the rate limit.
	maxPerTick = 512
	// seatBytes is each seat's share of the longest replay.
	seatBytes = replay.MaxBytes / match.MaxSeats
	// spareBytes leaves room for the replay's header, and for what the host records itself.
	spareBytes = wire.MaxHostLine
)

// Game returns the game that has these rules.
func Game(rules *match.Rules) presence.Game {
	return presence.Game{
		Game: host.Game{
			ID: rules.ID, TidyOptions: rules.TidyOptions, TidySeatOptions: rules.TidySeatOptions, Bots: rules.Bots,
			Moves:    []wire.Verb{wire.Do},
			NewRound: func(table *host.Table) (host.Round, error) { return newRound(rules, table) },
		},
		Begins: wire.Match,
		NewPlay: func(p *presence.Presence) presence.Play {
			return &play{rules: rules, presence: p, feeds: map[*presence.Player]*feed{}}
		},
	}
}

// tickAt returns how many ticks have run after a time. A sixtieth of a second is no
// whole number of nanoseconds, so a tick that is all but due counts.
func tickAt(elapsed time.Duration) int {
	const slack = 100 * time.Microsecond
	return int((elapsed + slack) * games.TicksPerSecond / time.Second)
}

// tally is how much one seat has put in the log.
type tally struct {
	inputs, bytes    int
	lastTick, atLast int // atLast counts the inputs at lastTick
}

func (t *tally) add(tick int, action string) {
	if tick != t.lastTick {
		t.lastTick, t.atLast = tick, 0
	}
	t.atLast++
	t.inputs++
	t.bytes += len(`[5184000,0,""],`) + len(action)
}
