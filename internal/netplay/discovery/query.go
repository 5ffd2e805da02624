package discovery

import (
	"context"
	"errors"
	"net"
	"net/netip"
	"os"
	"slices"
	"time"

	"github.com/miekg/dns"
	"golang.org/x/net/ipv4"
	"golang.org/x/net/ipv6"
)

// queryInterval is how soon a question is repeated: Wi-Fi loses multicast.
const queryInterval = 500 * time.Millisecond

var groups = []netip.AddrPort{
	netip.MustParseAddrPort("224.0.0.251:5353"),
	netip.MustParseAddrPort("[ff02::fb]:5353"),
}

// query asks one network's multicast group for hosts until the context ends. It
// is a one-shot query (RFC 6762, 5.1), which is answered by unicast. The mdns
// package's own client fails on a network with no default route, and keeps only
// one address of a host that has several.
func query(ctx context.Context, n network, group netip.AddrPort, hint string, found func(netip.AddrPort)) {
	question, err := (&dns.Msg{Question: []dns.Question{{Name: serviceName, Qtype: dns.TypePTR, Qclass: dns.ClassINET}}}).Pack()
	if err != nil {
		return
	}
	conn, err := openSocket(n, group.Addr())
	if err != nil {
		return // the network lacks this version of IP
	}
	defer conn.Close()
	defer context.AfterFunc(ctx, func() { conn.Close() })()
	packet := make([]byte, 9000) // the most that mDNS allows
	for conn.SetReadDeadline(time.Now().Add(queryInterval)) == nil {
		_, _ = conn.WriteToUDPAddrPort(question, group) // a link that is not ready may be by the next round
		for ctx.Err() == nil {
			size, sender, err := conn.ReadFromUDPAddrPort(packet)
			if errors.Is(err, os.ErrDeadlineExceeded) {
				break
			}
			for _, address := range readAnswer(packet[:size], sender.Addr(), hint, n.Name) {
				found(address)
			}
		}
	}
}

func openSocket(n network, group netip.Addr) (*net.UDPConn, error) {
	version := "udp6"
	if group.Is4() {
		version = "udp4"
	}
	conn, err := net.ListenUDP(version, nil)
	if err != nil {
		return nil, err
	}
	if group.Is4() {
		err = ipv4.NewPacketConn(conn).SetMulticastInterface(&n.Interface)
	} else {
		err = ipv6.NewPacketConn(conn).SetMulticastInterface(&n.Interface)
	}
	if err != nil {
		conn.Close()
		return nil, err
	}
	return conn, nil
}

// readAnswer returns the addresses of the hosts in a packet that have the hint.
func readAnswer(packet []byte, sender netip.Addr, hint, zone string) []netip.AddrPort {
	var answer dns.Msg
	if answer.Unpack(packet) != nil {
		return nil
	}
	records := slices.Concat(answer.Answer, answer.Extra)
	var found []netip.AddrPort
	for _, record := range records {
		service, ok := record.(*dns.SRV)
		if !ok || !hasHint(records, service.Hdr.Name, hint) {
			continue
		}
		for _, ip := range append(addressesInRecords(records, service.Target), sender) {
			if ip = ip.Unmap(); ip.IsLinkLocalUnicast() {
				ip = ip.WithZone(zone)
			}
			if ip.IsGlobalUnicast() || ip.IsLinkLocalUnicast() {
				found = append(found, netip.AddrPortFrom(ip, service.Port))
			}
		}
	}
	return found
}

func hasHint(records []dns.RR, instance, hint string) bool {
	return slices.ContainsFunc(records, func(record dns.RR) bool {
		txt, ok := record.(*dns.TXT)
		return ok && txt.Hdr.Name == instance && slices.Contains(txt.Txt, hintKey+hint)
	})
}

func addressesInRecords(records []dns.RR, host string) []netip.Addr {
	var found []netip.Addr
	for _, record := range records {
		var ip net.IP
		switch record := record.(type) {
		case *dns.A:
			ip = record.A
		case *dns.AAAA:
			ip = record.AAAA
		}
		if address, ok := netip.AddrFromSlice(ip); ok && record.Header().Name == host {
			found = append(found, address)
		}
	}
	return found
}
