package inputlog_test

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"gridcade/games"
	"gridcade/internal/netplay/host"
	"gridcade/internal/netplay/wiretest"
)

// server is a host of Tug, for clients that are scripted line by line.
type server struct {
	*host.Host
	t *testing.T
}

type client struct {
	*wiretest.Peer
	t     *testing.T
	token string
}

func serve(t *testing.T, test func(server)) {
	synctest.Test(t, func(t *testing.T) {
		h, err := host.New(tug.Game, host.Config{Seed: new(games.Seed(7)), Options: json.RawMessage(`{"rope": 50}`)})
		must(t, err)
		defer h.Close()
		test(server{h, t})
	})
}

func (s server) connect(first string) *client {
	conn, err := s.Dial(s.t.Context())
	must(s.t, err)
	c := &client{Peer: wiretest.New(s.t, conn), t: s.t}
	c.Say(strings.Replace(first, "SID", string(s.ID()), 1))
	return c
}

// round returns two players, at the tick.
func (s server) round(tick int) (ann, bob *client) {
	ann, bob = s.connect("PLAY SID Ann"), s.connect("PLAY SID Bob")
	must(s.t, s.Start())
	time.Sleep(3*time.Second + games.Duration(tick) + time.Millisecond)
	ann.news()
	bob.news()
	return ann, bob
}

// news returns what has come, without the clock and the lobby's SETUP.
func (c *client) news() []string {
	return slices.DeleteFunc(c.Heard(), func(line string) bool {
		if token, is := strings.CutPrefix(line, "TOKEN "); is {
			c.token = token
			return true
		}
		return strings.HasPrefix(line, "TICK ") || strings.HasPrefix(line, "SETUP ")
	})
}

func (c *client) expect(want ...string) {
	c.t.Helper()
	if got := c.news(); !slices.Equal(got, want) {
		c.t.Fatalf("heard %q, want %q", got, want)
	}
}

const header = `MATCH {"format":2,"game":"tug","seed":7,"options":{"rope":50,"ticks":3600},` +
	`"seats":[{"name":"Ann","options":{"strength":10}},{"name":"Bob","options":{"strength":10}}]}`

func TestAWholeRoundOnTheWire(t *testing.T) {
	serve(t, func(s server) {
		ann := s.connect("PLAY SID Ann")
		ann.Say("JOIN " + string(s.ID()) + " Ann") // for the sake of a released host
		ann.expect("GAME tug", "ACCEPT 0", "PLAYER 0 Ann")
		bob := s.connect("play SID Bob")
		bob.expect("GAME tug", "ACCEPT 1", "PLAYER 0 Ann", "PLAYER 1 Bob")
		ann.Say("DO 0 pull") // outside a round
		must(t, s.Start())
		time.Sleep(3 * time.Second)
		bob.expect("COUNT 3", "COUNT 2", "COUNT 1", header)
		time.Sleep(games.Duration(7))
		bob.Hears("TICK 3", "TICK 6")
		ann.Say("DO 5 dance", "DO 6 quit")
		bob.expect("DID 6 0 quit")
		time.Sleep(games.Duration(14))
		bob.expect() // the end could still change
		time.Sleep(games.Duration(2))
		bob.expect("WIN 1 6")
		must(t, s.Lobby())
		bob.expect("LOBBY")
	})
}

func TestAnInputCountsAtTheNearestOpenTick(t *testing.T) {
	serve(t, func(s server) {
		ann, bob := s.round(100)
		ann.Say("DO -4 pull", "DO 90 pull", "DO 88 pull", "DO 9999 pull", "DO 100 pull")
		bob.expect("DID 85 0 pull", "DID 90 0 pull", "DID 90 0 pull", "DID 115 0 pull", "DID 115 0 pull")
	})
}

func TestADropLetsGoOfKeysAndQuitsAfterFifteenSeconds(t *testing.T) {
	serve(t, func(s server) {
		ann, bob := s.round(60)
		ann.Say("DO 60 +grip")
		ann.Close()
		bob.expect("DID 60 0 +grip", "DID 60 0 -grip", "LEFT 0")
		time.Sleep(games.Duration(899))
		bob.expect()
		time.Sleep(time.Second)
		bob.expect("DID 960 0 quit", "WIN 1 960")
		s.connect("REJOIN "+ann.token).expect("GAME tug", "ACCEPT 0", "PLAYER 0 Ann", "PLAYER 1 Bob",
			header, "DID 60 0 +grip", "DID 60 0 -grip", "DID 960 0 quit", "WIN 1 960")
	})
}

