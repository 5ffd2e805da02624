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
	defer s.waiting.remove(conn)
	keepOpen := context.AfterFunc(s.closing, func() { conn.Close() })
	defer keepOpen()

	p, hello, err := s.awaitJoin(conn)
	if err != nil {
		return
	}
	var writer sync.WaitGroup
	writer.Go(p.write)
	defer writer.Wait()

	reason := protocol.ReasonSession
	if s.checkSessionID(p, hello) {
		keepOpen() // a seated player hears BYE before the connection closes
		if !s.submitAndWait(func() { reason = s.session.admit(p, hello) }) {
			p.sendAndHangUp(protocol.Message{Verb: protocol.Bye})
			return
		}
	}
	if reason != "" {
		p.sendAndHangUp(protocol.Message{Verb: protocol.Reject, Word: reason})
		p.drain()
		return
	}
	s.waiting.remove(conn)
	s.relayMoves(p)
}

// awaitJoin waits for a connection's JOIN or REJOIN, or for an old client's silence.
func (s *Server) awaitJoin(conn net.Conn) (*peer, protocol.Message, error) {
	opened := time.Now()
	reader := protocol.FromClient.NewReader(conn)
	p := newPeer(conn, standardDialect{reader})

	p.setReadDeadline(opened.Add(oldClientSilence))
	if errors.Is(reader.Wait(), os.ErrDeadlineExceeded) && s.admitsOldClients() {
		p.setReadDeadline(time.Time{})
		p.dialect = newOldClient(conn)
		return p, protocol.Message{Verb: protocol.Join}, nil
	}
	p.setReadDeadline(opened.Add(protocol.JoinTimeout))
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

// checkSessionID reports whether the peer gave the right ID or needs none. It
// waits before it reports a wrong one.
func (s *Server) checkSessionID(p *peer, hello protocol.Message) bool {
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

// relayMoves passes a seated player's moves to the owner, until the player drops.
func (s *Server) relayMoves(p *peer) {
	for {
		if !p.isOld() {
			p.setReadDeadline(time.Now().Add(protocol.SilenceTimeout))
		}
		m, err := p.read()
		if err != nil {
			s.submit(func() { s.session.drop(p) })
			return
		}
		isMove := m.Verb == protocol.Hold || m.Verb == protocol.Release || m.Verb == protocol.Claim
		if isMove && !s.submit(func() { s.session.applyMove(p, m) }) {
			p.drain()
			return
		}
	}
}

// drain discards what a peer sends after we have hung up, until it does too.
func (p *peer) drain() {
	p.setReadDeadline(time.Now().Add(lingerTime))
	_, _ = io.Copy(io.Discard, p.conn) // any error means that the connection has ended
}
