package host

import (
	"context"
	"errors"
	"net"
	"os"
	"sync"
	"time"

	"gridcade/internal/netplay/wire"
)

const (
	// wrongIDDelay slows down the guessing of session IDs.
	wrongIDDelay = 500 * time.Millisecond
	// oldClientSilence is how long a connection says nothing before it is taken
	// for an old client, which waits to be spoken to.
	oldClientSilence = 500 * time.Millisecond
)

// serve is a connection's reader goroutine, from its first byte to its last.
func (h *Host) serve(conn net.Conn) {
	defer conn.Close()
	defer h.waiting.remove(conn)
	keepOpen := context.AfterFunc(h.closing, func() { conn.Close() })
	defer keepOpen()

	sock, kind, first, err := h.awaitHello(conn)
	if err != nil {
		return
	}
	var writer sync.WaitGroup
	writer.Go(sock.outbox.Run)
	defer writer.Wait()
	defer sock.hangUp()
	defer sock.drain()

	p, admitted := &peer{connection: sock, kind: kind}, false
	if kind != old && !h.checkSessionID(first) {
		p.sendAndHangUp(wire.Reject.With().And(wire.ReasonSession))
		return
	}
	keepOpen() // whoever is let in hears BYE before the connection closes
	if !h.call(func() { admitted = h.session.admit(p, first) }) {
		p.sendAndHangUp(wire.Bye.With())
	}
	if admitted {
		h.waiting.remove(conn)
		h.relay(sock, p, kind != old)
	}
}

// awaitHello waits for a connection's first message, or for an old client's silence.
func (h *Host) awaitHello(conn net.Conn) (*socket, peerKind, hello, error) {
	opened, reader := time.Now(), wire.NewReader(conn, wire.MaxLine)
	sock := newSocket(conn, lines{reader})

	sock.setReadDeadline(opened.Add(oldClientSilence))
	if errors.Is(reader.Wait(), os.ErrDeadlineExceeded) && h.game.OldClient != nil && h.AdmitsOldClients() {
		sock.setReadDeadline(time.Time{})
		sock.dialect = h.game.OldClient.NewDialect(conn)
		return sock, old, hello{verb: wire.Join}, nil
	}
	sock.setReadDeadline(opened.Add(wire.JoinTimeout))
	for {
		m, err := sock.read()
		switch fields := m.Fields(); {
		case err != nil:
			return nil, 0, hello{}, err
		case m.Verb == wire.Join:
			return sock, joinOnly, hello{m.Verb, fields.Word(), fields.Name()}, fields.End()
		case m.Verb == wire.Play || m.Verb == wire.Watch:
			return sock, remote, hello{m.Verb, fields.Word(), fields.Name()}, fields.End()
		case m.Verb == wire.Rejoin:
			return sock, remote, hello{verb: m.Verb, key: fields.Word()}, fields.End()
		case m.Verb == wire.Pong || h.game.heeds(m.Verb):
			return nil, 0, hello{}, wire.ErrMalformed
		}
	}
}

// checkSessionID reports whether the peer gave the right ID or needs none. It
// waits before it reports a wrong one.
func (h *Host) checkSessionID(first hello) bool {
	id, _ := wire.ParseSessionID(first.key)
	if first.verb == wire.Rejoin || id == h.id && (first.verb != wire.Join || h.game.ID == wire.FirstGame) {
		return true
	}
	select {
	case <-time.After(wrongIDDelay):
	case <-h.closing.Done():
	}
	return false
}

// relay passes a peer's messages to the owner, until it drops.
func (h *Host) relay(sock *socket, p *peer, answersPings bool) {
	for {
		if answersPings {
			sock.setReadDeadline(time.Now().Add(wire.SilenceTimeout))
		}
		m, err := sock.read()
		if err != nil {
			if !errors.Is(err, wire.ErrMalformed) && !errors.Is(err, errFlood) {
				err = nil // the network's fault, or nobody's
			}
			h.call(func() { h.session.drop(p, err) })
			return
		}
		if h.game.heeds(m.Verb) && !h.post(func() { h.session.hear(p, m) }) {
			<-h.ownerDone
			return
		}
	}
}
