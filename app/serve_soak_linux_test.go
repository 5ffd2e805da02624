package app

import (
	"flag"
	"fmt"
	"io"
	"net"
	"os"
	"runtime"
	"strings"
	"sync"
	"syscall"
	"testing"
	"testing/synctest"
	"time"

	"github.com/spf13/cobra"

	"gridcade/app/internal/vitals"
	"gridcade/internal/netplay/host"
	"gridcade/internal/netplay/outbox"
)

var soakRounds = flag.Int("rounds", 8, "how many rounds of each game serve hosts while it is weighed")

// Rounds are thirteen seconds apart, so this runs serve's session on a driven clock.
func TestServeLevelsOffOverRounds(t *testing.T) {
	for _, game := range []string{"conquer", "tetris", "snake", "overflow"} {
		t.Run(game, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				s := openDrivenServer(t, game)
				expectLevel(t, s.playRound, synctest.Wait)
			})
		})
	}
}

// A driven clock cannot wait for a socket, so here the whole command has real ones, and no round.
func TestServeLevelsOffOverSockets(t *testing.T) {
	s := startServer(t, "--game tetris --players 4")
	stays := s.connect("PLAY", "Ann")
	stays.await("ACCEPT ")
	alone := runtime.NumGoroutine()
	expectLevel(t, func() {
		conn, err := net.Dial("tcp", s.address)
		if err != nil {
			t.Fatal(err)
		}
		defer conn.Close()
		guest := greet(t, conn, "PLAY", s.id, "Bob")
		guest.await("ACCEPT ")
		_ = conn.(*net.TCPConn).CloseWrite() // if that fails, the wait for LEFT does
		_, _ = io.Copy(io.Discard, conn)     // until the server has hung up too
		stays.await("LEFT ")
	}, func() {
		time.Sleep(outbox.Linger) // for which a timer holds each connection
		for end := time.Now().Add(10 * time.Second); runtime.NumGoroutine() > alone && time.Now().Before(end); {
			time.Sleep(time.Millisecond) // the last guest's goroutines are on their way out
		}
	})
	s.stop(syscall.SIGTERM, stays)
}

// expectLevel compares the process after a quarter of the rounds with the process after all.
func expectLevel(t *testing.T, round, rest func()) {
	after := func(rounds int) vitals.Vitals {
		for range rounds {
			round()
		}
		rest()
		v, err := vitals.Take()
		if err != nil {
			t.Fatal(err)
		}
		return v
	}
	first := *soakRounds / 4
	early, late := after(first), after(*soakRounds-first)
	t.Logf("after %d: %+v; after %d: %+v", first, early, *soakRounds, late)
	if late.Exceeds(early) {
		t.Error("it has grown")
	}
}

// drivenServer has three seats, one of them a bot's.
type drivenServer struct {
	t        *testing.T
	host     *host.Host
	listener pipeListener
}

func openDrivenServer(t *testing.T, game string) drivenServer {
	f := serveFlags{roundFlags: roundFlags{game: game}, listen: "127.0.0.1:0", players: 3, bots: 1}
	f.conquer = conquerFlags{size: 4, goal: "share", limit: 10 * time.Second}
	matches, err := f.choose(catalog(t.TempDir()))
	if err != nil {
		t.Fatal(err)
	}
	config, err := f.config(&cobra.Command{}, matches)
	if err != nil {
		t.Fatal(err)
	}
	f.replays = t.TempDir()
	h, err := f.open(matches.Hosted, config, io.Discard)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { h.Close() })
	listener := pipeListener{conns: make(chan net.Conn), closing: new(sync.Once)}
	h.Listen(listener)
	return drivenServer{t, h, listener}
}

// playRound has two new players, of whom one gives up and one vanishes, a watcher
// who stays for the result, and a stranger with the wrong ID.
func (s drivenServer) playRound() {
	var clients sync.WaitGroup
	visit := func(verb, id string, stay func(*client)) {
		clients.Go(func() {
			conn := s.listener.dial()
			defer conn.Close()
			stay(greet(s.t, conn, verb, id, "Ann"))
		})
	}
	id := string(s.host.ID())
	visit("PLAY", "wrong", func(c *client) { c.await("REJECT") })
	visit("WATCH", id, func(c *client) {
		c.await("WIN ")
		c.await("LOBBY")
	})
	visit("PLAY", id, func(c *client) {
		c.await("COUNT 1")
		c.next("the round")
	})
	visit("PLAY", id, func(c *client) {
		c.await("COUNT 1")
		if strings.HasPrefix(c.next("the round"), "MATCH ") {
			fmt.Fprintln(c.conn, "DO 0 quit")
		}
		c.await("WIN ")
	})
	if clients.Wait(); s.t.Failed() {
		s.t.FailNow()
	}
}

// pipeListener accepts connections in memory. Like a socket, each holds a descriptor until it is closed.
type pipeListener struct {
	net.Listener
	conns   chan net.Conn
	closing *sync.Once
}

func (l pipeListener) dial() net.Conn {
	near, far := net.Pipe()
	l.conns <- far
	return near
}

func (l pipeListener) Accept() (net.Conn, error) {
	conn, open := <-l.conns
	if !open {
		return nil, net.ErrClosed
	}
	descriptor, err := syscall.Open(os.DevNull, syscall.O_RDONLY|syscall.O_CLOEXEC, 0) // an os.File would close itself
	return &heldConn{conn, sync.OnceValue(func() error { return syscall.Close(descriptor) })}, err
}

func (l pipeListener) Close() error {
	l.closing.Do(func() { close(l.conns) })
	return nil
}

type heldConn struct {
	net.Conn
	release func() error
}

func (c *heldConn) Close() error {
	c.Conn.Close()
	return c.release()
}
