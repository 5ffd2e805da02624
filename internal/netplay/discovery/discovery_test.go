package discovery

import (
	"fmt"
	"net/netip"
	"strings"
	"testing"

	"github.com/miekg/dns"
)

// These tests send nothing. The host package's test searches real networks,
// which it makes for itself.

var sender = netip.MustParseAddr("10.0.0.9")

func answer(t testing.TB, name string, free int) []byte {
	z := zone{
		Advert:    Advert{Name: name, Hint: "7K", Listener: netip.MustParseAddrPort("[::]:4000"), FreeSeats: func() int { return free }},
		instance:  "gridcade-test",
		addresses: []netip.Addr{netip.MustParseAddr("10.0.0.1"), netip.MustParseAddr("fe80::1"), netip.MustParseAddr("127.0.0.1")},
	}
	packet, err := (&dns.Msg{Answer: z.Records(dns.Question{Name: "_gridcade._tcp.local.", Qtype: dns.TypePTR})}).Pack()
	if err != nil {
		t.Fatal(err)
	}
	return packet
}

func TestAnAdvertHasNameSeatsAndHint(t *testing.T) {
	for _, name := range []string{"Ann", `\065 "李".\`, strings.Repeat("😀", 24)} {
		packet := string(answer(t, name, 3))
		for _, text := range []string{"id=7K", "name=" + name, "free=3"} {
			if !strings.Contains(packet, fmt.Sprintf("%c%s", len(text), text)) {
				t.Errorf("%q is not in %q", text, packet)
			}
		}
	}
}

func TestReadAnswer(t *testing.T) {
	packet := answer(t, "Ann", 3)
	if got := fmt.Sprint(readAnswer(packet, sender, "7K", "eth1")); got != "[10.0.0.1:4000 [fe80::1%eth1]:4000 10.0.0.9:4000]" {
		t.Errorf("found %s", got)
	}
	if got := readAnswer(packet, sender, "7M", "eth1"); got != nil {
		t.Errorf("found %v under another hint", got)
	}
}

func TestLoopbackIsOnNoNetwork(t *testing.T) {
	for _, bound := range []string{"127.0.0.1", "::1"} {
		if got := networksReaching(netip.MustParseAddr(bound)); got != nil {
			t.Errorf("%s would be advertised on %v", bound, got)
		}
	}
}

func FuzzReadAnswer(f *testing.F) {
	f.Add(answer(f, "Ann", 3))
	f.Fuzz(func(t *testing.T, packet []byte) {
		for _, address := range readAnswer(packet, sender, "7K", "eth1") {
			if ip := address.Addr(); !ip.IsValid() || ip.IsLoopback() || ip.IsMulticast() || ip.IsUnspecified() {
				t.Errorf("would try %v", address)
			}
		}
	})
}
