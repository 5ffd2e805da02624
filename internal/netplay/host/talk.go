package host

import (
	"encoding/json"
	"errors"
	"fmt"
	"iter"
	"slices"

	"gridcade/internal/netplay/wire"
)

// peerKind says where a peer is, and how much of the protocol it knows.
type peerKind uint8

const (
	local    peerKind = iota // the host's own window
	remote                   // came with PLAY or WATCH
	joinOnly                 // came with JOIN, and takes no long lines
	old                      // the first-generation client
)

// connection is the way to a peer. Only the owner uses it, and it never waits.
type connection interface {
	send(wire.Message)
	// stream sends any number of messages.
	stream(iter.Seq[wire.Message])
	hangUp()
}

// peer is a player or a watcher, for as long as one connection lasts.
type peer struct {
	connection
	kind        peerKind
	watcherName string
}

func (p *peer) knowsEveryGame() bool { return p.kind == local || p.kind == remote }

func (p *peer) sendAndHangUp(last wire.Message) {
	p.send(last)
	p.hangUp()
}

// note tells the author of a client what it has done wrong.
func (p *peer) note(fault error) {
	if p.knowsEveryGame() {
		p.send(wire.Note.With().And(fmt.Sprintf("%.200s", fault)))
	}
}

// peers yields every player's connection, and then every watcher's.
func (s *session) peers() iter.Seq[*peer] {
	return func(yield func(*peer) bool) {
		for _, seat := range s.takenSeats() {
			if seat.peer != nil && !yield(seat.peer) {
				return
			}
		}
		slices.Values(s.watchers)(yield)
	}
}

func (s *session) remoteWatchers() (count int) {
	for _, p := range s.watchers {
		if p.kind != local {
			count++
		}
	}
	return count
}

// networked reports whether anyone is there from elsewhere, or has a seat to come back to.
func (s *session) networked() bool {
	return s.remoteWatchers() > 0 || slices.ContainsFunc(s.seats, func(seat *seat) bool { return seat != nil && seat.kind != local })
}

func (s *session) broadcast(m wire.Message) {
	for p := range s.peers() {
		p.send(m)
	}
}

func (s *session) ping() {
	for p := range s.peers() {
		if p.kind != local {
			p.send(wire.Ping.With())
		}
	}
}

// announce tells everyone who now has a seat.
func (s *session) announce(number int) {
	s.broadcastSetup()
	s.broadcast(s.playerMessage(number))
}

func (s *session) playerMessage(number int) wire.Message {
	return wire.Player.With(number).And(s.seats[number].name)
}

func (s *session) broadcastSetup() {
	setup := s.setupMessage()
	for p := range s.peers() {
		if p.knowsEveryGame() {
			p.send(setup)
		}
	}
}

func (s *session) setupMessage() wire.Message {
	setup := wire.LobbySetup{
		Options: s.options, Places: len(s.seats), Seats: []wire.SeatSetup{},
		Automatic: s.config.Automatic, Round: s.roundName.String(),
	}
	for number, seat := range s.takenSeats() {
		setup.Seats = append(setup.Seats, wire.SeatSetup{Seat: number, Name: seat.name, Bot: seat.bot.Kind, Options: seat.options, Wins: seat.wins})
	}
	return setup.Message()
}

// heeds reports whether a verb means anything from a peer that has been let in.
func (g Game) heeds(verb wire.Verb) bool {
	return verb == wire.Name || verb == wire.Options || slices.Contains(g.Moves, verb)
}

// hear takes a message from a peer that has been let in.
func (s *session) hear(p *peer, m wire.Message) {
	number := s.seatOf(p)
	if number == wire.NoSeat || !s.game.heeds(m.Verb) {
		return
	}
	switch m.Verb {
	case wire.Name:
		_ = s.rename(number, m.Fields().Name()) // it may have crossed with the countdown
	case wire.Options:
		if err := s.setSeatOptions(number, json.RawMessage(m.Rest)); err != nil && !errors.Is(err, ErrNotInLobby) {
			p.note(err)
		}
	default:
		if err := s.move(number, m); err != nil {
			s.drop(p, err)
		}
	}
}

func (s *session) move(number int, m wire.Message) error {
	seat := s.seats[number]
	if s.phase == playing {
		seat.idle = false
		return s.round.Hear(number, m)
	}
	if s.game.Refuse == nil {
		return nil
	}
	answers, err := s.game.Refuse(m)
	for _, answer := range answers {
		seat.peer.send(answer)
	}
	return err
}
