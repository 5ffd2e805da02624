package server

import (
	"context"
	"errors"
	"io"
	"net"
	"os"
	"sync"
	"time"

	"gridcade/games/conquer/protocol"
)

// wrongIDDelay slows down the guessing of session IDs.
const wrongIDDelay = 500 * time.Millisecond

// serve is a connection's reader goroutine, from its first byte to its last.
func (s *Server) serve(conn net.Conn) {
	defer conn.Close()
	defer s.porch.leave(conn)
	spare := context.AfterFunc(s.closing, func() { conn.Close() })
	defer spare()

	p, hello, err := s.greet(conn)
	if err != nil {
		return
	}
	var writer sync.WaitGroup
	writer.Go(p.write)
	defer writer.Wait()

	reason := protocol.ReasonSession
	if s.admits(p, hello) {
		spare() // a seated player hears BYE before the connection closes
		if !s.do(func() { reason = s.session.admit(p, hello) }) {
			p.dismiss(protocol.Message{Verb: protocol.Bye})
			return
		}
	}
	if reason != "" {
		p.dismiss(protocol.Message{Verb: protocol.Reject, Word: reason})
		p.drain()
		return
	}
	s.porch.leave(conn)
	s.relay(p)
}

// greet waits for a connection's JOIN or REJOIN, or for an old client's silence.
func (s *Server) greet(conn net.Conn) (*peer, protocol.Message, error) {
	opened := time.Now()
	reader := protocol.FromClient.NewReader(conn)
	p := newPeer(conn, current{reader})

	p.waitUntil(opened.Add(oldClientSilence))
	if errors.Is(reader.Wait(), os.ErrDeadlineExceeded) && s.admitsOldClients() {
		p.waitUntil(time.Time{})
		p.dialect = newOldClient(conn)
		return p, protocol.Message{Verb: protocol.Join}, nil
	}
	p.waitUntil(opened.Add(protocol.JoinTimeout))
	for {
		m, err := p.read()
		switch {
		case err != nil || m.Verb == protocol.Join || m.Verb == protocol.Rejoin:
			return p, m, err
		case m.Verb != protocol.Unknown:
			return p, m, protocol.ErrMalformed
		}
	}
}

// admits checks the session ID, where one is due, and is slow to say no.
func (s *Server) admits(p *peer, hello protocol.Message) bool {
	if p.isOld() || hello.Verb == protocol.Rejoin {
		return true
	}
	if id, err := protocol.ParseSessionID(hello.Word); err == nil && id == s.id {
		return true
	}
	select {
	case <-time.After(wrongIDDelay):
	case <-s.closing.Done():
	}
	return false
}

// relay passes a seated player's moves to the owner, until the player drops.
func (s *Server) relay(p *peer) {
	for {
		if !p.isOld() {
			p.waitUntil(time.Now().Add(protocol.SilenceTimeout))
		}
		m, err := p.read()
		if err != nil {
			s.post(func() { s.session.drop(p) })
			return
		}
		isMove := m.Verb == protocol.Hold || m.Verb == protocol.Release || m.Verb == protocol.Claim
		if isMove && !s.post(func() { s.session.move(p, m) }) {
			p.drain()
			return
		}
	}
}

// drain discards a dismissed peer's input until the connection ends.
func (p *peer) drain() {
	p.waitUntil(time.Now().Add(lingerTime))
	_, _ = io.Copy(io.Discard, p.conn) // any error is that end
}
