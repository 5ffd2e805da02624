package discovery

import (
	"context"
	"fmt"
	"io"
	"log"
	"net"
	"net/netip"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/hashicorp/mdns"
	"github.com/miekg/dns"
	"golang.org/x/net/ipv4"
	"golang.org/x/net/ipv6"

	"gridcade/internal/netplay/netnstest"
)

// patience is long, since only a failure waits for all of it.
const patience = 20 * time.Second

// What a firewall may let in. Unless told otherwise, ufw admits both.
const (
	admitReplies   = "ct state established,related accept"
	admitMulticast = "ip daddr 224.0.0.251 udp dport 5353 accept; ip6 daddr ff02::fb udp dport 5353 accept"
	admitTCP       = "meta l4proto tcp accept"
)

func firewall(rules ...string) string {
	return "table inet test { chain input { type filter hook input priority 0; policy drop; " +
		"iif lo accept; meta l4proto ipv6-icmp accept; " + strings.Join(rules, "; ") + "; }; }\n"
}

func denyAllBut(t *testing.T, rules ...string) {
	netnstest.Run(t, firewall(rules...), "nft", "-f", "-")
}

func listen(t *testing.T, name, game string) Advert {
	listener, err := net.Listen("tcp", ":0")
	must(t, err)
	t.Cleanup(func() { listener.Close() })
	bound := listener.Addr().(*net.TCPAddr).AddrPort()
	return Advert{Name: name, Game: game, Hint: "7K", Listener: bound, FreeSeats: func() int { return 2 }}
}

func newHost(t *testing.T) { go Advertise(t.Context(), listen(t, "Ann", "tug")) }

// olderHost advertises as the last release does, with the mdns package's server.
func olderHost(t *testing.T) {
	n := allNetworks()[0]
	z := olderZone{zone{listen(t, "Old", ""), "gridcade-old", n.addresses}}
	server, err := mdns.NewServer(&mdns.Config{Zone: z, Iface: &n.Interface, Logger: log.New(io.Discard, "", 0)})
	must(t, err)
	t.Cleanup(func() { must(t, server.Shutdown()) })
}

type olderZone struct{ zone }

func (z olderZone) Records(question dns.Question) []dns.RR { return z.records(question) }

func requireFound(t *testing.T) {
	for candidate := range Find(t.Context(), "7K", patience) {
		if candidate.Reachable {
			return
		}
	}
	t.Fatal("no host was found")
}

// overBoth runs each test over IPv4 and IPv6. They only wait, so they all run at
// once, however few the processors.
func overBoth(t *testing.T, tests map[string]func(*testing.T, wire)) {
	var running sync.WaitGroup
	defer running.Wait()
	for name, test := range tests {
		running.Go(func() { t.Run(name+"_IPv4", func(t *testing.T) { test(t, overIPv4) }) })
		running.Go(func() { t.Run(name+"_IPv6", func(t *testing.T) { test(t, overIPv6) }) })
	}
}

func TestFindingThroughFirewalls(t *testing.T) {
	behind := func(host func(*testing.T), guestRules ...string) func(*testing.T, wire) {
		return func(t *testing.T, w wire) {
			w.connect(t, func() {
				denyAllBut(t, admitReplies, admitMulticast, admitTCP)
				host(t)
			}, func() {
				denyAllBut(t, guestRules...)
				requireFound(t)
			})
		}
	}
	overBoth(t, map[string]func(*testing.T, wire){
		"ufw":            behind(newHost, admitReplies, admitMulticast),
		"ufw_older_host": behind(olderHost, admitReplies, admitMulticast),
		"only_multicast": behind(newHost, admitTCP, admitMulticast),
		"only_replies":   behind(newHost, admitReplies),
	})
}

func TestOnOneComputer(t *testing.T) {
	overBoth(t, map[string]func(*testing.T, wire){
		"by_multicast": func(t *testing.T, w wire) {
			w.connect(t, func() {}, func() {
				netnstest.Run(t, "table inet test { chain input { type filter hook input priority 0; udp dport != 5353 drop; }; }", "nft", "-f", "-")
				newHost(t)
				requireFound(t)
			})
		},
		// Windows wants loopback on the socket that receives, which Linux would not show.
		"every_socket_loops_back": func(t *testing.T, w wire) {
			w.connect(t, func() {}, func() {
				for _, open := range []func(network, netip.AddrPort) (socket, error){openShared, openPrivate} {
					s, err := open(allNetworks()[0], w.group())
					must(t, err)
					loopback := ipv6.NewPacketConn(s.UDPConn).MulticastLoopback
					if w == overIPv4 {
						loopback = ipv4.NewPacketConn(s.UDPConn).MulticastLoopback
					}
					if on, err := loopback(); !on {
						t.Errorf("loopback is off at %v: %v", s.LocalAddr(), err)
					}
					s.Close()
				}
			})
		},
	})
}

func (w wire) group() netip.AddrPort {
	if w == overIPv4 {
		return groups[0]
	}
	return groups[1]
}

// The last release asks only the group, and only from a private port.
func TestAnOlderAppIsAnswered(t *testing.T) {
	overBoth(t, map[string]func(*testing.T, wire){"by_unicast": func(t *testing.T, w wire) {
		w.connect(t, func() { newHost(t) }, func() {
			s, err := openPrivate(allNetworks()[0], w.group())
			must(t, err)
			ctx, cancel := context.WithTimeout(t.Context(), patience)
			defer cancel()
			go func() {
				defer s.Close()
				for sleep(ctx, findInterval) {
					s.send(&whoHosts, s.group)
				}
			}()
			var heard []sighting
			s.receive(func(answer *dns.Msg, sender netip.AddrPort) {
				heard = readAnswer(answer, sender.Addr(), "wire")
				cancel()
			})
			if len(heard) != 1 || heard[0].Hint != "7K" {
				t.Errorf("heard %v", heard)
			}
		})
	}})
}

func TestBrowsing(t *testing.T) {
	overBoth(t, map[string]func(*testing.T, wire){"behind_ufw": func(t *testing.T, w wire) {
		w.connect(t, func() { olderHost(t) }, func() {
			denyAllBut(t, admitReplies, admitMulticast)
			ctx, cancel := context.WithTimeout(t.Context(), patience)
			defer cancel()
			hosting, quit := context.WithCancel(ctx)
			defer quit()
			steps := []struct {
				list string
				then func()
			}{
				{"Old//2/7K ", func() { go Advertise(hosting, listen(t, "Zoë", "tug")) }},
				{"Old//2/7K Zoë/tug/2/7K ", quit},
				{"Old//2/7K ", cancel},
			}
			for hosts := range Browse(ctx) {
				var list string
				for _, h := range hosts {
					list += fmt.Sprintf("%s/%s/%d/%s ", h.Name, h.Game, h.FreeSeats, h.Hint)
				}
				t.Log(list)
				if len(steps) > 0 && list == steps[0].list {
					steps[0].then()
					steps = steps[1:]
				}
			}
			if len(steps) > 0 {
				t.Errorf("never listed %q", steps[0].list)
			}
		})
	}})
}
