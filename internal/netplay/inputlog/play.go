package inputlog

import (
	"encoding/json"
	"errors"
	"time"

	"gridcade/games"
	"gridcade/games/replay"
	"gridcade/internal/match"
	"gridcade/internal/netplay/presence"
	"gridcade/internal/netplay/wire"
	"gridcade/internal/phrase"
)

// lastTick is the furthest that a host's clock can run.
const lastTick = replay.MaxTicks + 2*openTicks

var errImpossible = phrase.Errorf("the host's inputs do not make the match that it tells of")

// play feeds a window's Follower from all its connections. Each brings every input, and
// brings it again after a rejoin, so the first to bring one counts.
type play struct {
	rules    *match.Rules
	presence *presence.Presence
	feeds    map[*presence.Player]*feed
}

// feed is one connection's telling of a round.
type feed struct {
	follower *Follower
	inputs   [match.MaxSeats]int
}

// FollowerOf returns the round that a window is playing or whose result it shows,
// or nil. It is the same for the whole round, through any drop.
func FollowerOf(p *presence.Presence) *Follower {
	if play, ok := p.Play().(*play); ok && play.feeds[p.Lead()] != nil {
		return play.feeds[p.Lead()].follower
	}
	return nil
}

func (p *play) Hear(to *presence.Player, m wire.Message, at time.Time) error {
	if to.Sees().Phase < presence.Playing {
		delete(p.feeds, to)
		return nil
	}
	if m.Verb == wire.Match {
		follower, err := p.followerFor(m.Rest)
		if err == nil {
			p.feeds[to] = &feed{follower: follower}
		}
		return err
	}
	f, fields := p.feeds[to], m.Fields()
	switch {
	case f == nil && m.Verb == wire.Win:
		return errImpossible
	case f == nil:
	case m.Verb == wire.Did:
		return f.did(fields)
	case m.Verb == wire.Tick:
		f.follower.hearTick(fields.Number(0, lastTick), at)
		return fields.End()
	case m.Verb == wire.Win:
		winner, ticks := fields.Number(match.Tie, match.MaxSeats-1), fields.Number(0, replay.MaxTicks)
		return errors.Join(fields.End(), f.follower.finish(winner, ticks))
	}
	return nil
}

func (f *feed) did(fields *wire.Fields) error {
	follower := f.follower
	tick, seat := fields.Number(0, replay.MaxTicks), fields.Number(0, follower.timeline.State().Seats()-1)
	action := fields.Word()
	if err := fields.End(); err != nil {
		return err
	}
	if f.inputs[seat]++; f.inputs[seat] <= follower.tallies[seat].inputs {
		return nil
	}
	return follower.add(tick, seat, action)
}

func (p *play) followerFor(text string) (*Follower, error) {
	for _, f := range p.feeds {
		if f.follower.header == text {
			return f.follower, nil
		}
	}
	var setup header
	if err := json.Unmarshal([]byte(text), &setup); err != nil {
		return nil, err
	}
	for i := range setup.Seats {
		seat := &setup.Seats[i]
		seat.Name, seat.Bot = games.CleanName(seat.Name), replay.BotKind(games.CleanName(string(seat.Bot)))
	}
	timeline, err := match.NewTimeline(p.rules, setup.file())
	return &Follower{play: p, header: text, timeline: timeline}, err
}

func (p *play) Lost(player *presence.Player) {
	if f := p.feeds[player]; f != nil {
		f.follower.timeline.DropPredictions()
	}
	if player.Err() != nil && player != p.presence.Lead() {
		delete(p.feeds, player)
	}
}

func (p *play) Advance() {
	if follower := FollowerOf(p.presence); follower != nil {
		follower.advance(p.presence.Now())
	}
}
