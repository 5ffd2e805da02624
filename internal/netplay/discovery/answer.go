package discovery

import (
	"net"
	"net/netip"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/miekg/dns"

	"gridcade/games"
	"gridcade/games/replay"
)

// maxAddresses bounds the addresses that are kept of one host.
const maxAddresses = 16

// Host is what a host says of itself. Anyone on the network can say anything, so
// its text has been through games.CleanName.
type Host struct {
	Instance  string // tells it from other hosts for as long as it runs; not for showing
	Name      string
	Game      string // empty from a host that knows only Deny and Conquer
	Hint      string // the start of its session ID
	FreeSeats int
	Addresses []netip.AddrPort
}

func (h *Host) addAddress(address netip.AddrPort) {
	if len(h.Addresses) < maxAddresses && !slices.Contains(h.Addresses, address) {
		h.Addresses = append(h.Addresses, address)
	}
}

// sighting is a host in one answer.
type sighting struct {
	Host
	leaving bool
}

// readAnswer returns the hosts in a message that came from the named interface.
func readAnswer(answer *dns.Msg, sender netip.Addr, zone string) []sighting {
	if !answer.Response {
		return nil // a query's records are only what its sender has heard
	}
	records := slices.Concat(answer.Answer, answer.Extra)
	var found []sighting
	for _, record := range records {
		service, ok := record.(*dns.SRV)
		if !ok || !strings.HasSuffix(service.Hdr.Name, "."+serviceName) {
			continue
		}
		host := describe(records, service.Hdr.Name)
		ips := addressesInRecords(records, service.Target)
		// The sender's address is the one most likely to work, so it always has room.
		for _, ip := range append(ips[:min(len(ips), maxAddresses-1)], sender) {
			if ip, ok := ofAnotherComputer(ip, zone); ok {
				host.addAddress(netip.AddrPortFrom(ip, service.Port))
			}
		}
		if host.Hint != "" && len(host.Addresses) > 0 {
			found = append(found, sighting{host, service.Hdr.Ttl == 0})
		}
	}
	return found
}

// ofAnotherComputer makes an address fit to send to, if another computer can have it.
func ofAnotherComputer(ip netip.Addr, zone string) (netip.Addr, bool) {
	if ip = ip.Unmap(); ip.IsLinkLocalUnicast() {
		return ip.WithZone(zone), true
	}
	return ip, ip.IsGlobalUnicast()
}

func describe(records []dns.RR, instance string) Host {
	var texts []string
	for _, record := range records {
		if txt, ok := record.(*dns.TXT); ok && txt.Hdr.Name == instance {
			texts = txt.Txt
		}
	}
	value := func(key string) string {
		for _, text := range texts {
			if rest, ok := strings.CutPrefix(text, key); ok {
				return games.CleanName(unescape(rest))
			}
		}
		return ""
	}
	free, _ := strconv.Atoi(value(freeKey)) // nonsense counts as none
	return Host{
		Instance: instance, Name: value(nameKey), Game: value(gameKey), Hint: value(hintKey),
		FreeSeats: min(max(free, 0), replay.MaxSeats),
	}
}

var escape = regexp.MustCompile(`\\(\d{3}|.)`)

// unescape undoes the DNS library's \" and, for any byte but printable ASCII, \123.
func unescape(text string) string {
	return escape.ReplaceAllStringFunc(text, func(escaped string) string {
		if code, err := strconv.ParseUint(escaped[1:], 10, 8); err == nil {
			return string([]byte{byte(code)})
		}
		return escaped[1:]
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
