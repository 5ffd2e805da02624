// Package outbox queues a connection's output, so that a sender never waits for
// a slow peer.
package outbox

import (
	"iter"
	"net"
	"sync"
	"time"
)

const (
	// Linger is how long a peer has to read its last message and hang up.
	Linger = 500 * time.Millisecond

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
	streams  []stream
	finished bool
}

// stream is output that is made only as the connection drains.
type stream struct {
	after  int // bytes of the queue
	chunks iter.Seq[[]byte]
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
		o.queue, o.streams, o.finished = nil, nil, true
		o.conn.Close()
	default:
		o.queue = append(o.queue, data...)
	}
	o.signal()
}

// Stream queues output of any length. The goroutine of Run makes its chunks.
func (o *Outbox) Stream(chunks iter.Seq[[]byte]) {
	o.mu.Lock()
	defer o.mu.Unlock()
	if !o.finished {
		o.streams = append(o.streams, stream{len(o.queue), chunks})
	}
	o.signal()
}

// HangUp ends the connection, giving what is queued a moment to go out.
func (o *Outbox) HangUp() {
	o.mu.Lock()
	defer o.mu.Unlock()
	if !o.finished {
		o.finished = true
		time.AfterFunc(Linger, func() { o.conn.Close() })
	}
	o.signal()
}

// Run writes whatever is queued, until HangUp or a failure. Where it can, it then
// closes only the sending half: closing a socket with unread input resets it, and
// loses the last message.
func (o *Outbox) Run() {
	var batch []byte
	var streams []stream
	for finished := false; !finished; {
		<-o.wake
		o.mu.Lock()
		batch, streams, finished = append(batch[:0], o.queue...), o.streams, o.finished
		o.queue, o.streams = o.queue[:0], nil
		o.mu.Unlock()
		if !o.writeBatch(batch, streams) {
			o.conn.Close()
			return
		}
	}
	if tcp, ok := o.conn.(*net.TCPConn); !ok || tcp.CloseWrite() != nil {
		o.conn.Close()
	}
}

func (o *Outbox) writeBatch(batch []byte, streams []stream) bool {
	written := 0
	for _, s := range streams {
		if !o.write(batch[written:s.after]) {
			return false
		}
		written = s.after
		for chunk := range s.chunks {
			if !o.write(chunk) {
				return false
			}
		}
	}
	return o.write(batch[written:])
}

func (o *Outbox) write(data []byte) bool {
	if len(data) == 0 {
		return true
	}
	_ = o.conn.SetWriteDeadline(time.Now().Add(writeTimeout)) // it fails once closed, and then so does Write
	_, err := o.conn.Write(data)
	return err == nil
}

func (o *Outbox) signal() {
	select {
	case o.wake <- struct{}{}:
	default:
	}
}
