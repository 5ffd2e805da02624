package server

import (
	"iter"
	"slices"

	"gridcade/games/conquer"
	"gridcade/games/conquer/protocol"
)

// seat is a player's place. It outlives its connection only during a match.
type seat struct {
	name    string
	peer    *peer // nil while the player has dropped
	inMatch bool
	// tokens holds one for each round in which the player joined or rejoined.
	// All stay valid, since the newest may never have reached the player.
	tokens []string
}

// admit answers a JOIN or REJOIN, or returns the reason to reject it.
func (s *session) admit(p *peer, hello protocol.Message) (reason string) {
	if hello.Verb == protocol.Rejoin {
		return s.rejoin(p, hello.Word)
	}
	if s.underWay() {
		return protocol.ReasonStarted
	}
	player := conquer.Player(slices.Index(s.seats, nil))
	if player == conquer.Nobody {
		return protocol.ReasonFull
	}
	s.seats[player] = &seat{name: s.uniqueName(hello.Name, player)}
	s.connect(p, player)
	s.startIfFull()
	return ""
}

func (s *session) rejoin(p *peer, token string) (reason string) {
	for player, seat := range s.takenSeats() {
		if !slices.Contains(seat.tokens, token) {
			continue
		}
		s.disconnect(player)
		s.connect(p, player)
		if seat.inMatch {
			s.match.Return(player)
			s.catchUp(p)
		}
		return ""
	}
	return protocol.ReasonToken
}

// connect gives a seat its connection, and tells everyone who is seated.
func (s *session) connect(p *peer, player conquer.Player) {
	joined := s.seats[player]
	s.broadcast(protocol.Message{Verb: protocol.Player, Player: player, Name: joined.name})
	joined.peer = p
	p.send(protocol.Message{Verb: protocol.Accept, Player: player})
	p.send(protocol.Message{Verb: protocol.Token, Word: joined.token(s.round)})
	for other, seat := range s.takenSeats() {
		p.send(protocol.Message{Verb: protocol.Player, Player: other, Name: seat.name})
		if seat.peer == nil {
			p.send(protocol.Message{Verb: protocol.Left, Player: other})
		}
	}
}

// disconnect ends a seat's connection, if it has one, and with it the hold.
func (s *session) disconnect(player conquer.Player) {
	seat := s.seats[player]
	if seat.peer == nil {
		return
	}
	seat.peer.hangUp()
	seat.peer = nil
	if seat.inMatch {
		s.match.Drop(player)
		s.announce()
	}
}

// drop deals with a connection that has ended, unless it was replaced.
func (s *session) drop(p *peer) {
	player := s.playerOn(p)
	if player == conquer.Nobody {
		return
	}
	s.disconnect(player)
	if !s.seats[player].inMatch {
		s.seats[player] = nil
	}
	s.broadcast(protocol.Message{Verb: protocol.Left, Player: player})
}

func (s *seat) token(round protocol.Round) string {
	for _, token := range s.tokens {
		if made, _ := protocol.RoundOf(token); made == round {
			return token
		}
	}
	token := round.NewToken()
	s.tokens = append(s.tokens, token)
	return token
}

// takenSeats yields the seats that are not free.
func (s *session) takenSeats() iter.Seq2[conquer.Player, *seat] {
	return func(yield func(conquer.Player, *seat) bool) {
		for player, seat := range s.seats {
			if seat != nil && !yield(conquer.Player(player), seat) {
				return
			}
		}
	}
}

func (s *session) playerOn(p *peer) conquer.Player {
	for player, seat := range s.takenSeats() {
		if seat.peer == p {
			return player
		}
	}
	return conquer.Nobody
}

func (s *session) underWay() bool {
	return s.phase == inCountdown || s.phase == playing
}

func (s *session) freeSeats() int {
	if s.underWay() {
		return 0
	}
	free := len(s.seats)
	for range s.takenSeats() {
		free--
	}
	return free
}
