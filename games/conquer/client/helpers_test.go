package client

import (
	"context"
	"errors"
	"net"
	"slices"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"gridcade/games/conquer"
	"gridcade/internal/netplay/wiretest"
)

var boxA, boxB = conquer.Box{Row: 1, Col: 2}, conquer.Box{Row: 3, Col: 4}

// fixture is a client facing a scripted server, on a simulated clock.
type fixture struct {
	*Client
	t     *testing.T
	calls chan net.Conn // the server's ends of the client's connections

	mu     sync.Mutex
	down   bool
	state  State
	events []Event
}

func simulate(t *testing.T, test func(*fixture)) {
	t.Helper()
	synctest.Test(t, func(t *testing.T) {
		s := &fixture{t: t, calls: make(chan net.Conn, 1000)}
		s.Client = Join(Config{Session: "7KQ2MX", Name: " Ann\n", Dial: s.dial, Notify: s.notify})
		defer s.Close()
		test(s)
	})
}

func (s *fixture) dial(context.Context) (net.Conn, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.down {
		return nil, errors.New("no route")
	}
	near, far := net.Pipe()
	s.calls <- far
	return near, nil
}

func (s *fixture) setDown(down bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.down = down
}

func (s *fixture) notify(state State, event Event) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.state = state
	if event.Kind != Changed {
		s.events = append(s.events, event)
	}
}

// answer takes the client's next connection, which must begin with hello.
func (s *fixture) answer(hello string) *wiretest.Peer {
	s.t.Helper()
	server := wiretest.New(s.t, <-s.calls)
	server.Hears(hello)
	return server
}

// game seats the client as player 1 of a game that has just started.
func (s *fixture) game() *wiretest.Peer {
	s.t.Helper()
	server := s.answer("JOIN 7KQ2MX Ann")
	server.Say("ACCEPT 1", "TOKEN secret", "PLAYER 0 Bob", "PLAYER 1 Ann", "COUNT 1", "START 8 32 300")
	s.reported(Joined, Counted, Started)
	return server
}

func (s *fixture) sees() State {
	synctest.Wait()
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.state
}

// reported checks the kinds of the events since it was last called.
func (s *fixture) reported(want ...EventKind) []Event {
	s.t.Helper()
	synctest.Wait()
	s.mu.Lock()
	defer s.mu.Unlock()
	events := s.events
	s.events = nil
	if !slices.EqualFunc(events, want, func(e Event, kind EventKind) bool { return e.Kind == kind }) {
		s.t.Fatalf("reported %+v, want the kinds %v", events, want)
	}
	return events
}

func (s *fixture) shows(box conquer.Box, holder conquer.Player) {
	s.t.Helper()
	if state := s.sees(); state.Holder(box) != holder {
		s.t.Fatalf("%v is held by %d, want %d", box, state.Holder(box), holder)
	}
}

func (s *fixture) endsWith(want Error) {
	s.t.Helper()
	if state := s.sees(); state.Phase != Ended || !errors.Is(state.Err, want) {
		s.t.Fatalf("in phase %d with %v, want %q", state.Phase, state.Err, want)
	}
	<-s.Done()
}

func (s *fixture) endsAfter(delay time.Duration, want Error) {
	s.t.Helper()
	time.Sleep(delay - time.Millisecond)
	if state := s.sees(); state.Phase == Ended {
		s.t.Fatalf("ended too soon: %v", state.Err)
	}
	time.Sleep(time.Millisecond)
	s.endsWith(want)
}
