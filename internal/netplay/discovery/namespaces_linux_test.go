package discovery

import (
	"bytes"
	"fmt"
	"io"
	"os"
	"testing"

	"gridcade/internal/netplay/netnstest"
)

// wire is the addresses at the two ends of a veth pair.
type wire struct{ host, guest string }

var (
	overIPv4 = wire{"10.88.0.1/24", "10.88.0.2/24"}
	overIPv6 = wire{"fe80::1/64 nodad", "fe80::2/64 nodad"}
)

// connect runs the test again as a host in a new network namespace, and from there
// as a guest in another. The host's function returns once it is advertising.
func (w wire) connect(t *testing.T, host, guest func()) {
	switch netnstest.Role() {
	case "host":
		netnstest.RequireIsolation(t)
		command := netnstest.Rerun(t, "guest")
		var output bytes.Buffer
		command.Stdout, command.Stderr = &output, &output
		ready, err := command.StdinPipe()
		must(t, err)
		must(t, command.Start())
		netnstest.Run(t, fmt.Sprint("link add wire type veth peer name wire netns ", command.Process.Pid), "ip", "-batch", "-")
		bringUp(t, w.host)
		host()
		must(t, ready.Close())
		if err := command.Wait(); err != nil {
			t.Fatalf("the guest: %v\n%s", err, &output)
		}
	case "guest":
		netnstest.RequireIsolation(t)
		_, err := io.ReadAll(os.Stdin)
		must(t, err)
		bringUp(t, w.guest)
		guest()
	default:
		netnstest.Require(t, "ip link add wire type veth peer name other && nft -f -", firewall(admitReplies))
		if output, err := netnstest.Rerun(t, "host").CombinedOutput(); err != nil {
			t.Fatalf("the host: %v\n%s", err, output)
		}
	}
}

func bringUp(t *testing.T, address string) {
	netnstest.Run(t, "link set lo up\nlink set wire addrgenmode none\nlink set wire up\naddr add dev wire "+address, "ip", "-batch", "-")
}
