package netgame

import (
	"errors"
	"io"
	"net"
	"slices"
	"strings"
	"testing"
	"testing/iotest"
	"testing/synctest"
	"time"

	"gridcade/games/conquer"
	"gridcade/internal/netplay/host"
)

var withOldClients = Options{Size: OldClientSize, Goal: conquer.Share, Time: 300, OldClients: true}

// fakeOldClient behaves like the first-generation client: each read is one message.
type fakeOldClient struct {
	net.Conn
	t     *testing.T
	reads chan string
}

func (s fixture) fakeOldClient() fakeOldClient {
	conn, err := s.Dial(s.t.Context())
	must(s.t, err)
	v := fakeOldClient{conn, s.t, make(chan string, 100)}
	go func() {
		buffer := make([]byte, 1024)
		for n, err := conn.Read(buffer); err == nil; n, err = conn.Read(buffer) {
			v.reads <- string(buffer[:n])
		}
		v.reads <- closed
	}()
	return v
}

func (v fakeOldClient) says(text string) {
	_, err := io.WriteString(v, text)
	must(v.t, err)
	synctest.Wait()
}

func (v fakeOldClient) hears(want ...string) {
	v.t.Helper()
	synctest.Wait()
	var got []string
	for len(v.reads) > 0 {
		got = append(got, <-v.reads)
	}
	if !slices.Equal(got, want) {
		v.t.Fatalf("read %.30q, want %.30q", got, want)
	}
}

func padded(text string) string {
	return text + strings.Repeat("\t", 1024-len(text))
}

func TestOldClientPlays(t *testing.T) {
	simulate(t, withOldClients, 0, func(s fixture) {
		ann, _ := s.join("Ann")
		old := s.fakeOldClient()
		ann.HearsAfter(500*time.Millisecond, "PLAYER 1 Player 1")
		old.hears(padded("accept 1"))
		must(s.t, s.Start())
		time.Sleep(time.Minute) // in silence
		ann.Say("HOLD 0 0")
		old.says("hold 0 0hold 3 4release 3 4ho")
		old.says("ld 5 6")
		time.Sleep(3 * time.Second)
		old.says("claim 5 6")
		time.Sleep(5 * time.Minute)
		old.hears(padded("hold 0 0 0"), padded("hold 3 4 1"), padded("release 3 4 1"), padded("hold 5 6 1"),
			padded("claim 5 6 1"), padded("release 0 0 0"), padded("win 1"))
		must(s.t, s.Lobby())
		time.Sleep(time.Minute)
		old.hears()

		must(s.t, s.AdmitOldClients(false, true))
		old.hears(closed)
	})
}

func TestNoOptionEjectsAnOldClientUnasked(t *testing.T) {
	simulate(t, Options{Size: 6, Goal: conquer.Share}, 0, func(s fixture) {
		must(s.t, s.AdmitOldClients(true, false))
		old := s.fakeOldClient()
		time.Sleep(500 * time.Millisecond)
		old.hears(padded("accept 0"))
		must(s.t, s.SetOptions(Options{Size: OldClientSize, Goal: conquer.Majority}.JSON(), false))
		small := Options{Size: 6, Goal: conquer.Share}.JSON()
		for _, err := range []error{s.SetOptions(small, false), s.AdmitOldClients(false, false)} {
			if ejected, ok := errors.AsType[*host.EjectError](err); !ok || !slices.Equal(ejected.Names, []string{"Player 0"}) {
				s.t.Errorf("the change gave %v", err)
			}
		}
		old.hears()
		must(s.t, s.SetOptions(small, true))
		if old.hears(closed); s.AdmitsOldClients() {
			s.t.Error("old clients are admitted to a 6×6 board")
		}
	})
}

func TestOldClientsWhoLeaveAfterAResultKeepNobodyOut(t *testing.T) {
	for _, stay := range []time.Duration{time.Second, 11 * time.Second, 15 * time.Second} { // the result, the countdown, the rematch
		simulate(t, withOldClients, 2, func(s fixture) {
			first, second := s.fakeOldClient(), s.fakeOldClient()
			time.Sleep(303500*time.Millisecond + stay)
			first.Close()
			second.Close()
			synctest.Wait()
			s.join("Ann")
			s.join("Bob")
		})
	}
}

func TestOldClientIsTurnedAway(t *testing.T) {
	simulate(t, withOldClients, 0, func(s fixture) {
		s.game()
		old := s.fakeOldClient()
		time.Sleep(500 * time.Millisecond)
		old.hears("reject", closed)
	})
}

func TestOldClientsNeedTheirBoard(t *testing.T) {
	options := withOldClients
	options.Size = 6
	if options.Check() == nil {
		t.Error("old clients were admitted to a 6×6 board")
	}
}

func TestOldMovesSurviveAnySplit(t *testing.T) {
	old := newOldClient(iotest.OneByteReader(strings.NewReader("hold 3 4claim 3 4\nrelease 0 7" + strings.Repeat("x", 300))))
	var got []byte
	m, err := old.Read()
	for ; err == nil; m, err = old.Read() {
		got = m.Append(got)
	}
	if string(got) != "HOLD 3 4\nCLAIM 3 4\nRELEASE 0 7\n" || !strings.Contains(err.Error(), "too long") {
		t.Errorf("read %q, then %v", got, err)
	}
}

func FuzzOldClient(f *testing.F) {
	f.Add("hold 3 4release 3 4claim 99999999999 4")
	f.Fuzz(func(t *testing.T, input string) {
		old := newOldClient(strings.NewReader(input))
		for m, err := old.Read(); err == nil; m, err = old.Read() {
			if size := len(old.Append(nil, m)); size != oldClientRead {
				t.Fatalf("%+v is no move: it takes %d bytes", m, size)
			}
		}
	})
}
