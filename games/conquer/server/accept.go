package server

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
// It ends any pause.
func (s *Server) Listen(listener net.Listener) {
	context.AfterFunc(s.closing, func() { listener.Close() })
	s.do(func() {
		s.networked = true
		s.clock.SetPaused(false)
		s.running.Go(func() { s.accept(listener) })
	})
}

// Dial connects to the server in memory, with no socket.
func (s *Server) Dial(context.Context) (net.Conn, error) {
	near, far := net.Pipe()
	// Started by the owner, the goroutine cannot slip past Close's wait.
	if !s.do(func() { s.welcome(far) }) {
		return nil, ErrClosed
	}
	return near, nil
}

func (s *Server) accept(listener net.Listener) {
	for s.closing.Err() == nil {
		conn, err := listener.Accept()
		switch {
		case err == nil:
			s.welcome(conn)
		case errors.Is(err, net.ErrClosed):
			return
		default: // most likely out of file descriptors
			if !s.porch.evictOldest() {
				time.Sleep(acceptPause)
			}
		}
	}
	listener.Close() // the port must be free by the time Close returns
}

func (s *Server) welcome(conn net.Conn) {
	if s.porch.enter(conn) > maxWaiting {
		s.porch.evictOldest()
	}
	s.running.Go(func() { s.serve(conn) })
}

// porch holds the connections that have no seat yet, oldest first. A real
// player joins at once, so evicting the oldest makes room at the idlers' cost.
type porch struct {
	mu      sync.Mutex
	waiting []net.Conn
}

// enter adds a connection, and returns how many are now waiting.
func (p *porch) enter(conn net.Conn) int {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.waiting = append(p.waiting, conn)
	return len(p.waiting)
}

func (p *porch) leave(conn net.Conn) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if i := slices.Index(p.waiting, conn); i >= 0 {
		p.waiting = slices.Delete(p.waiting, i, i+1)
	}
}

// evictOldest closes a waiting connection, and reports whether there was one.
func (p *porch) evictOldest() bool {
	p.mu.Lock()
	defer p.mu.Unlock()
	if len(p.waiting) == 0 {
		return false
	}
	p.waiting[0].Close()
	p.waiting = slices.Delete(p.waiting, 0, 1)
	return true
}
