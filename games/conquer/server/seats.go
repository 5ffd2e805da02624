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
	// tokens holds one token for each round in which the seat was entered. All
	// stay good, since the answer that carried the newest may have been lost.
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
	for player, seat := range s.taken() {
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

// connect gives a seat its connection, and makes the introductions.
func (s *session) connect(p *peer, player conquer.Player) {
	own := s.seats[player]
	s.broadcast(protocol.Message{Verb: protocol.Player, Player: player, Name: own.name})
	own.peer = p
	p.send(protocol.Message{Verb: protocol.Accept, Player: player})
	p.send(protocol.Message{Verb: protocol.Token, Word: own.token(s.round)})
	for other, seat := range s.taken() {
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

// taken yields the seats that are not free.
func (s *session) taken() iter.Seq2[conquer.Player, *seat] {
	return func(yield func(conquer.Player, *seat) bool) {
		for player, seat := range s.seats {
			if seat != nil && !yield(conquer.Player(player), seat) {
				return
			}
		}
	}
}

func (s *session) playerOn(p *peer) conquer.Player {
	for player, seat := range s.taken() {
		if seat.peer == p {
			return player
		}
	}
	return conquer.Nobody
}

func (s *session) underWay() bool {
	return s.phase == counting || s.phase == playing
}

func (s *session) freeSeats() int {
	if s.underWay() {
		return 0
	}
	free := len(s.seats)
	for range s.taken() {
		free--
	}
	return free
}
