package netgame

import (
	"context"
	"errors"
	"net"
	"sync"
	"testing/synctest"
	"time"

	"gridcade/internal/netplay/presence"
)

// window is a guest behind a line that can be cut.
type window struct {
	*presence.Presence
	mu        sync.Mutex
	conn      net.Conn
	downUntil time.Time
}

// window joins with a seat for each name, or with no name to watch.
func (s fixture) window(names ...string) *window {
	w := &window{}
	config := presence.Config{Session: s.ID(), Games: []presence.Game{Game()}, Watch: len(names) == 0}
	for _, name := range names {
		config.People = append(config.People, presence.Person{Name: name})
	}
	config.Dial = func(ctx context.Context) (conn net.Conn, err error) {
		w.mu.Lock()
		defer w.mu.Unlock()
		if time.Now().Before(w.downUntil) {
			return nil, errors.New("the line is down")
		}
		w.conn, err = s.Dial(ctx)
		return w.conn, err
	}
	w.Presence = presence.Join(config)
	s.t.Cleanup(w.Close)
	pass(0, w)
	must(s.t, w.State().Err)
	return w
}

func (w *window) play() *Play { return PlayOf(w.Presence) }

func (w *window) cut(duration time.Duration) {
	w.mu.Lock()
	defer w.mu.Unlock()
	if !w.State().Reconnecting {
		w.downUntil = time.Now().Add(duration)
		w.conn.Close()
	}
}

// pass lets time pass in coarse frames, and ends with all quiet.
func pass(duration time.Duration, windows ...*window) {
	const frame = 250 * time.Millisecond
	for end := time.Now().Add(duration); ; time.Sleep(min(frame, time.Until(end))) {
		for range 2 { // the first may send a claim
			synctest.Wait()
			for _, w := range windows {
				w.Advance(0)
			}
		}
		if !time.Now().Before(end) {
			return
		}
	}
}
