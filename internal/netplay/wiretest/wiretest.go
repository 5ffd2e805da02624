// Package wiretest scripts one end of a connection, for tests that run on
// synctest's simulated clock.
package wiretest

import (
	"bufio"
	"io"
	"net"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"
)

// Closed is what a Peer hears when the other end hangs up.
const Closed = "(closed)"

// Peer is a scripted end of a connection.
type Peer struct {
	net.Conn
	t *testing.T

	mu    sync.Mutex
	heard []string
	mute  bool
}

// New listens to the connection until the test ends. The Peer answers PING by
// itself, until Mute.
func New(t *testing.T, conn net.Conn) *Peer {
	p := &Peer{Conn: conn, t: t}
	t.Cleanup(func() { conn.Close() })
	go func() {
		for lines := bufio.NewScanner(conn); lines.Scan(); {
			p.hear(lines.Text())
		}
		p.hear(Closed)
	}()
	return p
}

func (p *Peer) hear(line string) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if line == "PING" && !p.mute {
		go io.WriteString(p.Conn, "PONG\n") //nolint:errcheck // a closed connection is heard as such
	} else {
		p.heard = append(p.heard, line)
	}
}

// Mute makes the Peer hear PING like any other line, and not answer it.
func (p *Peer) Mute() {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.mute = true
}

// Say sends lines, and waits for all that they set off.
func (p *Peer) Say(lines ...string) {
	p.Send(strings.Join(lines, "\n") + "\n")
}

// Send is like Say, but adds no line end.
func (p *Peer) Send(text string) {
	_, _ = io.WriteString(p.Conn, text) // a closed connection is heard as such
	synctest.Wait()
}

// Heard returns the lines that have come since it was last called.
func (p *Peer) Heard() []string {
	synctest.Wait()
	p.mu.Lock()
	defer p.mu.Unlock()
	heard := p.heard
	p.heard = nil
	return heard
}

// Hears fails the test unless exactly these lines have come.
func (p *Peer) Hears(want ...string) {
	p.t.Helper()
	if got := p.Heard(); !slices.Equal(got, want) {
		p.t.Fatalf("heard %q, want %q", got, want)
	}
}

// HearsAfter fails the test unless the lines come after exactly the delay.
func (p *Peer) HearsAfter(delay time.Duration, want ...string) {
	p.t.Helper()
	time.Sleep(delay - time.Millisecond)
	p.Hears()
	time.Sleep(time.Millisecond)
	p.Hears(want...)
}
