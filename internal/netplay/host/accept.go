package host

import (
	"context"
	"errors"
	"net"
	"slices"
	"sync"
	"time"
)

const (
	maxWaiting  = 1024
	acceptPause = 5 * time.Millisecond
)

// Listen starts to accept players from the listener, which Close will close.
func (h *Host) Listen(listener net.Listener) {
	context.AfterFunc(h.closing, func() { listener.Close() })
	h.call(func() { h.running.Go(func() { h.accept(listener) }) })
}

// Dial connects to the host in memory, as if from another computer.
func (h *Host) Dial(context.Context) (net.Conn, error) {
	near, far := net.Pipe()
	// The owner starts the reader, so that Close is sure to wait for it.
	if h.closing.Err() != nil || !h.call(func() { h.startReader(far) }) {
		return nil, ErrClosed
	}
	return near, nil
}

func (h *Host) accept(listener net.Listener) {
	for h.closing.Err() == nil {
		conn, err := listener.Accept()
		switch {
		case err == nil:
			h.startReader(conn)
		case errors.Is(err, net.ErrClosed):
			return
		default: // most likely out of file descriptors
			if !h.waiting.closeOldest() {
				time.Sleep(acceptPause)
			}
		}
	}
	listener.Close() // the port must be free by the time Close returns
}

func (h *Host) startReader(conn net.Conn) {
	if h.waiting.add(conn) > maxWaiting {
		h.waiting.closeOldest()
	}
	h.running.Go(func() { h.serve(conn) })
}

// waitingList holds the connections that have no seat yet, oldest first. A real
// player joins at once, so the oldest is most likely idle, and safe to close.
type waitingList struct {
	mu    sync.Mutex
	conns []net.Conn
}

// add adds a connection, and returns how many are now waiting.
func (w *waitingList) add(conn net.Conn) int {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.conns = append(w.conns, conn)
	return len(w.conns)
}

func (w *waitingList) remove(conn net.Conn) {
	w.mu.Lock()
	defer w.mu.Unlock()
	if i := slices.Index(w.conns, conn); i >= 0 {
		w.conns = slices.Delete(w.conns, i, i+1)
	}
}

// closeOldest closes a waiting connection, and reports whether there was one.
func (w *waitingList) closeOldest() bool {
	w.mu.Lock()
	defer w.mu.Unlock()
	if len(w.conns) == 0 {
		return false
	}
	w.conns[0].Close()
	w.conns = slices.Delete(w.conns, 0, 1)
	return true
}
