package discovery

import (
	"context"
	"maps"
	"net/netip"
	"sync"
	"time"

	"github.com/miekg/dns"
)

const (
	// maxNeighbours bounds how many computers are asked directly.
	maxNeighbours = 256
	// neighbourInterval is how soon each is asked again. Linux's firewall waits
	// 30 seconds for an answer.
	neighbourInterval = 20 * time.Second
)

var whoHosts = dns.Msg{Question: []dns.Question{{Name: serviceName, Qtype: dns.TypePTR, Qclass: dns.ClassINET}}}

// query asks every network for hosts until the context ends, again after each
// interval, since Wi-Fi loses multicast. It calls heard from several goroutines.
// The mdns package's own client fails on a network with no default route, keeps
// only one address of a host that has several, and never asks from the mDNS port.
//
// It asks from two ports. The mDNS port gets its answers by multicast, which a
// firewall such as ufw lets in. A private port gets them by unicast, which is
// all that older hosts send, and works where the mDNS port cannot be shared.
func query(ctx context.Context, interval time.Duration, heard func(sighting)) {
	onEveryNetwork(ctx, netip.IPv6Unspecified(), func(ctx context.Context, n network, group netip.AddrPort) {
		var running sync.WaitGroup
		defer running.Wait()
		start := func(s socket, ask func()) {
			running.Go(func() {
				s.receive(func(answer *dns.Msg, sender netip.AddrPort) {
					for _, host := range readAnswer(answer, sender.Addr(), n.Name) {
						heard(host)
					}
				})
			})
			running.Go(func() {
				defer s.Close()
				for ask(); sleep(ctx, interval); {
					ask()
				}
			})
		}
		if s, err := openShared(n, group); err == nil {
			start(s, func() { s.send(&whoHosts, group) })
		}
		if s, err := openPrivate(n, group); err == nil {
			asked := askedNeighbours{}
			start(s, func() {
				asked.askOthers(s)
				s.send(&whoHosts, group)
			})
		}
	})
}

// askedNeighbours holds when each computer nearby was last asked directly.
type askedNeighbours map[netip.Addr]time.Time

// askOthers gets unicast answers through this computer's firewall, which lets in
// only what comes from an address that was written to. A host whose answer was
// dropped had to look up this computer's hardware address first, and so is now
// among the neighbours that the system knows: no range of addresses is scanned.
func (asked askedNeighbours) askOthers(s socket) {
	maps.DeleteFunc(asked, func(_ netip.Addr, at time.Time) bool { return time.Since(at) > neighbourInterval })
	for _, address := range neighbours(s.network) {
		if _, done := asked[address]; !done && address.Is4() == s.group.Addr().Is4() && len(asked) < maxNeighbours {
			asked[address] = time.Now()
			s.send(&whoHosts, netip.AddrPortFrom(address, mdnsPort))
		}
	}
}
