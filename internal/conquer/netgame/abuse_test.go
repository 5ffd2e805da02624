package netgame

import (
	"io"
	"net"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"gridcade/internal/netplay/wiretest"
)

func TestBadInputCostsOnlyItsOwnConnection(t *testing.T) {
	for name, input := range map[string]string{
		"nonsense":      "HOLD here there\n",
		"overlong line": strings.Repeat("x", 300),
		"flood":         strings.Repeat("PONG\n", 300),
		"blank flood":   strings.Repeat("\n", 300),
	} {
		t.Run(name, func(t *testing.T) {
			simulate(t, defaults, 0, func(s fixture) {
				ann, bob := s.game()
				bob.Send(input)
				bob.Hears(closed)
				ann.Say("HOLD 0 0")
				ann.Hears("LEFT 1", "HOLD 0 0 0")
			})
		})
	}
}

func TestTwoHundredMessagesASecondAreAllowed(t *testing.T) {
	simulate(t, defaults, 0, func(s fixture) {
		ann, _ := s.game()
		for range 5 {
			ann.Send(strings.Repeat("PONG\n", 199) + "RELEASE 0 0\n")
			time.Sleep(time.Second)
		}
		ann.Say(s.hello("Twice"), "WIN 0", "\xff\x00")
		ann.Hears()
	})
}

func TestAClientThatNeverReadsDelaysNobody(t *testing.T) {
	simulate(t, defaults, 0, func(s fixture) {
		ann, _ := s.join("Ann")
		deaf, err := s.Dial(s.t.Context())
		must(s.t, err)
		_, err = io.WriteString(deaf, s.hello("Deaf")+"\n")
		must(s.t, err)
		ann.Hears("PLAYER 1 Deaf")
		must(s.t, s.Start())
		time.Sleep(9 * time.Second)
		_, err = io.WriteString(deaf, "HOLD 1 1\n")
		must(s.t, err)
		ann.Heard()
		ann.Say("HOLD 0 0")
		ann.Hears("HOLD 0 0 0")
		ann.HearsAfter(time.Second, "RELEASE 1 1", "LEFT 1")
	})
}

func TestFiveSecondsToJoin(t *testing.T) {
	simulate(t, defaults, 0, func(s fixture) {
		s.connect().HearsAfter(5*time.Second, closed)
		chatty := s.connect()
		time.Sleep(4 * time.Second)
		chatty.Say("HELLO")
		chatty.HearsAfter(time.Second, closed)
		s.connect("HOLD 0 0").Hears(closed)

		slow := s.connect()
		time.Sleep(4900 * time.Millisecond)
		slow.Say(s.hello("Slow"))
		if heard := slow.Heard(); heard[0] != "ACCEPT 0" {
			s.t.Errorf("heard %q", heard)
		}
	})
}

func TestACrowdKeepsNobodyOut(t *testing.T) {
	simulate(t, defaults, 0, func(s fixture) {
		ann, _ := s.join("Ann")
		crowd := make([]*wiretest.Peer, 1100)
		for i := range crowd {
			crowd[i] = s.connect()
		}
		s.join("Bob")
		ann.Hears("PLAYER 1 Bob")
		crowd[0].Hears(closed)
		crowd[len(crowd)-1].Hears()
	})
}

// failingListener is a listener in a process that has no file descriptor to spare.
type failingListener struct{ net.Listener }

func (failingListener) Accept() (net.Conn, error) { return nil, syscall.EMFILE }
func (failingListener) Close() error              { return nil }

func TestIdlersGiveWayAtOnceWhenDescriptorsRunOut(t *testing.T) {
	simulate(t, defaults, 0, func(s fixture) {
		ann, _ := s.join("Ann")
		first, second := s.connect(), s.connect()
		s.Listen(failingListener{})
		first.Hears(closed)
		second.Hears(closed)
		ann.Hears()
	})
}

func FuzzServer(f *testing.F) {
	f.Add("HOLD 0 0\nCLAIM 0 0\nRELEASE 0 0\n")
	f.Add("hold 99 -4\r\nREJOIN x\nclaim 7 7\n\xff")
	f.Fuzz(func(t *testing.T, input string) {
		simulate(t, defaults, 0, func(s fixture) {
			ann, bob := s.game()
			ann.Say("HOLD 7 7")
			s.connect().Send(input)
			bob.Send(input)
			time.Sleep(3 * time.Second)
			bob.Send(input)
			ann.Say("CLAIM 7 7")
			if heard := ann.Heard(); !slices.Contains(heard, "CLAIM 7 7 0") || slices.Contains(heard, closed) {
				s.t.Errorf("the other player heard %q", heard)
			}
		})
	})
}
