package outbox

import (
	"io"
	"net"
	"testing"
)

func TestFinishWritesWhatIsQueued(t *testing.T) {
	near, far := net.Pipe()
	o := New(near)
	o.Send([]byte("one "))
	o.Send([]byte("two"))
	o.Finish()
	o.Send([]byte(" too late"))
	go func() {
		o.Run()
		near.Close()
	}()
	if got, err := io.ReadAll(far); string(got) != "one two" || err != nil {
		t.Errorf("read %q, %v", got, err)
	}
}

func TestAFullQueueClosesTheConnection(t *testing.T) {
	near, far := net.Pipe()
	o := New(near)
	o.Send(make([]byte, limit))
	o.Send([]byte("!"))
	o.Run()
	if got, err := io.ReadAll(far); len(got) != 0 || err != nil {
		t.Errorf("read %d bytes, %v", len(got), err)
	}
}
