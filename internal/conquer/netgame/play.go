package netgame

import (
	"time"

	"gridcade/games/conquer"
	"gridcade/internal/netplay/presence"
	"gridcade/internal/netplay/wire"
)

// Play is one window's part in the rounds. Each of its connections brings the whole
// round, so it shows the first one's, and each local player's hold as that player has it.
type Play struct {
	// OnEvent, unless nil, hears of each change as soon as View shows it.
	OnEvent func(Event)

	presence *presence.Presence
	feeds    map[*presence.Player]*feed
}

// NewPlay is for a Game's NewPlay.
func NewPlay(p *presence.Presence) *Play {
	return &Play{presence: p, feeds: map[*presence.Player]*feed{}}
}

// PlayOf returns a window's Play, or nil while its game is not known to be this one.
func PlayOf(p *presence.Presence) *Play {
	play, _ := p.Play().(*Play)
	return play
}

// View returns the round that is being played, or whose result shows.
func (p *Play) View() (view View) {
	lead := p.feeds[p.presence.Lead()]
	if lead == nil {
		return view
	}
	view = lead.View
	for player, f := range p.feeds {
		if f != lead && player.Seat() != wire.NoSeat {
			view.Grips[f.me] = Grip{}
		}
	}
	for seat := range view.Grips {
		// Of two who press one box in the same instant, only one can be shown.
		if f := p.feedAt(seat); f != nil && f != lead && view.Holder(f.Grips[seat].Box) == conquer.Nobody {
			view.Grips[seat] = f.Grips[seat]
		}
	}
	return view
}

// Press holds a box for a local seat, and claims it in due time unless Release comes first.
func (p *Play) Press(seat int, box conquer.Box) {
	if f := p.feedAt(seat); f != nil {
		f.pressBox(box, p.presence.Now())
	}
}

// Release ends a local seat's press, if it has one.
func (p *Play) Release(seat int) {
	if f := p.feedAt(seat); f != nil {
		f.letGo()
	}
}

// ClaimDue returns when Advance will next claim for a local seat, for a caller with no frames.
func (p *Play) ClaimDue(seat int) (time.Time, bool) {
	if f := p.feedAt(seat); f != nil {
		return f.claimDue()
	}
	return time.Time{}, false
}

func (p *Play) feedAt(seat int) *feed { return p.feeds[p.presence.PlayerAt(seat)] }

// Hear implements presence.Play.
func (p *Play) Hear(to *presence.Player, m wire.Message, at time.Time) error {
	if p.feeds[to] == nil {
		p.feeds[to] = &feed{play: p, player: to}
	}
	return p.feeds[to].hear(m, at)
}

// Lost implements presence.Play.
func (p *Play) Lost(player *presence.Player) {
	if f := p.feeds[player]; f != nil {
		f.lose()
	}
	if player.Err() != nil && player != p.presence.Lead() {
		delete(p.feeds, player)
	}
}

// Advance implements presence.Play.
func (p *Play) Advance() {
	now := p.presence.Now()
	for seat := range conquer.MaxPlayers {
		if due, ok := p.ClaimDue(seat); ok && !now.Before(due) {
			p.feedAt(seat).sendClaim()
		}
	}
}

// report passes on an event if it comes from the feed that View takes it from.
func (p *Play) report(from *feed, event Event) {
	source := p.presence.Lead()
	if own := p.presence.PlayerAt(int(event.Player)); own != nil && (event.Kind == Held || event.Kind == Released || event.Kind == Denied) {
		source = own
	}
	if event.Kind != Claimed {
		event.Robbed = conquer.Nobody
	}
	if from.player == source && p.OnEvent != nil {
		p.OnEvent(event)
	}
}
