package presence

import (
	"context"
	"errors"
	"net"
	"sync"
	"time"

	"golang.org/x/time/rate"

	"gridcade/internal/match"
	"gridcade/internal/netplay/outbox"
	"gridcade/internal/netplay/wire"
)

// maxRate is more messages a second than the busiest round makes. Reading no faster
// keeps a flooding host from swamping the screen. Inputs have a limit of their own,
// since catching up brings them all at once.
const maxRate = 3 * match.MaxSeats * wire.MaxRate

// link is one connection, with its writer goroutine. Its caller does the reading.
type link struct {
	conn    net.Conn
	reader  *wire.Reader
	outbox  *outbox.Outbox
	writing sync.WaitGroup

	resumed  bool
	greeting []wire.Message // up to the ACCEPT
}

func (l *link) send(m wire.Message) { l.outbox.Send(m.Append(nil)) }

// read answers a PING itself, so that a window that is busy does not drop.
func (l *link) read(deadline time.Time) (wire.Message, error) {
	_ = l.conn.SetReadDeadline(deadline) // if this fails it is closed, but a BYE may still be buffered
	m, err := l.reader.Read()
	switch {
	case errors.Is(err, wire.ErrMalformed):
		return m, ErrNonsense
	case err != nil:
		return m, ErrLost
	case m.Verb == wire.Ping:
		l.send(wire.Pong.With())
	}
	return m, farewell(m)
}

func (l *link) close() {
	l.conn.Close()
	l.outbox.HangUp()
	l.writing.Wait()
}

// connect makes one attempt to be let in.
func (c *caller) connect(ctx context.Context, hello ...wire.Message) (*link, error) {
	ctx, cancel := context.WithTimeout(ctx, wire.JoinTimeout)
	defer cancel()
	conn, err := c.dial(ctx)
	if err != nil {
		return nil, ErrUnreachable
	}
	maxLine := wire.MaxHostLine
	if c.config.JoinOnly {
		maxLine = wire.MaxLine
	}
	first := hello[0].Verb
	l := &link{conn: conn, reader: wire.NewReader(conn, maxLine), outbox: outbox.New(conn), resumed: first == wire.Rejoin || first == wire.Watch}
	for _, m := range hello {
		l.send(m)
	}
	l.writing.Go(l.outbox.Run)
	defer context.AfterFunc(ctx, func() { conn.Close() })()
	if err = l.awaitAccept(); err == nil {
		return l, nil
	}
	l.close()
	switch {
	case !errors.Is(err, ErrLost):
		return nil, err
	case first == wire.Watch:
		return nil, ErrNoWatching
	}
	return nil, ErrUnreachable
}

func (l *link) awaitAccept() error {
	var game, setup []wire.Message
	for {
		m, err := l.read(time.Time{})
		switch {
		case err != nil:
			return err
		case m.Verb == wire.Game:
			game = []wire.Message{m}
		case m.Verb == wire.Setup:
			setup = []wire.Message{m}
		case m.Verb == wire.Accept:
			l.greeting = append(append(game, setup...), m)
			return nil
		}
	}
}

// listen hands a connection's messages to the window, until it ends. When the player
// leaves, it reads on until the host has had their last words.
func (c *caller) listen(ctx context.Context, l *link) error {
	defer l.close()
	defer context.AfterFunc(ctx, l.outbox.HangUp)()
	if !l.resumed {
		c.token = ""
	}
	c.tell(ctx, news{opened: l, resumed: l.resumed})
	for _, m := range l.greeting {
		c.tell(ctx, news{message: m})
	}
	limiter := rate.NewLimiter(maxRate, maxRate)
	for {
		m, err := l.read(time.Now().Add(wire.SilenceTimeout))
		if err != nil {
			return err
		}
		if m.Verb == wire.Token {
			c.token = m.Fields().Word()
		}
		if m.Verb == wire.Did || limiter.Wait(ctx) == nil {
			c.tell(ctx, news{message: m})
		}
	}
}
