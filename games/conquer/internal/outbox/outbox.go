// Package outbox queues a connection's output, so that a sender never waits for
// a slow peer.
package outbox

import (
	"net"
	"sync"
	"time"
)

const (
	limit        = 1 << 20 // bytes that may wait
	writeTimeout = 10 * time.Second
)

// Outbox is a bounded queue in front of a connection. A peer that lets the
// queue fill, or reads nothing for ten seconds, has its connection closed.
type Outbox struct {
	conn net.Conn
	wake chan struct{}

	mu       sync.Mutex
	queue    []byte
	finished bool
}

// New returns an empty outbox. Some goroutine must Run it.
func New(conn net.Conn) *Outbox {
	return &Outbox{conn: conn, wake: make(chan struct{}, 1)}
}

// Send queues a copy of the data.
func (o *Outbox) Send(data []byte) {
	o.mu.Lock()
	defer o.mu.Unlock()
	switch {
	case o.finished:
	case len(o.queue)+len(data) > limit:
		o.queue, o.finished = nil, true
		o.conn.Close()
	default:
		o.queue = append(o.queue, data...)
	}
	o.signal()
}

// Finish makes Run return once it has written what is already queued.
func (o *Outbox) Finish() {
	o.mu.Lock()
	defer o.mu.Unlock()
	o.finished = true
	o.signal()
}

// Run writes whatever is queued, until Finish or a failure.
func (o *Outbox) Run() {
	var batch []byte
	for finished := false; !finished; {
		<-o.wake
		o.mu.Lock()
		batch, o.queue, finished = o.queue, batch[:0], o.finished
		o.mu.Unlock()
		if len(batch) > 0 && o.write(batch) != nil {
			o.conn.Close()
			return
		}
	}
}

func (o *Outbox) write(batch []byte) error {
	if err := o.conn.SetWriteDeadline(time.Now().Add(writeTimeout)); err != nil {
		return err
	}
	_, err := o.conn.Write(batch)
	return err
}

func (o *Outbox) signal() {
	select {
	case o.wake <- struct{}{}:
	default:
	}
}
