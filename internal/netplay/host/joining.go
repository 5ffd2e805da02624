package host

import (
	"slices"

	"gridcade/internal/match"
	"gridcade/internal/netplay/wire"
)

const maxWatchers = 16

// hello is a connection's first message.
type hello struct {
	verb wire.Verb
	key  string // a session ID or a token
	name string
}

// admit answers a hello whose session ID is right, and reports whether it let the peer in.
func (s *session) admit(p *peer, h hello) bool {
	var reason string
	switch h.verb {
	case wire.Rejoin:
		reason = s.rejoin(p, h.key)
	case wire.Watch:
		reason = s.watch(p, h.name)
	default:
		reason = s.join(p, h.name)
	}
	if reason != "" {
		p.sendAndHangUp(wire.Reject.With().And(reason))
	}
	return reason == ""
}

func (s *session) join(p *peer, name string) (reason string) {
	open := s.openSeats()
	switch {
	case p.kind == old && !s.oldClients:
		return wire.ReasonSession
	case s.underWay():
		return wire.ReasonStarted
	case len(open) == 0:
		return wire.ReasonFull
	}
	s.fill(open[0], name, &seat{kind: p.kind})
	s.connect(p, open[0])
	s.startIfFull()
	return ""
}

func (s *session) rejoin(p *peer, token string) (reason string) {
	for number, seat := range s.takenSeats() {
		if !slices.Contains(seat.tokens, token) {
			continue
		}
		s.disconnect(number)
		p.kind, seat.present = seat.kind, true
		s.connect(p, number)
		if s.phase == playing {
			s.round.Return(number)
		}
		if seat.inRound && s.round != nil {
			p.stream(s.round.CatchUp())
		}
		s.report(Rejoined, number, nil)
		return ""
	}
	return wire.ReasonToken
}

func (s *session) watch(p *peer, name string) (reason string) {
	if p.kind != local {
		if s.remoteWatchers() >= maxWatchers {
			return wire.ReasonFull
		}
		s.observe(Event{Kind: Joined, Player: Player{Seat: wire.NoSeat, Name: name}})
	}
	p.watcherName, s.watchers = name, append(s.watchers, p)
	s.greet(p, wire.NoSeat)
	if s.round != nil {
		p.stream(s.round.CatchUp())
	}
	return ""
}

// connect gives a seat its connection, and tells everyone.
func (s *session) connect(p *peer, number int) {
	s.announce(number)
	s.seats[number].peer = p
	s.greet(p, number)
}

func (s *session) greet(p *peer, number int) {
	if p.knowsEveryGame() {
		p.send(wire.Game.With().And(string(s.game.ID)))
		p.send(s.setupMessage())
	}
	p.send(wire.Accept.With(number))
	if number != wire.NoSeat && p.kind != local && p.kind != old {
		p.send(wire.Token.With().And(s.seats[number].token(s.roundName)))
	}
	for other, seat := range s.takenSeats() {
		if p.send(s.playerMessage(other)); !seat.present {
			p.send(wire.Left.With(other))
		}
	}
}

// disconnect takes a seat's connection or bot away, if it has one.
func (s *session) disconnect(number int) {
	seat := s.seats[number]
	if seat.peer != nil {
		seat.peer.hangUp()
	}
	wasPresent := seat.present
	seat.peer, seat.present = nil, false
	if s.phase == playing && (wasPresent || !seat.canReturn()) {
		s.round.Drop(number, !seat.canReturn())
	}
}

// drop deals with a connection that has ended, or is at fault, unless it was replaced.
func (s *session) drop(p *peer, fault error) {
	if fault != nil {
		p.note(fault)
	}
	if number := s.seatOf(p); number != wire.NoSeat {
		s.report(Left, number, fault)
		s.vacate(number)
	} else if i := slices.Index(s.watchers, p); i >= 0 {
		s.watchers = slices.Delete(s.watchers, i, i+1)
		s.observe(Event{Kind: Left, Player: Player{Seat: wire.NoSeat, Name: p.watcherName}, Cause: fault})
		p.hangUp()
	}
}

func (s *session) remove(number int) {
	seat := s.seats[number]
	if seat.tokens = nil; seat.peer != nil {
		seat.peer.send(wire.Reject.With().And(wire.ReasonRemoved))
	}
	s.report(Removed, number, nil)
	s.vacate(number)
}

// vacate frees a seat, unless a round needs it or its player may come back to a result.
func (s *session) vacate(number int) {
	seat := s.seats[number]
	s.disconnect(number)
	s.broadcast(wire.Left.With(number))
	switch {
	case !seat.inRound || s.phase == finished && !seat.canReturn():
		s.seats[number] = nil
		s.broadcastSetup()
	case seat.kind == old && seat.idle && !s.worthPlaying():
		// An old client is not told of a rematch, so as far as its player knows
		// it has left after the result.
		s.abandon()
	}
}

// worthPlaying reports whether a round still has a person and a rival.
func (s *session) worthPlaying() bool {
	players, person := 0, false
	for _, seat := range s.takenSeats() {
		if seat.present || seat.canReturn() {
			players, person = players+1, person || !seat.isBot()
		}
	}
	return person && players >= match.MinSeats
}
