package client

import (
	"context"
	"errors"
	"net"
	"sync"
	"time"

	"golang.org/x/time/rate"

	"gridcade/games/conquer"
	"gridcade/games/conquer/internal/outbox"
	"gridcade/games/conquer/protocol"
)

// maxRate is more messages a second than the busiest match makes. Reading no
// faster keeps a flooding server from swamping the screen.
const maxRate = 3 * conquer.MaxPlayers * protocol.MaxRate

// link is one connection, with its reader and writer goroutines.
type link struct {
	conn     net.Conn
	outbox   *outbox.Outbox
	messages chan protocol.Message
	failure  Error // why messages was closed
	cancel   context.CancelFunc
	running  sync.WaitGroup
}

func newLink(conn net.Conn) *link {
	ctx, cancel := context.WithCancel(context.Background())
	l := &link{conn: conn, outbox: outbox.New(conn), messages: make(chan protocol.Message), cancel: cancel}
	l.running.Go(l.outbox.Run)
	l.running.Go(func() {
		l.failure = ErrLost
		if errors.Is(l.read(ctx), protocol.ErrMalformed) {
			l.failure = ErrNonsense
		}
		close(l.messages)
	})
	return l
}

func (l *link) read(ctx context.Context) error {
	reader := protocol.FromServer.NewReader(l.conn)
	limiter := rate.NewLimiter(maxRate, maxRate)
	for {
		// If this fails the connection is closed, but a BYE may still be buffered.
		_ = l.conn.SetReadDeadline(time.Now().Add(protocol.SilenceTimeout))
		m, err := reader.Read()
		if err != nil {
			return err
		}
		if err := limiter.Wait(ctx); err != nil {
			return err
		}
		select {
		case l.messages <- m:
		case <-ctx.Done():
			return ctx.Err()
		}
	}
}

func (l *link) send(m protocol.Message) {
	l.outbox.Send(protocol.FromClient.Append(nil, m))
}

func (l *link) close() {
	l.cancel()
	l.conn.Close()
	l.outbox.Finish()
	l.running.Wait()
}
