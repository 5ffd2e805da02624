package host

import (
	"net"
	"testing"
	"testing/synctest"
)

func TestAFloodIsDrainedSlowly(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const flood = 64 << 20
		near, far := net.Pipe()
		go func() {
			defer near.Close()
			(&socket{conn: near}).drain()
		}()
		defer far.Close()
		if taken, _ := far.Write(make([]byte, flood)); taken == 0 || taken > flood/4 {
			t.Errorf("the host read %d bytes from a peer on which it had hung up", taken)
		}
	})
}
