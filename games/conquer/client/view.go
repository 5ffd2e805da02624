package client

import (
	"fmt"
	"time"

	"gridcade/games/conquer"
	"gridcade/games/conquer/internal/gameclock"
	"gridcade/games/conquer/protocol"
)

// view keeps the State up to date with what the server says.
type view struct {
	State
	clock  *gameclock.Clock
	send   func(protocol.Message)
	notify func(State, Event)

	token string
	round protocol.Round
	// catchingUp is set from a rejoin until the server has repeated what we
	// missed. Those messages change the State, but must set off no effects.
	catchingUp bool
	// sawStart says that this connection has been told the board.
	sawStart bool

	press      press
	unanswered []conquer.Box // our holds that await an answer, oldest first
}

// apply takes in one message from the server.
func (v *view) apply(m protocol.Message) error {
	switch m.Verb {
	case protocol.Ping:
		v.catchingUp = false
		v.send(protocol.Message{Verb: protocol.Pong})
	case protocol.Token:
		v.takeToken(m.Word)
	case protocol.Player:
		v.seatPlayer(m.Player, m.Name)
	case protocol.Left:
		v.unseatPlayer(m.Player)
	case protocol.Count:
		v.enterMatch(Countdown)
		v.Count, v.catchingUp = m.Seconds, false
		v.report(Event{Kind: Counted})
	case protocol.Start:
		v.start(m)
	case protocol.Hold, protocol.Claim, protocol.Release, protocol.Deny:
		return v.applyMove(m)
	case protocol.Win:
		v.finish(m.Player)
	case protocol.Lobby:
		v.round = v.round.Next()
		v.enterLobby()
		v.report(Event{})
	case protocol.Reject:
		return rejection(m.Word)
	case protocol.Bye:
		return ErrHostQuit
	default: // an unknown verb, or a second ACCEPT
	}
	return nil
}

// onConnect begins a connection. The server goes on to say who else is there.
func (v *view) onConnect(me conquer.Player, rejoined bool) {
	v.Me, v.Rejoining, v.catchingUp = me, false, rejoined
	if !rejoined {
		v.round = protocol.FirstRound()
		v.forgetSeats()
	}
	for player, seat := range v.Seats {
		if !seat.InMatch && conquer.Player(player) != me {
			v.Seats[player] = Seat{}
		}
	}
}

// takeToken keeps the token for a rejoin. A new round in it means that a LOBBY
// was sent while the connection was down.
func (v *view) takeToken(token string) {
	v.token = token
	if round, ok := protocol.RoundOf(token); ok && round != v.round {
		v.round = round
		v.forgetSeats()
	}
}

func (v *view) forgetSeats() {
	clear(v.Seats[:])
	v.enterLobby()
	v.Seats[v.Me] = Seat{Taken: true, Connected: true}
}

func (v *view) seatPlayer(player conquer.Player, name string) {
	seat := &v.Seats[player]
	event := Event{Player: player}
	if !seat.Connected && !v.catchingUp {
		event.Kind = Joined
	}
	seat.Name, seat.Taken, seat.Connected = name, true, true
	v.report(event)
}

func (v *view) unseatPlayer(player conquer.Player) {
	seat := &v.Seats[player]
	event := Event{Player: player}
	if !v.catchingUp {
		event.Kind = Left
	}
	seat.Taken, seat.Connected, seat.Holding = seat.InMatch, false, false
	v.report(event)
}

// addToMatch marks a player as playing, even one whom no PLAYER has named.
func (v *view) addToMatch(player conquer.Player) {
	seat := &v.Seats[player]
	seat.Taken, seat.InMatch = true, true
	if seat.Name == "" {
		seat.Name = fmt.Sprint("Player ", player)
	}
}

func (v *view) enterLobby() {
	v.State = State{Phase: Lobby, Me: v.Me, Seats: v.Seats, Winner: conquer.Nobody}
	v.dropHolds()
	for player, seat := range v.Seats {
		v.Seats[player] = Seat{Name: seat.Name, Taken: seat.Connected, Connected: seat.Connected}
	}
}

func (v *view) enterMatch(phase Phase) {
	if v.Phase == Result { // a server that skips the lobby
		v.round = v.round.Next()
		v.enterLobby()
	}
	v.Phase = phase
	v.dropHolds()
	for player, seat := range v.Seats {
		if seat.Taken {
			v.addToMatch(conquer.Player(player))
		}
	}
}

func (v *view) start(m protocol.Message) {
	event := Event{Kind: Started}
	if v.Phase == Playing {
		event.Kind = Changed
	}
	v.enterMatch(Playing)
	v.Board, v.Target, v.Deadline = conquer.NewBoard(m.Size), m.Target, time.Time{}
	if m.Seconds > 0 {
		v.Deadline = v.clock.Now().Add(time.Duration(m.Seconds) * time.Second)
	}
	v.sawStart = true
	v.report(event)
}

func (v *view) finish(winner conquer.Player) {
	if v.Phase == Result {
		return // told again, after a rejoin
	}
	v.enterMatch(Result)
	if winner != conquer.Nobody {
		v.addToMatch(winner)
	}
	v.Winner, v.MissedEnd, v.MatchKey = winner, !v.sawStart, v.round.String()
	v.report(Event{Kind: Finished, Player: winner})
}

// onDisconnect notes that the connection is down.
func (v *view) onDisconnect() {
	v.Rejoining, v.sawStart = true, false
	v.dropHolds()
	v.report(Event{})
}

func (v *view) end(err error) {
	v.Phase, v.Rejoining, v.Err = Ended, false, err
	v.dropHolds()
	v.report(Event{})
}

func (v *view) dropHolds() {
	v.press, v.unanswered = press{}, nil
	for player := range v.Seats {
		v.Seats[player].Holding = false
	}
}

func (v *view) report(event Event) {
	if event.Kind != Claimed {
		event.Robbed = conquer.Nobody
	}
	v.notify(v.State, event)
}
