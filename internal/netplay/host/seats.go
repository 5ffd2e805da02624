package host

import (
	"encoding/json"
	"iter"
	"slices"

	"gridcade/internal/match"
	"gridcade/internal/netplay/wire"
)

// seat is a player's place. It outlives its connection only from a countdown to
// the next lobby.
type seat struct {
	name    string
	bot     match.BotChoice
	options json.RawMessage
	wins    int

	kind    peerKind // of its first connection; local for a bot
	peer    *peer    // nil for a bot, and while the player has dropped
	present bool     // has its bot or its connection
	inRound bool
	idle    bool // has made no move since a result
	// tokens holds one for each round in which the player joined or rejoined.
	// All stay valid, since the newest may never have reached the player.
	tokens []string
}

func (s *seat) isBot() bool     { return s.bot.Kind != "" }
func (s *seat) canReturn() bool { return len(s.tokens) > 0 }

func (s *seat) token(round wire.Round) string {
	for _, token := range s.tokens {
		if made, _ := wire.RoundOf(token); made == round {
			return token
		}
	}
	token := round.NewToken()
	s.tokens = append(s.tokens, token)
	return token
}

// takenSeats yields the seats that are not free.
func (s *session) takenSeats() iter.Seq2[int, *seat] {
	return func(yield func(int, *seat) bool) {
		for number, seat := range s.seats {
			if seat != nil && !yield(number, seat) {
				return
			}
		}
	}
}

func (s *session) player(number int) Player {
	seat := s.seats[number]
	return Player{Seat: number, Name: seat.name, Bot: seat.bot, Options: seat.options}
}

func (s *session) players() (players []Player) {
	for number := range s.takenSeats() {
		players = append(players, s.player(number))
	}
	return players
}

func (s *session) seatOf(p *peer) int {
	return slices.IndexFunc(s.seats, func(seat *seat) bool { return seat != nil && seat.peer == p })
}

// openSeats lists the seats that a person could take, best first.
func (s *session) openSeats() []int {
	if s.underWay() {
		return nil
	}
	var free, ofBots []int
	for number, seat := range s.seats {
		if seat == nil {
			free = append(free, number)
		} else if seat.isBot() && !s.config.KeepBots && !s.config.Automatic {
			ofBots = append(ofBots, number)
		}
	}
	return append(free, ofBots...)
}

// fill puts a newcomer in a seat, in place of any bot.
func (s *session) fill(number int, name string, newcomer *seat) {
	s.seats[number] = nil
	newcomer.name, newcomer.present = s.uniqueName(name, number), true
	newcomer.options, _ = s.game.TidySeatOptions(nil) // a game's defaults are in range
	s.seats[number] = newcomer
	s.report(Joined, number, nil)
}

func (s *session) setBot(number int, choice match.BotChoice) error {
	if number == AnySeat {
		number = slices.Index(s.seats, nil)
	}
	switch {
	case s.underWay():
		return ErrNotInLobby
	case number < 0 || number >= len(s.seats):
		return ErrNoSeat
	case s.seats[number] != nil && !s.seats[number].isBot():
		return ErrSeatTaken
	}
	s.fill(number, string(match.BotName(choice.Kind)), &seat{bot: choice})
	s.announce(number)
	s.startIfFull()
	return nil
}

// closeGaps moves players down into the free seats.
func (s *session) closeGaps() {
	before := slices.Clone(s.seats)
	taken := slices.DeleteFunc(s.seats, func(seat *seat) bool { return seat == nil })
	if slices.Equal(before, s.seats) {
		return
	}
	s.broadcastSetup()
	for number, seat := range s.seats {
		switch {
		case seat == before[number]:
		case number >= len(taken):
			s.broadcast(wire.Left.With(number))
		default:
			if seat.peer != nil {
				seat.peer.send(wire.Accept.With(number))
			}
			s.broadcast(s.playerMessage(number))
		}
	}
}

func (s *session) rename(number int, name string) error {
	seat := s.seats[number]
	if seat.inRound {
		return ErrNotInLobby
	}
	seat.name = "" // so that it does not clash with itself
	seat.name = s.uniqueName(name, number)
	s.announce(number)
	return nil
}

func (s *session) setSeatOptions(number int, options json.RawMessage) error {
	if s.phase == playing {
		return ErrNotInLobby
	}
	options, err := s.game.TidySeatOptions(options)
	if err == nil {
		s.seats[number].options = options
		s.broadcastSetup()
	}
	return err
}

func (s *session) configure(options json.RawMessage, oldClients, eject bool) error {
	if s.phase != inLobby {
		return ErrNotInLobby
	}
	var names []string
	for number, seat := range s.takenSeats() {
		switch {
		case seat.kind != old || oldClients:
		case eject:
			s.remove(number)
		default:
			names = append(names, seat.name)
		}
	}
	if names != nil {
		return &EjectError{names}
	}
	s.options, s.oldClients = options, oldClients
	s.broadcastSetup()
	return nil
}
