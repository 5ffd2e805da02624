package discovery

import (
	"fmt"
	"net/netip"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/miekg/dns"

	"gridcade/games"
)

// These tests send nothing. Those that do make their own networks.

var sender = netip.MustParseAddr("10.0.0.9")

func zoneOf(name, game string, free int) zone {
	return zone{
		Advert:    Advert{Name: name, Game: game, Hint: "7K", Listener: netip.MustParseAddrPort("[::]:4000"), FreeSeats: func() int { return free }},
		instance:  "gridcade-test",
		addresses: []netip.Addr{netip.MustParseAddr("10.0.0.1"), netip.MustParseAddr("fe80::1"), netip.MustParseAddr("127.0.0.1")},
	}
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func pack(t testing.TB, message *dns.Msg) []byte {
	packet, err := message.Pack()
	must(t, err)
	return packet
}

// hear reads a message as it comes off the wire.
func hear(t *testing.T, message *dns.Msg) []sighting {
	var received dns.Msg
	must(t, received.Unpack(pack(t, message)))
	return readAnswer(&received, sender, "eth1")
}

func TestAnAdvertHasNameSeatsHintAndGame(t *testing.T) {
	for _, name := range []string{"Ann", `\065 "李".\`, strings.Repeat("😀", 24)} {
		answer := zoneOf(name, "tug", 3).answer(whoHosts.Question)
		packet := string(pack(t, answer))
		for _, text := range []string{"id=7K", "name=" + name, "free=3", "game=tug"} {
			if !strings.Contains(packet, fmt.Sprintf("%c%s", len(text), text)) {
				t.Errorf("%q is not in %q", text, packet)
			}
		}
		want := "[{{gridcade-test._gridcade._tcp.local. " + name + " tug 7K 3 [10.0.0.1:4000 [fe80::1%eth1]:4000 10.0.0.9:4000]} false}]"
		var got []string
		for _, seen := range hear(t, answer) {
			got = append(got, fmt.Sprintf("{%v %v}", seen.Host, seen.leaving))
		}
		if fmt.Sprint(got) != want {
			t.Errorf("heard %s\n want %s", got, want)
		}
	}
}

func TestAnAdvertWithoutAGameNamesNone(t *testing.T) {
	answer := zoneOf("Ann", "", 3).answer(whoHosts.Question)
	if got := hear(t, answer)[0]; got.Game != "" || strings.Contains(answer.String(), "game=") {
		t.Errorf("heard %+v in %v", got, answer)
	}
}

func TestWhatAHostSaysIsCleaned(t *testing.T) {
	for free, want := range map[int]int{-1: 0, 1 << 30: 4} {
		got := hear(t, zoneOf(" A\n\u202eb\x1b"+strings.Repeat("c", 99), "t\tug", free).answer(whoHosts.Question))[0]
		if got.Name != "Ab"+strings.Repeat("c", 22) || got.Game != "tug" || got.FreeSeats != want {
			t.Errorf("heard %+v", got)
		}
	}
}

func TestOnlyAnswersAboutGridcadeAreHeard(t *testing.T) {
	printer, hearsay := zoneOf("Ann", "", 3).answer(whoHosts.Question), zoneOf("Ann", "", 3).answer(whoHosts.Question)
	for _, record := range printer.Answer {
		record.Header().Name = strings.Replace(record.Header().Name, "_gridcade", "_ipp", 1)
	}
	hearsay.Response = false
	if got := slices.Concat(hear(t, printer), hear(t, hearsay)); len(got) > 0 {
		t.Errorf("heard %v", got)
	}
}

func TestARepeatedQuestionMakesTheAnswerNoLonger(t *testing.T) {
	z := zoneOf("Ann", "", 3)
	if once, often := z.answer(whoHosts.Question), z.answer(slices.Repeat(whoHosts.Question, 50)); often.Len() != once.Len() {
		t.Errorf("the answer grew from %d to %d bytes", once.Len(), often.Len())
	}
}

func sightingOf(instance, name string, port int) sighting {
	return sighting{Host: Host{Instance: instance, Name: name, Addresses: []netip.AddrPort{netip.AddrPortFrom(sender, uint16(port))}}}
}

func TestTheRosterHasEachHostOnceUntilItGoes(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var r roster
		expect := func(want string) {
			t.Helper()
			var got string
			for _, host := range r.list() {
				got += fmt.Sprint(host.Name, len(host.Addresses))
			}
			if got != want {
				t.Errorf("listed %q, want %q", got, want)
			}
		}
		r.note(sightingOf("b", "Bo", 1))
		r.note(sightingOf("a", "Ann", 1))
		r.note(sightingOf("a", "Ann", 1))
		time.Sleep(silenceLimit)
		r.note(sightingOf("b", "Bob", 2))
		expect("Bob2Ann1")
		time.Sleep(time.Second)
		expect("Bob2")
		r.note(sighting{Host{Instance: "b"}, true})
		r.note(sighting{Host{Instance: "unheard"}, true})
		expect("")
	})
}

func TestTheRosterIsBounded(t *testing.T) {
	var r roster
	for i := range 1000 {
		r.note(sightingOf("first", "Ann", i))
		r.note(sightingOf(fmt.Sprint(i), "Noise", i))
	}
	if list := r.list(); len(list) != maxHosts || len(list[0].Addresses) != maxAddresses {
		t.Errorf("%d hosts, the first with %d addresses", len(list), len(list[0].Addresses))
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
	f.Add(pack(f, zoneOf(`"李\`, "tug", 3).answer(whoHosts.Question)))
	f.Fuzz(func(t *testing.T, packet []byte) {
		var answer dns.Msg
		if answer.Unpack(packet) != nil {
			return
		}
		for _, host := range readAnswer(&answer, sender, "eth1") {
			for _, text := range []string{host.Name, host.Game, host.Hint} {
				if text != games.CleanName(text) {
					t.Errorf("would show %q", text)
				}
			}
			for _, address := range host.Addresses {
				if ip := address.Addr(); !ip.IsValid() || ip.IsLoopback() || ip.IsMulticast() || ip.IsUnspecified() {
					t.Errorf("would try %v", address)
				}
			}
		}
	})
}
