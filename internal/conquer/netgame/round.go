package netgame

import (
	"iter"
	"slices"
	"time"

	"gridcade/games/conquer"
	"gridcade/internal/netplay/host"
	"gridcade/internal/netplay/wire"
)

// round is the host's run of a match.
type round struct {
	table *host.Table
	match *conquer.Match
	bots  []*bot
	win   wire.Message // with no verb until the end
}

func newRound(table *host.Table) (host.Round, error) {
	options, err := ReadOptions(table.Options)
	if err != nil {
		return nil, err
	}
	r := &round{table: table}
	var players []conquer.Player
	for _, player := range table.Players {
		if players = append(players, conquer.Player(player.Seat)); player.IsBot() {
			r.bots = append(r.bots, newBot(player, table.Seed))
		}
	}
	r.match = conquer.NewMatch(options.Settings(), players)
	return r, nil
}

func (r *round) Advance(now time.Duration) {
	r.match.Advance(now)
	for _, b := range r.bots {
		b.play(r.match, now)
	}
	r.announce()
}

func (r *round) NextDeadline() (time.Duration, bool) {
	due, ok := r.match.NextDeadline()
	for _, b := range r.bots {
		if !ok || b.due < due {
			due, ok = b.due, true
		}
	}
	return due, ok
}

func (r *round) Hear(seat int, move wire.Message) error {
	fields := move.Fields()
	player, box := conquer.Player(seat), readBox(fields)
	if err := fields.End(); err != nil {
		return err
	}
	switch move.Verb {
	case Hold:
		r.match.Hold(player, box)
	case Claim:
		r.match.Claim(player, box)
	default:
		r.match.Release(player, box)
	}
	r.announce()
	return nil
}

func (r *round) Drop(seat int, _ bool) {
	player := conquer.Player(seat)
	r.bots = slices.DeleteFunc(r.bots, func(b *bot) bool { return b.player == player })
	r.match.Drop(player)
	r.announce()
}

func (r *round) Return(seat int) { r.match.Return(conquer.Player(seat)) }

func (*round) Busy() bool { return false }

// announce tells the players what has happened in the match.
func (r *round) announce() {
	for _, event := range r.match.Events() {
		switch event.Kind {
		case conquer.Held:
			r.table.TellAll(deed(Hold, event.Box, event.Player))
		case conquer.Claimed:
			r.table.TellAll(deed(Claim, event.Box, event.Player))
		case conquer.Released:
			r.table.TellAll(about(Release, event.Box))
		case conquer.Denied:
			r.table.Tell(int(event.Player), about(Deny, event.Box))
		case conquer.Won:
			r.win = wire.Win.With(int(event.Player))
			r.table.Finish(int(event.Player), r.win, nil)
		}
	}
}

func (r *round) CatchUp() iter.Seq[wire.Message] {
	if r.win.Verb != "" {
		return slices.Values([]wire.Message{r.win})
	}
	// Rounded up, since 0 would mean that there is no limit.
	board, seconds := r.match.Board(), int((r.match.TimeLeft()+time.Second-1)/time.Second)
	messages := []wire.Message{Start.With(board.Size(), r.match.Target(), seconds)}
	for box, owner := range board.All() {
		if owner != conquer.Nobody {
			messages = append(messages, deed(Claim, box, owner))
		}
	}
	for box, holder := range r.match.Holds() {
		messages = append(messages, deed(Hold, box, holder))
	}
	return slices.Values(messages)
}
