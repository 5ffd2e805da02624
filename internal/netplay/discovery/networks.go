// Package discovery lets players find a host on their local networks by mDNS:
// from the first characters of its session ID, or in a list of all that answer.
package discovery

import (
	"context"
	"net"
	"net/netip"
	"slices"
	"sync"
	"time"
)

const (
	serviceType = "_gridcade._tcp"
	serviceName = serviceType + ".local."

	// The keys of a host's TXT record.
	hintKey = "id="
	nameKey = "name="
	freeKey = "free="
	gameKey = "game="

	// rescanInterval is how soon a network that was joined later is noticed.
	rescanInterval = 3 * time.Second
)

// network is an interface that is up, with its addresses.
type network struct {
	net.Interface
	addresses []netip.Addr
}

// allNetworks returns the interfaces that lead to other computers.
func allNetworks() []network {
	interfaces, _ := net.Interfaces() // with none listed, there is nobody to find
	var found []network
	for _, candidate := range interfaces {
		if candidate.Flags&(net.FlagUp|net.FlagLoopback) != net.FlagUp {
			continue
		}
		n := network{Interface: candidate}
		addresses, _ := candidate.Addrs() // it may have just gone away
		for _, address := range addresses {
			if prefix, err := netip.ParsePrefix(address.String()); err == nil {
				n.addresses = append(n.addresses, prefix.Addr())
			}
		}
		if len(n.addresses) > 0 {
			found = append(found, n)
		}
	}
	return found
}

// networksReaching returns the networks, and their addresses, on which a listener
// that is bound to the address can be reached. For loopback there are none.
func networksReaching(bound netip.Addr) []network {
	bound = bound.Unmap().WithZone("")
	var found []network
	for _, n := range allNetworks() {
		if bound.IsUnspecified() {
			found = append(found, n)
		} else if slices.Contains(n.addresses, bound) {
			found = append(found, network{n.Interface, []netip.Addr{bound}})
		}
	}
	return found
}

func withMulticast(all []network) []network {
	return slices.DeleteFunc(all, func(n network) bool { return n.Flags&net.FlagMulticast == 0 })
}

// onEveryNetwork runs work for each mDNS group of each network that reaches the
// address, until the context ends. When the networks change, it ends the work's
// context and starts afresh.
func onEveryNetwork(ctx context.Context, bound netip.Addr, work func(context.Context, network, netip.AddrPort)) {
	same := func(a, b network) bool { return a.Index == b.Index && slices.Equal(a.addresses, b.addresses) }
	for ctx.Err() == nil {
		unchanged, stop := context.WithCancel(ctx)
		var working sync.WaitGroup
		served := withMulticast(networksReaching(bound))
		for _, n := range served {
			for _, group := range groups {
				working.Go(func() { work(unchanged, n, group) })
			}
		}
		for sleep(ctx, rescanInterval) {
			if !slices.EqualFunc(served, withMulticast(networksReaching(bound)), same) {
				break
			}
		}
		stop()
		working.Wait()
	}
}

// sleep waits, and reports whether the context has outlasted the wait.
func sleep(ctx context.Context, duration time.Duration) bool {
	select {
	case <-ctx.Done():
		return false
	case <-time.After(duration):
		return true
	}
}

// Addresses returns what players elsewhere can type to reach a listener that is
// bound to the address, IPv4 first.
func Addresses(bound netip.Addr) []netip.Addr {
	var all []netip.Addr
	for _, n := range networksReaching(bound) {
		for _, address := range n.addresses {
			// A link-local IPv6 address needs a zone that only its user knows.
			if n.Flags&net.FlagRunning != 0 && (address.Is4() || !address.IsLinkLocalUnicast()) {
				all = append(all, address)
			}
		}
	}
	slices.SortStableFunc(all, func(a, b netip.Addr) int { return a.BitLen() - b.BitLen() })
	return all
}
