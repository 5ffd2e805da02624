package server

import (
	"time"

	"gridcade/games/conquer"
	"gridcade/games/conquer/protocol"
)

var eventVerbs = [...]protocol.Verb{
	conquer.Held:     protocol.Hold,
	conquer.Claimed:  protocol.Claim,
	conquer.Released: protocol.Release,
	conquer.Denied:   protocol.Deny,
	conquer.Won:      protocol.Win,
}

// applyMove applies a HOLD, RELEASE or CLAIM.
func (s *session) applyMove(p *peer, m protocol.Message) {
	player := s.playerOn(p)
	if player == conquer.Nobody {
		return
	}
	if s.phase != playing {
		if m.Verb != protocol.Release {
			p.send(protocol.Message{Verb: protocol.Deny, Box: m.Box})
		}
		return
	}
	switch m.Verb {
	case protocol.Hold:
		s.match.Hold(player, m.Box)
	case protocol.Claim:
		s.match.Claim(player, m.Box)
	default:
		s.match.Release(player, m.Box)
	}
	s.announce()
}

// announce tells the players what has happened in the match.
func (s *session) announce() {
	for _, event := range s.match.Events() {
		m := protocol.Message{Verb: eventVerbs[event.Kind], Box: event.Box, Player: event.Player}
		if event.Kind == conquer.Denied {
			s.seats[event.Player].peer.send(m)
			continue
		}
		s.broadcast(m)
		if event.Kind == conquer.Won {
			s.finish(event.Player)
		}
	}
}

// catchUp tells a player who has rejoined how the match stands.
func (s *session) catchUp(p *peer) {
	if s.phase == finished {
		p.send(protocol.Message{Verb: protocol.Win, Player: s.winner})
	}
	if s.phase != playing {
		return
	}
	p.send(s.startMessage())
	board := s.match.Board()
	for box, owner := range board.All() {
		if owner != conquer.Nobody {
			p.send(protocol.Message{Verb: protocol.Claim, Box: box, Player: owner})
		}
	}
	for box, holder := range s.match.Holds() {
		p.send(protocol.Message{Verb: protocol.Hold, Box: box, Player: holder})
	}
}

func (s *session) startMessage() protocol.Message {
	// Rounded up, since 0 would mean that there is no limit.
	seconds := int((s.match.TimeLeft() + time.Second - 1) / time.Second)
	return protocol.Message{Verb: protocol.Start, Size: s.options.Size, Target: s.match.Target(), Seconds: seconds}
}

func (s *session) broadcast(m protocol.Message) {
	for _, seat := range s.takenSeats() {
		if seat.peer != nil {
			seat.peer.send(m)
		}
	}
}

func (s *session) sayGoodbye() {
	for _, seat := range s.takenSeats() {
		if seat.peer != nil {
			seat.peer.sendAndHangUp(protocol.Message{Verb: protocol.Bye})
		}
	}
}
