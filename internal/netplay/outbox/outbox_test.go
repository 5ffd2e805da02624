package outbox

import (
	"io"
	"net"
	"slices"
	"testing"
)

func TestHangUpWritesWhatIsQueued(t *testing.T) {
	near, far := net.Pipe()
	o := New(near)
	o.Send([]byte("one "))
	o.Send([]byte("two"))
	o.HangUp()
	o.Send([]byte(" too late"))
	go o.Run()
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

func TestAStreamKeepsItsPlaceAndHasNoLimit(t *testing.T) {
	near, far := net.Pipe()
	o := New(near)
	o.Send([]byte("<"))
	o.Stream(slices.Values(slices.Repeat([][]byte{make([]byte, limit)}, 3)))
	o.Send([]byte(">"))
	go o.Run()
	defer o.HangUp()
	got := make([]byte, 3*limit+2)
	if _, err := io.ReadFull(far, got); err != nil || got[0] != '<' || got[len(got)-1] != '>' {
		t.Errorf("read from %q to %q, %v", got[0], got[len(got)-1], err)
	}
}
