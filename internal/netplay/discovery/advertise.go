package discovery

import (
	"context"
	"crypto/rand"
	"fmt"
	"io"
	"log"
	"net"
	"net/netip"
	"slices"
	"strings"
	"time"

	"github.com/hashicorp/mdns"
	"github.com/miekg/dns"
)

// rescanInterval is how soon a network that was joined later is advertised on.
const rescanInterval = 3 * time.Second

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
	for ctx.Err() == nil {
		served := withMulticast(networksReaching(advert.Listener.Addr()))
		var responders []*mdns.Server
		for _, n := range served {
			config := mdns.Config{Zone: zone{advert, instance, n.addresses}, Iface: &n.Interface, Logger: log.New(io.Discard, "", 0)}
			if responder, err := mdns.NewServer(&config); err == nil {
				responders = append(responders, responder)
			}
		}
		awaitChange(ctx, advert.Listener.Addr(), served)
		for _, responder := range responders {
			_ = responder.Shutdown() // it never fails
		}
	}
}

func awaitChange(ctx context.Context, bound netip.Addr, served []network) {
	same := func(a, b network) bool { return a.Index == b.Index && slices.Equal(a.addresses, b.addresses) }
	for {
		select {
		case <-ctx.Done():
			return
		case <-time.After(rescanInterval):
		}
		if !slices.EqualFunc(served, withMulticast(networksReaching(bound)), same) {
			return
		}
	}
}

// zone makes one network's records afresh for each question, since the number
// of free seats changes.
type zone struct {
	Advert
	instance  string
	addresses []netip.Addr
}

func (z zone) Records(question dns.Question) []dns.RR {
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
			txt.Txt = []string{hintKey + z.Hint, "name=" + name, fmt.Sprint("free=", z.FreeSeats())}
			if z.Game != "" {
				txt.Txt = append(txt.Txt, "game="+z.Game)
			}
		}
	}
	return records
}
