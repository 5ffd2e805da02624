package server

import (
	"fmt"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"gridcade/games/conquer"
	"gridcade/games/conquer/internal/wiretest"
)

const closed = wiretest.Closed

var defaults = Options{Settings: conquer.DefaultSettings()}

// fixture is a server and its scripted clients, on a simulated clock.
type fixture struct {
	*Server
	t *testing.T
}

type guest struct {
	*wiretest.Peer
	token string
}

func simulate(t *testing.T, options Options, autoStart int, test func(fixture)) {
	t.Helper()
	synctest.Test(t, func(t *testing.T) {
		s, err := New(options, autoStart)
		must(t, err)
		defer s.Close()
		test(fixture{s, t})
	})
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func (s fixture) connect(lines ...string) *wiretest.Peer {
	conn, err := s.Dial(s.t.Context())
	must(s.t, err)
	p := wiretest.New(s.t, conn)
	if len(lines) > 0 {
		p.Say(lines...)
	}
	return p
}

func (s fixture) hello(name string) string {
	return fmt.Sprintf("JOIN %s %s", s.ID(), name)
}

// join seats a guest, and returns what it heard too, with the token left out.
func (s fixture) join(name string) (guest, string) {
	s.t.Helper()
	p := s.connect(s.hello(name))
	heard := p.Heard()
	if len(heard) < 2 || !strings.HasPrefix(heard[1], "TOKEN ") {
		s.t.Fatalf("%q was not seated: %q", name, heard)
	}
	token := strings.TrimPrefix(heard[1], "TOKEN ")
	heard[1] = "TOKEN"
	return guest{p, token}, strings.Join(heard, ", ")
}

// pair seats Ann and Bob, with nothing left to hear.
func (s fixture) pair() (ann, bob guest) {
	s.t.Helper()
	ann, _ = s.join("Ann")
	bob, _ = s.join("Bob")
	ann.Heard()
	return ann, bob
}

// game is like pair, and goes on to the instant of START.
func (s fixture) game() (ann, bob guest) {
	s.t.Helper()
	ann, bob = s.pair()
	if !s.session.automatic {
		must(s.t, s.Start())
	}
	time.Sleep(3 * time.Second)
	ann.Heard()
	bob.Heard()
	return ann, bob
}

func (g guest) take(box string) {
	g.Say("HOLD " + box)
	time.Sleep(3 * time.Second)
	g.Say("CLAIM " + box)
}
