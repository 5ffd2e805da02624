package inputlog

import (
	"encoding/json"
	"iter"
	"math"
	"slices"
	"time"

	"gridcade/games"
	"gridcade/games/replay"
	"gridcade/internal/match"
	"gridcade/internal/netplay/host"
	"gridcade/internal/netplay/wire"
)

// rejoinTicks is how long a seat waits for a player who has dropped.
const rejoinTicks = 15 * games.TicksPerSecond

// round is the host's run of a match, which is the one that decides.
type round struct {
	rules    *match.Rules
	table    *host.Table
	timeline *match.Timeline
	start    wire.Message
	// log is in the order of sending. It only grows, so other goroutines may read a part.
	log   []match.Input
	clock int
	seats []seat
	bots  []*bot
	over  bool
}

type seat struct {
	tally
	releases []games.Action // those that let go of the keys that it holds
	quitAt   int            // zero unless its player has dropped
	hasQuit  bool
}

// header is what a MATCH says.
type header struct {
	Format  int             `json:"format"`
	Game    games.ID        `json:"game"`
	Seed    games.Seed      `json:"seed"`
	Options json.RawMessage `json:"options"`
	Seats   []replay.Seat   `json:"seats"`
}

func (h header) file() replay.File {
	return replay.File{Format: h.Format, Game: h.Game, Seed: h.Seed, Options: h.Options, Seats: h.Seats}
}

func newRound(rules *match.Rules, table *host.Table) (host.Round, error) {
	setup := header{Format: replay.MatchFormat, Game: rules.ID, Seed: table.Seed, Options: table.Options}
	for _, player := range table.Players {
		setup.Seats = append(setup.Seats, replay.Seat{Name: player.Name, Bot: player.Bot.Kind, Options: player.Options})
	}
	text, err := json.Marshal(setup)
	if err != nil {
		return nil, err
	}
	r := &round{rules: rules, table: table, start: wire.Match.With().And(string(text)), seats: make([]seat, len(setup.Seats))}
	if r.timeline, err = match.NewTimeline(rules, setup.file()); err != nil {
		return nil, err
	}
	for _, player := range table.Players {
		if player.IsBot() {
			r.startBot(player)
		}
	}
	return r, nil
}

func (r *round) Advance(now time.Duration) {
	for r.clock < tickAt(now) && !r.over {
		r.tick()
	}
	r.wakeBots()
}

func (r *round) NextDeadline() (time.Duration, bool) { return games.Duration(r.clock + 1), true }

func (r *round) tick() {
	r.clock++
	for number, seat := range r.seats {
		switch r.clock {
		case seat.quitAt:
			r.take(number, r.clock, match.Quit)
		case replay.MaxTicks - openTicks:
			r.take(number, replay.MaxTicks, match.Quit) // a tie, while it still fits in a replay
		}
	}
	r.timeline.RunTo(r.clock)
	if r.clock%tickInterval == 0 {
		r.table.TellAll(wire.Tick.With(r.clock))
	}
	if state := r.timeline.State(); state.Over() && state.Ticks() < r.clock-openTicks {
		r.over = true
		r.table.Finish(state.Winner(), r.lastMessage(), new(r.timeline.File()))
	}
}

func (r *round) Hear(seat int, move wire.Message) error {
	fields := move.Fields()
	tick, name := fields.Number(math.MinInt, math.MaxInt), fields.Word()
	if err := fields.End(); err != nil {
		return err
	}
	if action, known := r.rules.Action(name); known {
		r.take(seat, tick, action)
	}
	return nil
}

// take records an input at the nearest tick that is open, if it can count.
func (r *round) take(number, tick int, action games.Action) {
	seat := &r.seats[number]
	tick = max(min(tick, r.clock+openTicks), r.clock-openTicks, seat.lastTick)
	r.timeline.RunTo(r.clock)
	// A rival's late input may yet bring a seat back, so its keys are still let go.
	outAt, out := r.timeline.State().OutAt(number)
	lettingGo := slices.Contains(seat.releases, action)
	switch {
	case seat.hasQuit, out && outAt <= tick && (!lettingGo || outAt < r.clock-openTicks):
		return
	case seat.bytes > seatBytes-spareBytes, tick == seat.lastTick && seat.atLast >= maxPerTick:
		action = match.Quit // only a flood comes this far, and it must not spoil the replay
	}
	if release, holds := r.rules.Releases[action]; holds && !slices.Contains(seat.releases, release) {
		seat.releases = append(seat.releases, release)
	} else if lettingGo {
		seat.releases = slices.DeleteFunc(seat.releases, func(a games.Action) bool { return a == action })
	}
	input := match.Input{Tick: tick, Seat: number, Action: action}
	seat.add(tick, r.rules.ActionName(action))
	seat.hasQuit = action == match.Quit
	r.log = append(r.log, input)
	r.timeline.Add(input)
	r.table.TellAll(r.did(input))
}

func (r *round) did(input match.Input) wire.Message {
	return wire.Did.With(input.Tick, input.Seat).And(r.rules.ActionName(input.Action))
}

// lastMessage is the one that ends catching up.
func (r *round) lastMessage() wire.Message {
	if state := r.timeline.State(); r.over {
		return wire.Win.With(state.Winner(), state.Ticks())
	}
	return wire.Tick.With(r.clock)
}

func (r *round) Drop(seat int, forGood bool) {
	for _, release := range slices.Clone(r.seats[seat].releases) {
		r.take(seat, r.clock, release)
	}
	if r.seats[seat].quitAt = r.clock + rejoinTicks; forGood {
		r.take(seat, r.clock, match.Quit)
	}
}

func (r *round) Return(seat int) { r.seats[seat].quitAt = 0 }

func (r *round) CatchUp() iter.Seq[wire.Message] {
	log, last := r.log, r.lastMessage()
	return func(yield func(wire.Message) bool) {
		if !yield(r.start) {
			return
		}
		for _, input := range log {
			if !yield(r.did(input)) {
				return
			}
		}
		yield(last)
	}
}
