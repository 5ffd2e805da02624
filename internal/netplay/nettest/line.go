package nettest

import (
	"bytes"
	"io"
	"math/rand/v2"
	"net"
	"time"
)

// Lag is how much later than at once a line delivers, in each direction.
type Lag struct {
	Delay  time.Duration
	Jitter time.Duration // each write comes up to half of this earlier or later
}

// Slow returns a connection that reaches the far one with the lag, in order, as TCP
// does. What is on its way when it is closed is lost.
func (l Lag) Slow(far net.Conn, seed uint64) net.Conn {
	near, middle := net.Pipe()
	go l.carry(far, middle, rand.New(rand.NewPCG(seed, 0)))
	go l.carry(middle, far, rand.New(rand.NewPCG(seed, 1)))
	return cuttable{near, far}
}

type cuttable struct {
	net.Conn
	far io.Closer
}

func (c cuttable) Close() error {
	c.far.Close()
	return c.Conn.Close()
}

func (l Lag) carry(to io.WriteCloser, from io.Reader, random *rand.Rand) {
	type packet struct {
		data []byte
		due  time.Time
	}
	underWay := make(chan packet, 256)
	defer close(underWay)
	go func() {
		defer to.Close()
		for p := range underWay {
			time.Sleep(time.Until(p.due))
			_, _ = to.Write(p.data) // whoever reads from that end sees that it has closed
		}
	}()
	for buffer := make([]byte, 4096); ; {
		n, err := from.Read(buffer)
		if err != nil {
			return
		}
		jitter := time.Duration((random.Float64() - 0.5) * float64(l.Jitter))
		underWay <- packet{bytes.Clone(buffer[:n]), time.Now().Add(l.Delay + jitter)}
	}
}
