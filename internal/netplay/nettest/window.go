package nettest

import (
	"context"
	"errors"
	"math/rand/v2"
	"net"
	"slices"
	"sync"
	"testing"
	"time"

	"gridcade/internal/netplay/host"
	"gridcade/internal/netplay/presence"
	"gridcade/internal/netplay/wire"
)

// window is a guest behind a slow line that can be cut.
type window struct {
	*presence.Presence

	mu        sync.Mutex
	conns     []net.Conn
	downUntil time.Time
}

// join connects a window with so many people, or with none to watch. Some lines are
// slower than the host keeps ticks open for.
func join(t *testing.T, h *host.Host, game presence.Game, people int, random *rand.Rand) *window {
	delay := time.Duration(1+random.IntN(180)) * time.Millisecond
	lag, seed := Lag{Delay: delay, Jitter: delay * time.Duration(random.IntN(100)) / 100}, random.Uint64()
	w := &window{}
	w.Presence = presence.Join(presence.Config{
		Session: h.ID(), Games: []presence.Game{game}, People: make([]presence.Person, people), Watch: people == 0,
		Dial: func(ctx context.Context) (net.Conn, error) {
			w.mu.Lock()
			defer w.mu.Unlock()
			if time.Now().Before(w.downUntil) {
				return nil, errors.New("the line is down")
			}
			conn, err := h.Dial(ctx)
			if err != nil {
				return nil, err
			}
			conn = lag.Slow(conn, seed)
			w.conns = append(w.conns, conn)
			return conn, nil
		},
	})
	t.Cleanup(func() {
		w.Close()
		<-w.Done()
		time.Sleep(time.Second) // for what is still on the line
	})
	return w
}

func (w *window) seated() bool {
	return !slices.ContainsFunc(w.Players(), func(p *presence.Player) bool { return p.Seat() == wire.NoSeat })
}

// cut takes the line down for a time, unless it is down already.
func (w *window) cut(duration time.Duration) bool {
	w.mu.Lock()
	defer w.mu.Unlock()
	if w.State().Reconnecting {
		return false
	}
	w.downUntil = time.Now().Add(duration)
	for _, conn := range w.conns {
		conn.Close()
	}
	w.conns = nil
	return true
}
