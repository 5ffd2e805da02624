// Package server hosts one session of Deny and Conquer.
//
// One goroutine owns the session: its seats, its phase and its match. Each
// connection has a reader, which hands messages to that owner, and a writer
// behind a bounded queue, so the owner never waits for the network.
package server

import (
	"context"
	"errors"
	"fmt"
	"sync"
	"time"

	"gridcade/games/conquer"
	"gridcade/games/conquer/internal/gameclock"
	"gridcade/games/conquer/protocol"
)

const pingInterval = 2 * time.Second

// The reasons why a host's request is refused.
var (
	ErrClosed     = errors.New("the session has ended")
	ErrNotInLobby = errors.New("a game is under way")
	ErrTooFew     = errors.New("a game needs at least two players")
)

// Options are what a host may change in the lobby.
type Options struct {
	conquer.Settings
	// OldClients admits the first-generation client, which knows no session ID.
	OldClients bool
}

// Validate names the first option that is out of range.
func (o Options) Validate() error {
	if o.OldClients && o.Size != OldClientSize {
		return fmt.Errorf("old clients need a board of size %d, not %d", OldClientSize, o.Size)
	}
	return o.Settings.Validate()
}

// Server is a running session. Its methods may be called from any goroutine.
type Server struct {
	id      protocol.SessionID
	clock   *gameclock.Clock
	jobs    chan func()
	waiting waitingList

	// Only the owner goroutine touches these two.
	session   *session
	networked bool // Listen has been called

	closing context.Context
	cancel  context.CancelFunc
	running sync.WaitGroup
}

// New opens a session in its lobby, with no socket yet. With autoStart zero
// there are four seats, and the host calls Start and Lobby. Otherwise there are
// autoStart seats, and games follow one another whenever all are filled.
func New(options Options, autoStart int) (*Server, error) {
	if err := options.Validate(); err != nil {
		return nil, err
	}
	if autoStart != 0 && (autoStart < conquer.MinPlayers || autoStart > conquer.MaxPlayers) {
		return nil, fmt.Errorf("a game has %d to %d players, not %d", conquer.MinPlayers, conquer.MaxPlayers, autoStart)
	}
	s := &Server{id: protocol.NewSessionID(), clock: gameclock.New(), jobs: make(chan func()), session: newSession(options, autoStart)}
	s.closing, s.cancel = context.WithCancel(context.Background())
	s.running.Go(s.ownSession)
	return s, nil
}

// ID returns the session ID that players must give.
func (s *Server) ID() protocol.SessionID { return s.id }

// Configure changes the options, in the lobby.
func (s *Server) Configure(options Options) error {
	if err := options.Validate(); err != nil {
		return err
	}
	return s.request(func() error { return s.session.configure(options) })
}

// Start begins the countdown to a game.
func (s *Server) Start() error {
	return s.request(s.session.startCountdown)
}

// Lobby takes everyone from a result back to the lobby.
func (s *Server) Lobby() error {
	return s.request(s.session.backToLobby)
}

// Unseat ends a player's connection, as if the player had dropped.
func (s *Server) Unseat(player conquer.Player) {
	s.submitAndWait(func() {
		for number, seat := range s.session.takenSeats() {
			if number == player && seat.peer != nil {
				s.session.drop(seat.peer)
			}
		}
	})
}

// FreeSeats returns how many more players could join now.
func (s *Server) FreeSeats() int {
	free := 0
	s.submitAndWait(func() { free = s.session.freeSeats() })
	return free
}

// Close says goodbye to every player, and returns when all the server's
// goroutines have ended: at once, unless a peer is slow to hang up.
func (s *Server) Close() {
	s.cancel()
	s.running.Wait()
}

// ownSession is the owner goroutine: it runs the jobs and the timers, one at a time.
func (s *Server) ownSession() {
	pings := time.NewTicker(pingInterval)
	defer pings.Stop()
	timer := s.clock.NewTimer()
	defer timer.Stop()
	for {
		select {
		case job := <-s.jobs:
			s.session.advance(s.clock.Now())
			job()
		case <-timer.C:
			s.session.advance(s.clock.Now())
		case <-pings.C:
			s.session.advance(s.clock.Now())
			s.session.broadcast(protocol.Message{Verb: protocol.Ping})
		case <-s.closing.Done():
			s.session.sayGoodbye()
			return
		}
		if due, ok := s.session.nextDeadline(); ok {
			timer.Set(due)
		} else {
			timer.Stop()
		}
	}
}

// submit hands a job to the owner, and reports whether it took it.
func (s *Server) submit(job func()) bool {
	select {
	case s.jobs <- job:
		return true
	case <-s.closing.Done():
		return false
	}
}

// submitAndWait is like submit, but waits until the job is done.
func (s *Server) submitAndWait(job func()) bool {
	done := make(chan struct{})
	taken := s.submit(func() {
		job()
		close(done)
	})
	if taken {
		<-done
	}
	return taken
}

// request runs a job on the owner and returns its error, or ErrClosed.
func (s *Server) request(job func() error) error {
	err := ErrClosed
	s.submitAndWait(func() { err = job() })
	return err
}
