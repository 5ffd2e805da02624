package presence

import (
	"math"

	"gridcade/games"
	"gridcade/games/replay"
	"gridcade/internal/match"
	"gridcade/internal/netplay/wire"
)

const lastSeat = match.MaxSeats - 1

// picture keeps a State up to date with what the host says on one player's connections.
type picture struct {
	State
	seat  int
	token string
	round wire.Round

	greeting []wire.Message // what has come before this connection's ACCEPT
	greeted  bool
	resumed  bool // this connection carries on from an earlier one
	// hasSetup says that the host tells which seats are taken. With an older one
	// that follows from PLAYER and LEFT.
	hasSetup bool
}

func newPicture(token string) picture {
	return picture{State: State{Winner: match.Tie, Places: match.MaxSeats}, seat: wire.NoSeat, token: token}
}

// open takes a connection's ACCEPT. The host goes on to say who else is there.
func (p *picture) open(accept wire.Message, watcher bool) error {
	fields := accept.Fields()
	if p.seat = wire.NoSeat; watcher {
		fields.Number(wire.NoSeat, wire.NoSeat)
	} else {
		p.seat = fields.Number(0, lastSeat)
	}
	if !p.resumed || p.Phase == Connecting {
		p.startAfresh(wire.FirstRound())
	}
	for number, seat := range p.Seats {
		if !seat.InRound && number != p.seat {
			p.Seats[number] = Seat{}
		}
	}
	p.Game, p.greeted, p.Reconnecting = wire.FirstGame, true, false
	for _, m := range p.greeting {
		if m.Verb == wire.Game {
			p.Game = games.ID(m.Fields().Name())
		} else if err := p.takeSetup(m); err != nil {
			return err
		}
	}
	p.greeting = nil
	return fields.End()
}

func (p *picture) apply(m wire.Message, game Game) error {
	fields := m.Fields()
	switch m.Verb {
	case wire.Setup:
		return p.takeSetup(m)
	case wire.Token:
		p.token = fields.Word()
		p.takeRound(wire.RoundOf(p.token))
	case wire.Accept:
		if seat := fields.Number(wire.NoSeat, lastSeat); p.Phase == Lobby && !game.FixedSeats && min(seat, p.seat) >= 0 {
			p.seat = seat
		}
	case wire.Player:
		p.seatPlayer(fields.Number(0, lastSeat), fields.Name())
	case wire.Left:
		seat := &p.Seats[fields.Number(0, lastSeat)]
		seat.Taken, seat.Connected = seat.InRound || seat.Taken && p.hasSetup, false
	case wire.Count:
		p.enterRound(Countdown)
		p.Count = fields.Number(0, math.MaxInt32)
	case wire.Lobby:
		p.enterLobby(p.round.Next())
	case game.Begins:
		// At a Result this is a repeat, unless it is from a host that skips the lobby.
		if p.Phase != Result || !p.hasSetup {
			p.enterRound(Playing)
		}
		return nil
	case wire.Win:
		if winner := fields.Number(match.Tie, lastSeat); p.Phase != Result {
			p.enterRound(Result)
			p.Winner = winner
		}
		fields.Text() // the game's own
	default:
		return nil
	}
	return fields.End()
}

func (p *picture) takeSetup(m wire.Message) error {
	setup, err := wire.ReadSetup(m)
	if err != nil {
		return err
	}
	p.takeRound(wire.ParseRound(setup.Round))
	p.Options, p.Places, p.Automatic, p.hasSetup = Options(setup.Options), setup.Places, setup.Automatic, true
	var listed [match.MaxSeats]bool
	for _, told := range setup.Seats {
		seat, name := &p.Seats[told.Seat], games.CleanName(told.Name)
		if !seat.Taken || seat.Name != name {
			p.seatPlayer(told.Seat, name)
		}
		seat.Bot, seat.Options, seat.Wins = replay.BotKind(games.CleanName(string(told.Bot))), Options(told.Options), told.Wins
		listed[told.Seat] = true
	}
	for number, seat := range p.Seats {
		if !listed[number] && seat.InRound {
			p.Seats[number].Connected = false
		} else if !listed[number] {
			p.Seats[number] = Seat{}
		}
	}
	return nil
}

func (p *picture) seatPlayer(number int, name string) {
	seat := &p.Seats[number]
	if p.Phase == Result && seat.Name != name {
		*seat = Seat{} // a newcomer, who had no part in it
	}
	seat.Name, seat.Taken, seat.Connected = name, true, true
}

// takeRound notices a LOBBY that was sent while the connection was down.
func (p *picture) takeRound(round wire.Round, known bool) {
	if known && round != p.round {
		p.startAfresh(round)
	}
}

func (p *picture) startAfresh(round wire.Round) {
	clear(p.Seats[:])
	p.enterLobby(round)
	if p.seat != wire.NoSeat {
		p.Seats[p.seat] = Seat{Taken: true, Connected: true}
	}
}

func (p *picture) enterLobby(round wire.Round) {
	p.round, p.Round = round, round.String()
	p.Phase, p.Count, p.Winner = Lobby, 0, match.Tie
	for number, seat := range p.Seats {
		if seat.InRound, seat.Failure = false, nil; !seat.Connected {
			seat = Seat{}
		}
		p.Seats[number] = seat
	}
}

func (p *picture) enterRound(phase Phase) {
	if p.Phase == Result {
		p.enterLobby(p.round.Next())
	}
	p.Phase = phase
	for number, seat := range p.Seats {
		p.Seats[number].InRound = seat.Taken
	}
}

func (p *picture) lose() { p.Reconnecting, p.greeted = true, false }

func (p *picture) end(why error) { p.Phase, p.Reconnecting, p.Err = Ended, false, why }
