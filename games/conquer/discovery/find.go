package discovery

import (
	"context"
	"iter"
	"net"
	"net/netip"
	"sync"
	"time"
)

// maxCandidates bounds the work that a noisy network can cause.
const maxCandidates = 64

// Find searches every network for so long, and yields each address at which a
// host that advertises the hint accepts connections, as soon as it is found.
func Find(ctx context.Context, hint string, duration time.Duration) iter.Seq[netip.AddrPort] {
	return func(yield func(netip.AddrPort) bool) {
		ctx, cancel := context.WithTimeout(ctx, duration)
		s := search{seen: map[netip.AddrPort]bool{}, reachable: make(chan netip.AddrPort, maxCandidates)}
		for _, n := range withMulticast(networks()) {
			for _, group := range groups {
				s.running.Go(func() { query(ctx, n, group, hint, func(address netip.AddrPort) { s.probe(ctx, address) }) })
			}
		}
		go func() {
			<-ctx.Done()
			s.running.Wait()
			close(s.reachable)
		}()
		defer cancel()
		for address := range s.reachable {
			if !yield(address) {
				return
			}
		}
	}
}

type search struct {
	running   sync.WaitGroup
	reachable chan netip.AddrPort

	mu   sync.Mutex
	seen map[netip.AddrPort]bool
}

// probe tries a new address in the background, so that one which leads nowhere
// does not hold up the rest.
func (s *search) probe(ctx context.Context, address netip.AddrPort) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.seen[address] || len(s.seen) == maxCandidates {
		return
	}
	s.seen[address] = true
	s.running.Go(func() {
		if conn, err := new(net.Dialer).DialContext(ctx, "tcp", address.String()); err == nil {
			conn.Close()
			s.reachable <- address
		}
	})
}
