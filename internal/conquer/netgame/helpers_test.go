package netgame

import (
	"fmt"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"gridcade/internal/netplay/host"
	"gridcade/internal/netplay/wiretest"
)

const closed = wiretest.Closed

var defaults = DefaultOptions()

// fixture is a host and its scripted clients, on a simulated clock.
type fixture struct {
	*host.Host
	t         *testing.T
	automatic bool
	round     **round // the latest, to be read while all is quiet
}

type guest struct {
	*wiretest.Peer
	token string
}

func simulate(t *testing.T, options Options, autoStart int, test func(fixture)) {
	t.Helper()
	synctest.Test(t, func(t *testing.T) {
		game, latest := Game().Game, new(*round)
		game.NewRound = func(table *host.Table) (host.Round, error) {
			r, err := newRound(table)
			*latest, _ = r.(*round)
			return r, err
		}
		s, err := host.New(game, host.Config{Options: options.JSON(), OldClients: options.OldClients, Places: autoStart, Automatic: autoStart != 0})
		must(t, err)
		defer s.Close()
		test(fixture{s, t, autoStart != 0, latest})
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
	if !s.automatic {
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
