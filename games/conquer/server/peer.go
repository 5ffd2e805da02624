package server

import (
	"errors"
	"net"
	"time"

	"golang.org/x/time/rate"

	"gridcade/games/conquer/internal/outbox"
	"gridcade/games/conquer/protocol"
)

const (
	// lingerTime is how long a peer has to read its last message and hang up.
	lingerTime = 500 * time.Millisecond
	// maxBurst leaves room for messages that were sent in time but arrive together.
	maxBurst = protocol.MaxRate * 5 / 4
)

var errFlood = errors.New("too many messages")

// dialect is the form that messages take on one connection.
type dialect interface {
	Read() (protocol.Message, error)
	Append(buffer []byte, m protocol.Message) []byte
}

// standardDialect is the protocol that every client but the old one speaks.
type standardDialect struct {
	*protocol.Reader
}

func (standardDialect) Append(buffer []byte, m protocol.Message) []byte {
	return protocol.FromServer.Append(buffer, m)
}

// peer is one connection. Its reader goroutine calls read; the owner calls
// send, sendAndHangUp and hangUp.
type peer struct {
	conn    net.Conn
	dialect dialect
	limiter *rate.Limiter
	outbox  *outbox.Outbox
	scratch []byte
}

func newPeer(conn net.Conn, d dialect) *peer {
	limiter := rate.NewLimiter(protocol.MaxRate, maxBurst)
	return &peer{conn: conn, dialect: d, limiter: limiter, outbox: outbox.New(conn)}
}

func (p *peer) read() (protocol.Message, error) {
	m, err := p.dialect.Read()
	if err == nil && !p.limiter.Allow() {
		err = errFlood
	}
	return m, err
}

// setReadDeadline limits how long read may block. The zero time is no limit.
func (p *peer) setReadDeadline(deadline time.Time) {
	_ = p.conn.SetReadDeadline(deadline) // it fails once closed, and then so does read
}

func (p *peer) send(m protocol.Message) {
	p.scratch = p.dialect.Append(p.scratch[:0], m)
	p.outbox.Send(p.scratch)
}

// sendAndHangUp ends the connection after a last message.
func (p *peer) sendAndHangUp(last protocol.Message) {
	p.send(last)
	p.hangUp()
}

// hangUp ends the connection, giving what is queued a moment to go out.
func (p *peer) hangUp() {
	p.outbox.Finish()
	time.AfterFunc(lingerTime, func() { p.conn.Close() })
}

// write is the writer goroutine. Where it can, it closes only the sending half:
// closing a socket with unread input resets it, and loses the last message.
func (p *peer) write() {
	p.outbox.Run()
	if tcp, ok := p.conn.(*net.TCPConn); ok {
		_ = tcp.CloseWrite() // the reader closes the rest in any case
	} else {
		p.conn.Close()
	}
}
