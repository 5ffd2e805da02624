package host

import (
	"context"
	"encoding/json"
	"math/rand/v2"
	"time"

	"gridcade/games"
	"gridcade/internal/match"
	"gridcade/internal/netplay/wire"
)

const (
	countFrom = 3
	// With no host to press buttons, a result stays up for resultTime and the
	// lobby for lobbyTime more: ten seconds between games.
	resultTime = 7 * time.Second
	lobbyTime  = 3 * time.Second
	// seedLimit keeps a random seed exact in any language's JSON.
	seedLimit = 1 << 53
)

type phase uint8

const (
	inLobby phase = iota
	inCountdown
	playing
	finished
)

// session is all that the owner goroutine owns. It learns the time from advance.
type session struct {
	host   *Host
	game   Game
	config Config
	events chan *Event // pointers, since the buffer is long and mostly empty

	options    json.RawMessage
	oldClients bool
	seats      []*seat // nil where free
	watchers   []*peer

	phase     phase
	roundName wire.Round
	round     Round // nil until the countdown ends
	endRound  context.CancelFunc
	started   time.Time
	played    games.Seed // rounds begun

	now time.Time
	// nextStep, unless nil, is the next thing to do by the clock, at stepTime.
	nextStep func()
	stepTime time.Time
}

func newSession(h *Host, config Config) *session {
	return &session{
		host: h, game: h.game, config: config, events: make(chan *Event, 2*maxEvents),
		options: config.Options, oldClients: config.OldClients, seats: make([]*seat, config.Places),
		roundName: wire.FirstRound(), endRound: func() {},
	}
}

// advance does whatever has fallen due, each thing at its own time.
func (s *session) advance(now time.Time) {
	for due, ok := s.nextDeadline(); ok && due.Before(now); due, ok = s.nextDeadline() {
		s.moveTo(due)
	}
	s.moveTo(now)
}

func (s *session) moveTo(now time.Time) {
	if now.After(s.now) {
		s.now = now
	}
	if step := s.nextStep; step != nil && !s.now.Before(s.stepTime) {
		s.nextStep = nil
		step()
	}
	if s.phase == playing {
		s.round.Advance(s.now.Sub(s.started))
	}
}

// nextDeadline returns when advance next has something to do, if ever. No step
// is waiting while a round is being played.
func (s *session) nextDeadline() (time.Time, bool) {
	if s.phase == playing {
		due, ok := s.round.NextDeadline()
		return s.started.Add(due), ok
	}
	return s.stepTime, s.nextStep != nil
}

func (s *session) schedule(delay time.Duration, step func()) {
	s.nextStep, s.stepTime = step, s.now.Add(delay)
}

func (s *session) underWay() bool { return s.phase == inCountdown || s.phase == playing }

func (s *session) startCountdown() error {
	switch {
	case s.phase != inLobby:
		return ErrNotInLobby
	case len(s.players()) < match.MinSeats:
		return ErrTooFew
	case !s.game.FixedSeats:
		s.closeGaps()
	}
	for _, seat := range s.takenSeats() {
		seat.inRound = true
	}
	s.phase = inCountdown
	s.count(countFrom)
	return nil
}

func (s *session) count(seconds int) {
	if seconds == 0 {
		s.beginRound()
		return
	}
	s.broadcast(wire.Count.With(seconds))
	s.schedule(time.Second, func() { s.count(seconds - 1) })
}

// beginRound reads the seats only now: the last to join an automatic session sends
// its options during the countdown.
func (s *session) beginRound() {
	table := &Table{Options: s.options, Seed: rand.N[games.Seed](seedLimit), Players: s.players(), host: s.host}
	if s.config.Seed != nil {
		table.Seed = *s.config.Seed + s.played
	}
	table.ended, s.endRound = context.WithCancel(s.host.closing)
	round, err := s.game.NewRound(table)
	if err != nil {
		s.observe(Event{Kind: Abandoned, Cause: err})
		s.takeBreak()
		return
	}
	s.phase, s.round, s.started = playing, round, s.now
	s.played++
	for m := range round.CatchUp() {
		s.broadcast(m)
	}
	for number, seat := range s.takenSeats() {
		if !seat.present {
			round.Drop(number, !seat.canReturn())
		}
	}
}

func (s *session) finish(win wire.Message, result Result) {
	s.endRound()
	s.phase = finished
	if result.Winner != wire.NoSeat {
		s.seats[result.Winner].wins++
	}
	for number, seat := range s.takenSeats() {
		if seat.idle = true; !seat.present && !seat.canReturn() {
			s.seats[number] = nil
		}
	}
	s.broadcastSetup()
	s.broadcast(win)
	s.observe(Event{Kind: Finished, Result: result})
	if s.config.Automatic {
		s.schedule(resultTime, s.takeBreak)
	}
}

func (s *session) takeBreak() {
	s.openLobby()
	s.schedule(lobbyTime, s.startIfFull)
}

func (s *session) leaveResult() error {
	if s.underWay() {
		return ErrNotInLobby
	}
	s.abandon()
	return nil
}

func (s *session) abandon() {
	if s.underWay() {
		s.observe(Event{Kind: Abandoned})
	}
	if s.phase != inLobby {
		s.takeBreak()
	}
}

func (s *session) openLobby() {
	s.endRound()
	s.phase, s.round, s.roundName = inLobby, nil, s.roundName.Next()
	for number, seat := range s.takenSeats() {
		if seat.inRound = false; !seat.present {
			s.seats[number] = nil
		}
	}
	s.broadcast(wire.Lobby.With())
	s.broadcastSetup()
}

// startIfFull starts an automatic session's round, except in the break after one.
func (s *session) startIfFull() {
	if s.config.Automatic && s.phase == inLobby && s.nextStep == nil && len(s.players()) == len(s.seats) {
		_ = s.startCountdown() // a full lobby can always start
	}
}

func (s *session) close() {
	for p := range s.peers() {
		p.sendAndHangUp(wire.Bye.With())
	}
	close(s.events)
}
