package discovery

import (
	"context"
	"iter"
	"net"
	"net/netip"
	"sync"
	"time"
)

const (
	findInterval = 500 * time.Millisecond
	// maxCandidates bounds the work that a noisy network can cause.
	maxCandidates = 64
)

// Candidate is one address of a host that advertises the right hint.
type Candidate struct {
	Address   netip.AddrPort
	Reachable bool // it accepted a connection
}

// Find searches every network for so long, and yields each candidate as soon as
// it is known to be reachable or not.
func Find(ctx context.Context, hint string, duration time.Duration) iter.Seq[Candidate] {
	return func(yield func(Candidate) bool) {
		ctx, cancel := context.WithTimeout(ctx, duration)
		s := search{seen: map[netip.AddrPort]bool{}, found: make(chan Candidate, maxCandidates)}
		go func() {
			query(ctx, findInterval, func(host sighting) {
				if host.Hint == hint && !host.leaving {
					for _, address := range host.Addresses {
						s.probe(ctx, address)
					}
				}
			})
			s.running.Wait()
			close(s.found)
		}()
		defer cancel()
		for candidate := range s.found {
			if !yield(candidate) {
				return
			}
		}
	}
}

type search struct {
	running sync.WaitGroup
	found   chan Candidate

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
		conn, err := new(net.Dialer).DialContext(ctx, "tcp", address.String())
		if err == nil {
			conn.Close()
		}
		s.found <- Candidate{address, err == nil}
	})
}
