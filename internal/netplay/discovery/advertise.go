package discovery

import (
	"context"
	"crypto/rand"
	"fmt"
	"net"
	"net/netip"
	"slices"
	"strings"
	"time"

	"github.com/hashicorp/mdns"
	"github.com/miekg/dns"
	"golang.org/x/time/rate"
)

const (
	// multicastGap is the least time between two answers to a whole network.
	multicastGap = 250 * time.Millisecond
	// wantsUnicast is the bit of a question's class that asks for a private answer.
	wantsUnicast = 1 << 15
)

// Advert is what a host tells its neighbours.
type Advert struct {
	Name      string
	Game      string // empty in the adverts of hosts that know only one game
	Hint      string // never the whole session ID
	Listener  netip.AddrPort
	FreeSeats func() int
}

// Advertise answers queries on every network that the listener serves, until
// the context ends. A network that refuses multicast is passed over: players
// there can still type an address.
func Advertise(ctx context.Context, advert Advert) {
	instance := "gridcade-" + strings.ToLower(rand.Text()[:8])
	onEveryNetwork(ctx, advert.Listener.Addr(), func(unchanged context.Context, n network, group netip.AddrPort) {
		s, err := openShared(n, group)
		if err != nil {
			return
		}
		defer s.Close()
		z := zone{advert, instance, n.addresses}
		go z.respond(s)
		<-unchanged.Done()
		if ctx.Err() != nil {
			s.send(z.goodbye(), group)
		}
	})
}

// zone makes one network's records afresh for each question, since the number
// of free seats changes.
type zone struct {
	Advert
	instance  string
	addresses []netip.Addr
}

// respond answers a query from the mDNS port by multicast, which firewalls let
// in, and any other by unicast (RFC 6762, 6.7). The mdns package's own server
// never answers by multicast, and cannot have its loopback turned on.
func (z zone) respond(s socket) {
	multicasts := rate.NewLimiter(rate.Every(multicastGap), 1)
	s.receive(func(query *dns.Msg, sender netip.AddrPort) {
		if query.Response {
			return
		}
		answer := z.answer(query.Question)
		private := slices.ContainsFunc(query.Question, func(q dns.Question) bool { return q.Qclass&wantsUnicast != 0 })
		switch {
		case len(answer.Answer) == 0:
		case private || sender.Port() != mdnsPort:
			answer.Id = query.Id
			s.send(answer, sender)
		case multicasts.Allow():
			s.send(answer, s.group)
		}
	})
}

// answer gives each record once, however often a query repeats its question.
func (z zone) answer(questions []dns.Question) *dns.Msg {
	var records []dns.RR
	for _, question := range questions {
		records = append(records, z.records(question)...)
	}
	return &dns.Msg{MsgHdr: dns.MsgHdr{Response: true, Authoritative: true}, Compress: true, Answer: dns.Dedup(records, nil)}
}

// goodbye takes the records back, by giving them no time to live.
func (z zone) goodbye() *dns.Msg {
	z.FreeSeats = func() int { return 0 } // the host may be past asking
	message := z.answer(whoHosts.Question)
	for _, record := range message.Answer {
		record.Header().Ttl = 0
	}
	return message
}

func (z zone) records(question dns.Question) []dns.RR {
	var ips []net.IP
	for _, address := range z.addresses {
		ips = append(ips, address.AsSlice())
	}
	service, err := mdns.NewMDNSService(z.instance, serviceType, "local.", z.instance+".local.", int(z.Listener.Port()), ips, nil)
	if err != nil {
		return nil
	}
	records := service.Records(question)
	for _, record := range records {
		if txt, ok := record.(*dns.TXT); ok {
			name := strings.ReplaceAll(z.Name, `\`, `\\`) // the DNS library reads escapes
			txt.Txt = []string{hintKey + z.Hint, nameKey + name, fmt.Sprint(freeKey, z.FreeSeats())}
			if z.Game != "" {
				txt.Txt = append(txt.Txt, gameKey+z.Game)
			}
		}
	}
	return records
}
