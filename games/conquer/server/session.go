package server

import (
	"cmp"
	"time"

	"gridcade/games/conquer"
	"gridcade/games/conquer/protocol"
)

const (
	countFrom = 3
	// With no host to press buttons, a result stays up for resultTime and the
	// lobby for lobbyTime more: ten seconds between games.
	resultTime = 7 * time.Second
	lobbyTime  = 3 * time.Second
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
	options   Options
	automatic bool
	seats     []*seat // nil where free
	round     protocol.Round

	phase   phase
	match   *conquer.Match // nil in the lobby
	started time.Time
	winner  conquer.Player

	now time.Time
	// nextStep, unless nil, is the next thing to do by the clock, at stepTime.
	nextStep func()
	stepTime time.Time
}

func newSession(options Options, autoStart int) *session {
	return &session{
		options:   options,
		automatic: autoStart != 0,
		seats:     make([]*seat, cmp.Or(autoStart, conquer.MaxPlayers)),
		round:     protocol.FirstRound(),
	}
}

// advance does whatever has fallen due.
func (s *session) advance(now time.Time) {
	s.now = now
	if step := s.nextStep; step != nil && !now.Before(s.stepTime) {
		s.nextStep = nil
		step()
	}
	if s.phase == playing {
		s.match.Advance(now.Sub(s.started))
		s.announce()
	}
}

// nextDeadline returns when advance next has something to do, if ever. No step
// is waiting while a match is being played.
func (s *session) nextDeadline() (time.Time, bool) {
	if s.phase == playing {
		due, ok := s.match.NextDeadline()
		return s.started.Add(due), ok
	}
	return s.stepTime, s.nextStep != nil
}

func (s *session) schedule(delay time.Duration, step func()) {
	s.nextStep, s.stepTime = step, s.now.Add(delay)
}

func (s *session) configure(options Options) error {
	if s.phase != inLobby {
		return ErrNotInLobby
	}
	s.options = options
	if !options.OldClients {
		s.dropOldClients()
	}
	return nil
}

func (s *session) startCountdown() error {
	if s.phase != inLobby {
		return ErrNotInLobby
	}
	var players []conquer.Player
	for player := range s.takenSeats() {
		players = append(players, player)
	}
	if len(players) < conquer.MinPlayers {
		return ErrTooFew
	}
	for _, seat := range s.takenSeats() {
		seat.inMatch = true
	}
	s.phase, s.match = inCountdown, conquer.NewMatch(s.options.Settings, players)
	s.announceCount(countFrom)
	return nil
}

func (s *session) announceCount(seconds int) {
	if seconds == 0 {
		s.phase, s.started = playing, s.now
		s.broadcast(s.startMessage())
		return
	}
	s.broadcast(protocol.Message{Verb: protocol.Count, Seconds: seconds})
	s.schedule(time.Second, func() { s.announceCount(seconds - 1) })
}

func (s *session) finish(winner conquer.Player) {
	s.phase, s.winner = finished, winner
	if s.automatic {
		s.schedule(resultTime, func() {
			s.openLobby()
			s.schedule(lobbyTime, s.startIfFull)
		})
	}
}

func (s *session) backToLobby() error {
	switch s.phase {
	case inCountdown, playing:
		return ErrNotInLobby
	case finished:
		s.openLobby()
	case inLobby:
	}
	return nil
}

func (s *session) openLobby() {
	s.phase, s.match, s.round = inLobby, nil, s.round.Next()
	for player, seat := range s.takenSeats() {
		seat.inMatch = false
		if seat.peer == nil {
			s.seats[player] = nil
		}
	}
	s.broadcast(protocol.Message{Verb: protocol.Lobby})
}

// startIfFull starts an automatic session's game, except in the break after one.
func (s *session) startIfFull() {
	if s.automatic && s.phase == inLobby && s.nextStep == nil && s.freeSeats() == 0 {
		_ = s.startCountdown() // a full lobby can always start
	}
}
