package host

import (
	"fmt"
	"io"
	"iter"
	"net"
	"time"

	"golang.org/x/time/rate"

	"gridcade/internal/netplay/outbox"
	"gridcade/internal/netplay/wire"
)

const (
	// maxBurst leaves room for messages that were sent in time but arrive together.
	maxBurst  = wire.MaxRate * 5 / 4
	chunkSize = 8 << 10
)

var errFlood = fmt.Errorf("more than %d messages a second", wire.MaxRate)

// lines is the dialect of every client but an old one.
type lines struct{ *wire.Reader }

func (lines) Append(buffer []byte, m wire.Message) []byte { return m.Append(buffer) }

// socket is a connection from elsewhere. Its reader goroutine calls read and drain.
type socket struct {
	conn    net.Conn
	dialect Dialect
	limiter *rate.Limiter
	outbox  *outbox.Outbox
	scratch []byte
}

func newSocket(conn net.Conn, dialect Dialect) *socket {
	return &socket{conn: conn, dialect: dialect, limiter: rate.NewLimiter(wire.MaxRate, maxBurst), outbox: outbox.New(conn)}
}

func (s *socket) read() (wire.Message, error) {
	m, err := s.dialect.Read()
	if err == nil && !s.limiter.Allow() {
		err = errFlood
	}
	return m, err
}

// setReadDeadline limits how long read may block. The zero time is no limit.
func (s *socket) setReadDeadline(deadline time.Time) {
	_ = s.conn.SetReadDeadline(deadline) // it fails once closed, and then so does read
}

// drain discards what a peer sends after we have hung up, until it does too.
func (s *socket) drain() {
	s.setReadDeadline(time.Now().Add(outbox.Linger))
	const gulp, pause = 64 << 10, 20 * time.Millisecond // or a flood would keep a core busy
	for {
		if _, err := io.CopyN(io.Discard, s.conn, gulp); err != nil {
			return // any error means that the connection has ended
		}
		time.Sleep(pause)
	}
}

func (s *socket) send(m wire.Message) {
	s.scratch = s.dialect.Append(s.scratch[:0], m)
	s.outbox.Send(s.scratch)
}

// stream has pings of its own, since the usual ones wait behind it.
func (s *socket) stream(messages iter.Seq[wire.Message]) {
	s.outbox.Stream(func(yield func([]byte) bool) {
		var chunk []byte
		pinged := time.Now()
		for m := range messages {
			if chunk = m.Append(chunk); len(chunk) < chunkSize {
				continue
			}
			if !yield(chunk) {
				return
			}
			if chunk = chunk[:0]; time.Since(pinged) >= pingInterval {
				chunk, pinged = wire.Ping.With().Append(chunk), time.Now()
			}
		}
		yield(chunk)
	})
}

func (s *socket) hangUp() { s.outbox.HangUp() }
