package host_test

import (
	"errors"
	"net"
	"slices"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"go.uber.org/goleak"

	"gridcade/games/conquer"
	"gridcade/games/conquer/bot"
	"gridcade/games/conquer/client"
	"gridcade/games/conquer/host"
	"gridcade/games/conquer/server"
)

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func open(t testing.TB) *host.Host {
	t.Helper()
	h, err := host.New(server.Options{Settings: conquer.DefaultSettings()}, 0)
	must(t, err)
	t.Cleanup(h.Close)
	return h
}

// screen keeps a client's latest State.
type screen struct {
	mu    sync.Mutex
	state client.State
}

func (s *screen) notify(state client.State, _ client.Event) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.state = state
}

func (s *screen) await(t *testing.T, what string, ready func(*client.State) bool) client.State {
	t.Helper()
	for deadline := time.Now().Add(time.Minute); ; time.Sleep(5 * time.Millisecond) {
		s.mu.Lock()
		state := s.state
		s.mu.Unlock()
		if ready(&state) {
			return state
		}
		if state.Phase == client.Ended || time.Now().After(deadline) {
			t.Fatalf("waited in vain for %s: %v, %+v", what, state.Err, state)
		}
	}
}

func hostQuit(state *client.State) bool { return errors.Is(state.Err, client.ErrHostQuit) }

func TestBotsComeAndGo(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		h := open(t)
		var own screen
		_, err := h.Join("Ann", own.notify)
		must(t, err)
		for range 3 {
			must(t, h.AddBot(bot.Easy))
		}
		if err := h.AddBot(bot.Easy); !errors.Is(err, client.ErrFull) {
			t.Errorf("a fifth player: %v", err)
		}
		h.RemoveBot(0)
		h.RemoveBot(2)
		must(t, h.AddBot(bot.Hard))
		h.RemoveBot(3)
		time.Sleep(time.Minute)
		state := own.await(t, "the lobby", func(s *client.State) bool { return s.Phase == client.Lobby })
		if state.Seats[2].Name != "Hard bot" || state.Seats[3].Taken || h.IsBot(0) || !h.IsBot(2) || h.FreeSeats() != 1 {
			t.Errorf("the seats are %+v", state.Seats)
		}
	})
}

func TestHostingOnLoopback(t *testing.T) {
	defer goleak.VerifyNone(t, goleak.IgnoreCurrent())
	h := open(t)
	address, err := h.Listen("127.0.0.1:0", "Ann")
	must(t, err)
	if got := h.Addresses(); !slices.Equal(got, []string{address.String()}) {
		t.Errorf("the addresses are %v, want %v", got, address)
	}
	dial := client.TCP(address.String())
	idler, err := dial(t.Context())
	must(t, err)
	defer idler.Close()

	var guest, stranger, late screen
	client.Join(client.Config{Session: h.ID(), Name: "Bob", Dial: dial, Notify: guest.notify})
	guest.await(t, "a seat", func(s *client.State) bool { return s.Seats[0].Name == "Bob" })
	client.Join(client.Config{Session: "UUUUUU", Dial: dial, Notify: stranger.notify})
	stranger.await(t, "a refusal", func(s *client.State) bool { return errors.Is(s.Err, client.ErrWrongID) })

	h.Close()
	guest.await(t, "BYE", hostQuit)
	listener, err := net.Listen("tcp", address.String())
	must(t, err)
	listener.Close()
	client.Join(client.Config{Session: h.ID(), Dial: dial, Notify: late.notify})
	late.await(t, "a failure", func(s *client.State) bool { return errors.Is(s.Err, client.ErrUnreachable) })
}
