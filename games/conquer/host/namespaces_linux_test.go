package host_test

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"os"
	"slices"
	"sync"
	"testing"
	"time"

	"gridcade/games/conquer"
	"gridcade/games/conquer/client"
	"gridcade/games/conquer/discovery"
	"gridcade/games/conquer/protocol"
	"gridcade/internal/netplay/netnstest"
)

var hostBox, guestBox = conquer.Box{Row: 1, Col: 1}, conquer.Box{Row: 2, Col: 2}

// decoy makes another interface, which has the default route and leads nowhere.
const decoy = `link add decoy type veth peer name nowhere
addr add 10.77.0.1/24 dev decoy
link set decoy up
link set nowhere up
route add default dev decoy
`

// layout holds each end's address on the wire, and further commands for ip(8).
type layout struct{ hostAddress, guestAddress, hostExtra, guestExtra string }

var layouts = map[string]layout{
	"host_with_two_interfaces":  {"10.88.0.1/24", "10.88.0.2/24", decoy, ""},
	"guest_with_two_interfaces": {"10.88.0.1/24", "10.88.0.2/24", "", decoy},
	"IPv6_link_local_only":      {"fe80::1/64 nodad", "fe80::2/64 nodad", "", ""},
}

// wireUpCommands brings the wire up, with the address and no other.
func wireUpCommands(address string) string {
	return "link set lo up\nlink set wire addrgenmode none\nlink set wire up\naddr replace dev wire " + address + "\n"
}

// The test runs itself again as a host in a new network namespace, and the host
// runs it once more as a guest in another. A veth pair joins the two.
func TestJoiningByIDAcrossNamespaces(t *testing.T) {
	// The layouts only wait, so they all run at once, however few the processors.
	var running sync.WaitGroup
	defer running.Wait()
	for name, l := range layouts {
		running.Go(func() { t.Run(name, l.test) })
	}
}

func (l layout) test(t *testing.T) {
	switch netnstest.Role() {
	case "host":
		playHost(t, l)
	case "guest":
		playGuest(t, l)
	default:
		requireNamespaces(t, l)
		if output, err := netnstest.Rerun(t, "host").CombinedOutput(); err != nil {
			t.Fatalf("%v\n%s", err, output)
		}
	}
}

func TestJoiningByIDOnAComputerWithNoNetwork(t *testing.T) {
	if netnstest.Role() == "" {
		requireNamespaces(t, layouts["host_with_two_interfaces"])
		if output, err := netnstest.Rerun(t, "both").CombinedOutput(); err != nil {
			t.Fatalf("%v\n%s", err, output)
		}
		return
	}
	netnstest.RequireIsolation(t)
	ip(t, "link set lo up\n")
	h := open(t)
	_, err := h.Listen("", "Ann")
	must(t, err)
	guest := client.Join(client.Config{Session: h.ID(), Notify: new(screen).notify})
	defer guest.Close()
	_, err = guest.Seated()
	must(t, err)
}

func playHost(t *testing.T, l layout) {
	netnstest.RequireIsolation(t)
	guest := netnstest.Rerun(t, "guest")
	var output bytes.Buffer
	guest.Stdout, guest.Stderr = &output, &output
	toGuest, err := guest.StdinPipe()
	must(t, err)
	must(t, guest.Start())
	t.Cleanup(func() {
		_ = guest.Wait() // only for its output, after a failure here
		t.Logf("the guest said: %s", &output)
	})
	ip(t, fmt.Sprintf("link add wire type veth peer name wire netns %d\n", guest.Process.Pid)+l.hostExtra+wireUpCommands(l.hostAddress))

	// Another session has the default port, and an ID that starts the same way.
	other, h := open(t), open(t)
	taken, err := other.Listen("", "Other")
	must(t, err)
	go discovery.Advertise(t.Context(), discovery.Advert{Hint: h.ID().Hint(), Listener: taken, FreeSeats: other.FreeSeats})
	var own screen
	me, err := h.Join("Ann", own.notify)
	must(t, err)
	address, err := h.Listen("", "Ann")
	must(t, err)
	if taken.Port() != 65432 || address.Port() == 65432 {
		t.Errorf("the two hosts listen at %v and %v", taken, address)
	}
	fmt.Fprintln(toGuest, h.ID())

	own.await(t, "the guest", func(s *client.State) bool { return s.Seats[1].Name == "Bob" })
	if shown := h.Addresses(); l.hostExtra != "" && !slices.Contains(shown, fmt.Sprint("10.88.0.1:", address.Port())) {
		t.Errorf("the host shows the addresses %v", shown)
	}
	// A second copy of the app on the host's own computer finds it too.
	neighbour := client.Join(client.Config{Session: h.ID(), Notify: new(screen).notify})
	seat, err := neighbour.Seated()
	must(t, err)
	h.Unseat(seat)
	neighbour.Close()

	must(t, h.Start())
	own.await(t, "the guest's hold", func(s *client.State) bool { return s.Holder(guestBox) == 1 })
	ip(t, "link set wire down\n")
	me.Press(hostBox)
	time.Sleep(5 * time.Second)
	ip(t, wireUpCommands(l.hostAddress))

	state := own.await(t, "the guest's claim", func(s *client.State) bool { return s.Board.Owner(guestBox) == 1 })
	if state.Phase != client.Playing || state.Seats[2].Taken {
		t.Errorf("after the cut: %+v", state)
	}
	h.Close()
	must(t, guest.Wait())
}

func playGuest(t *testing.T, l layout) {
	netnstest.RequireIsolation(t)
	typed, err := bufio.NewReader(os.Stdin).ReadString('\n')
	must(t, err)
	id, err := protocol.ParseSessionID(typed)
	must(t, err)
	ip(t, l.guestExtra+wireUpCommands(l.guestAddress))

	// Meanwhile, two people mistype the ID: one at its start, and one at its end.
	var own, lost, wrong screen
	client.Join(client.Config{Session: "UU" + id[2:], Notify: lost.notify})
	client.Join(client.Config{Session: id[:5] + "U", Notify: wrong.notify})
	me := client.Join(client.Config{Session: id, Name: "Bob", Notify: own.notify})
	state := own.await(t, "BYE", func(s *client.State) bool {
		if s.Phase == client.Playing && s.Board.Owner(guestBox) != s.Me {
			me.Press(guestBox)
		}
		return hostQuit(s)
	})
	if state.Board.Owner(hostBox) != 0 || state.Board.Owner(guestBox) != 1 {
		t.Errorf("the guest's board is %v", state.Board)
	}
	lost.await(t, "no host", func(s *client.State) bool { return errors.Is(s.Err, client.ErrNotFound) })
	wrong.await(t, "a refusal", func(s *client.State) bool { return errors.Is(s.Err, client.ErrWrongID) })
}

func requireNamespaces(t *testing.T, l layout) {
	netnstest.Require(t, "ip -batch -", "link add wire type veth peer name other\n"+wireUpCommands(l.hostAddress))
}

func ip(t *testing.T, commands string) {
	t.Helper()
	netnstest.Run(t, commands, "ip", "-batch", "-")
}