func TestARejoinKeepsTheSeatInTheRound(t *testing.T) {
	serve(t, func(s server) {
		ann, bob := s.round(60)
		ann.Close()
		time.Sleep(14 * time.Second)
		ann = s.connect("REJOIN " + ann.token)
		if heard := ann.Heard(); heard[len(heard)-1] != "TICK 900" {
			t.Errorf("caught up with %q", heard)
		}
		time.Sleep(2 * time.Second)
		ann.Say("DO 1020 pull")
		bob.expect("LEFT 0", "PLAYER 0 Ann", "DID 1020 0 pull")
	})
}

func TestSixteenWatchersAreCaughtUpAndCannotAct(t *testing.T) {
	serve(t, func(s server) {
		ann, _ := s.round(60)
		ann.Say("DO 60 pull")
		for range 16 {
			watcher := s.connect("WATCH SID Cy")
			watcher.Say("DO 60 pull", "NAME Di")
			watcher.expect("GAME tug", "ACCEPT -1", "PLAYER 0 Ann", "PLAYER 1 Bob", header, "DID 60 0 pull")
			if watcher.token != "" {
				t.Fatal("a watcher got a token")
			}
		}
		s.connect("WATCH SID Ed").expect("REJECT full", wiretest.Closed)
		s.connect("PLAY SID Ed").expect("REJECT started", wiretest.Closed)
		ann.expect("DID 60 0 pull")
	})
}

func TestASeatSetsItsOwnNameAndOptions(t *testing.T) {
	serve(t, func(s server) {
		ann := s.connect("PLAY SID Ann")
		ann.news()
		ann.Say("NAME Ada L", `OPTIONS {"strength": 3}`, `OPTIONS {"strength": 0}`)
		heard := strings.Join(ann.Heard(), "\n")
		for _, want := range []string{"PLAYER 0 Ada L", `"name":"Ada L","bot":"","options":{"strength":3}`, "NOTE ", "strength is 0"} {
			if !strings.Contains(heard, want) {
				t.Errorf("no %q in %s", want, heard)
			}
		}
	})
}

func TestSeatsCloseUpBeforeTheCountdown(t *testing.T) {
	serve(t, func(s server) {
		ann, bob, cy := s.connect("PLAY SID Ann"), s.connect("PLAY SID Bob"), s.connect("PLAY SID Cy")
		bob.news()
		must(t, s.Remove(1))
		bob.expect("REJECT removed", wiretest.Closed)
		ann.news()
		cy.news()
		must(t, s.Start())
		ann.expect("PLAYER 1 Cy", "LEFT 2", "COUNT 3")
		cy.expect("ACCEPT 1", "PLAYER 1 Cy", "LEFT 2", "COUNT 3")
	})
}

func TestAClientOfAnotherGameIsTurnedAway(t *testing.T) {
	serve(t, func(s server) {
		ann := s.connect("JOIN SID Ann")
		time.Sleep(time.Second)
		ann.expect("REJECT sid", wiretest.Closed)
	})
}

func FuzzHost(f *testing.F) {
	f.Add("DO 3 pull\nDO 99999999999 +grip\nOPTIONS {\"strength\":[]}\n")
	f.Add("NAME \xff\nREJOIN x\nDO x\n")
	f.Fuzz(func(t *testing.T, input string) {
		serve(t, func(s server) {
			s.connect("WATCH SID Cy").Send(input)
			s.connect("").Send(input)
			ann, bob := s.round(0)
			ann.Say("DO 0 +grip")
			bob.Send(input)
			ann.Say("DO 0 -grip")
			if heard := ann.news(); !slices.Contains(heard, "DID 0 0 -grip") || slices.Contains(heard, wiretest.Closed) {
				s.t.Errorf("the other player heard %q", heard)
			}
		})
	})
}
