package inputlog_test

import (
	"context"
	"errors"
	"fmt"
	"net"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"gridcade/games"
	"gridcade/internal/match/matchtest"
	"gridcade/internal/netplay/inputlog"
	"gridcade/internal/netplay/presence"
	"gridcade/internal/netplay/wiretest"
)

// guest is a window whose host is scripted line by line.
type guest struct {
	*presence.Presence
	host *wiretest.Peer
}

// visit runs the test at tick 0 of a round, in seat 0.
func visit(t *testing.T, test func(*testing.T, guest)) {
	synctest.Test(t, func(t *testing.T) {
		near, far := net.Pipe()
		g := guest{host: wiretest.New(t, far)}
		g.Presence = presence.Join(presence.Config{
			Session: "7KQ2MX", Games: []presence.Game{tug}, People: []presence.Person{{Name: "Ann"}},
			Dial: func(context.Context) (net.Conn, error) { return near, nil },
		})
		defer g.Close()
		g.host.Hears("PLAY 7KQ2MX Ann", "JOIN 7KQ2MX Ann")
		g.hear("GAME tug", "ACCEPT 0", "TOKEN t", "PLAYER 0 Ann", "PLAYER 1 Bob", "COUNT 1", header, "TICK 0")
		test(t, g)
	})
}

func (g guest) hear(lines ...string) presence.State {
	g.host.Say(lines...)
	return g.Advance(0)
}

func (g guest) follower() *inputlog.Follower { return inputlog.FollowerOf(g.Presence) }

func (g guest) tug() *matchtest.Tug {
	return g.follower().Timeline().State().Engine().(*matchtest.Tug)
}

// follow runs frames under a host whose clock goes from one tick to another.
func (g guest) follow(from, to int, each func(hostTick int)) {
	for tick := from + 1; tick <= to; tick++ {
		time.Sleep(frame)
		if tick%3 == 0 {
			g.host.Say(fmt.Sprint("TICK ", tick))
		}
		g.Advance(frame)
		each(tick)
	}
}

func TestOwnKeysActAtOnceAndARivalsActInThePast(t *testing.T) {
	visit(t, func(t *testing.T, g guest) {
		g.follow(0, 30, func(int) {})
		now := g.follower().Timeline().Clock()
		g.follower().Do(0, matchtest.Grip)
		if !g.tug().Gripped[0] {
			t.Error("the grip waits for the host")
		}
		g.host.Hears(fmt.Sprintf("DO %d +grip", now))
		g.hear("DID 20 1 +grip")
		if rope := g.tug().Rope[1]; rope != 50+now-20 {
			t.Errorf("a grip from tick 20 to %d has made the rope %d", now, rope)
		}
	})
}

func TestTheClockEasesAndJumpsOnlyWhenFarOut(t *testing.T) {
	visit(t, func(t *testing.T, g guest) {
		clock := 0
		smoothly := func(int) {
			now := g.follower().Timeline().Clock()
			if now < clock || now > clock+2 {
				t.Fatalf("the clock went from %d to %d", clock, now)
			}
			clock = now
		}
		g.follow(0, 60, smoothly)
		g.follow(69, 180, smoothly)
		if clock < 178 || clock > 182 {
			t.Errorf("the host is at 180, and the window at %d", clock)
		}
		g.hear("TICK 300")
		if now := g.follower().Timeline().Clock(); now != 300 {
			t.Errorf("after TICK 300 the window is at %d", now)
		}
	})
}

func TestOnlyTheHostDeclaresAResult(t *testing.T) {
	visit(t, func(t *testing.T, g guest) {
		g.hear("DID 0 1 quit")
		if _, declared := g.follower().Result(); declared || !g.follower().Timeline().State().Over() {
			t.Error("the round should be over here, and not declared")
		}
		if state := g.hear("WIN 0 0"); state.Phase != presence.Result || state.Winner != 0 {
			t.Errorf("after the WIN: %+v", state)
		}
	})
}

func TestAHostThatTalksNonsenseIsNamedAsTheCause(t *testing.T) {
	for _, lines := range []string{
		"DID 3 2 pull", "DID 3 1 dance", "DID x 1 pull", "DID 9 1 pull\nDID 8 1 pull", "TICK 90\nDID 3 1 pull",
		"TICK -1", "WIN 1 5", "MATCH {", `MATCH {"format":2,"game":"tug","seats":[]}`, `SETUP {"places":9}`,
		"PLAYER 0 " + strings.Repeat("x", 4096),
	} {
		visit(t, func(t *testing.T, g guest) {
			if err := g.hear(lines).Err; !errors.Is(err, presence.ErrNonsense) {
				t.Errorf("after %.40q the error is %v", lines, err)
			}
		})
	}
}

func FuzzGuest(f *testing.F) {
	f.Add("DID 3 1 pull\nTICK 30\nDID 20 0 quit\nWIN 1 20\nLOBBY\n" + header)
	f.Add("ACCEPT 3\nSETUP {\"places\":2,\"seats\":[{\"seat\":1}]}\nTICK 5184000\nGAME x\nLEFT 0")
	f.Fuzz(func(t *testing.T, input string) {
		visit(t, func(t *testing.T, g guest) {
			g.hear(input)
			time.Sleep(games.Duration(2))
			state, follower := g.Advance(frame), g.follower()
			if follower != nil {
				follower.Do(0, matchtest.Pull)
			}
			if known := new(presence.Error); state.Err != nil && !errors.As(state.Err, known) {
				t.Errorf("the player would be told %q", state.Err)
			}
		})
	})
}
