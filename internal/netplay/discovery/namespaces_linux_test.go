package discovery

import (
	"bytes"
	"fmt"
	"io"
	"net"
	"os"
	"os/exec"
	"slices"
	"strings"
	"syscall"
	"testing"
)

const roleVariable = "GRIDCADE_TEST_ROLE"

// wire is the addresses at the two ends of a veth pair.
type wire struct{ host, guest string }

var (
	overIPv4 = wire{"10.88.0.1/24", "10.88.0.2/24"}
	overIPv6 = wire{"fe80::1/64 nodad", "fe80::2/64 nodad"}
)

// connect runs the test again as a host in a new network namespace, and from there
// as a guest in another. The host's function returns once it is advertising.
func (w wire) connect(t *testing.T, host, guest func()) {
	switch os.Getenv(roleVariable) {
	case "host":
		requireIsolation(t)
		command := rerunInNamespace(t, "guest")
		var output bytes.Buffer
		command.Stdout, command.Stderr = &output, &output
		ready, err := command.StdinPipe()
		must(t, err)
		must(t, command.Start())
		run(t, fmt.Sprint("link add wire type veth peer name wire netns ", command.Process.Pid), "ip", "-batch", "-")
		bringUp(t, w.host)
		host()
		must(t, ready.Close())
		if err := command.Wait(); err != nil {
			t.Fatalf("the guest: %v\n%s", err, &output)
		}
	case "guest":
		requireIsolation(t)
		_, err := io.ReadAll(os.Stdin)
		must(t, err)
		bringUp(t, w.guest)
		guest()
	default:
		requireNamespaces(t)
		if output, err := rerunInNamespace(t, "host").CombinedOutput(); err != nil {
			t.Fatalf("the host: %v\n%s", err, output)
		}
	}
}

func bringUp(t *testing.T, address string) {
	run(t, "link set lo up\nlink set wire addrgenmode none\nlink set wire up\naddr add dev wire "+address, "ip", "-batch", "-")
}

func run(t *testing.T, input, program string, arguments ...string) {
	t.Helper()
	command := exec.Command(program, arguments...)
	command.Stdin = strings.NewReader(input + "\n")
	if output, err := command.CombinedOutput(); err != nil {
		t.Fatalf("%s: %v: %s", program, err, output)
	}
}

func requireNamespaces(t *testing.T) {
	if testing.Short() {
		t.Skip("takes some seconds of real time")
	}
	trial := exec.Command("sh", "-c", "ip link add wire type veth peer name other && nft -f -")
	trial.Env, trial.SysProcAttr = environment(), newNamespace()
	trial.Stdin = strings.NewReader(firewall(admitReplies))
	if output, err := trial.CombinedOutput(); err != nil {
		giveUp := t.Skipf
		if os.Getenv("CI") != "" {
			giveUp = t.Fatalf
		}
		giveUp("cannot make a network namespace with a veth pair and a firewall: %v %s", err, output)
	}
}

// environment finds nft, which Debian leaves off an ordinary user's path.
func environment() []string {
	return append(os.Environ(), "PATH="+os.Getenv("PATH")+":/usr/sbin")
}

func newNamespace() *syscall.SysProcAttr {
	attributes := &syscall.SysProcAttr{Cloneflags: syscall.CLONE_NEWNET, Pdeathsig: syscall.SIGKILL}
	if os.Geteuid() != 0 {
		attributes.Cloneflags |= syscall.CLONE_NEWUSER
		attributes.UidMappings = []syscall.SysProcIDMap{{HostID: os.Geteuid(), Size: 1}}
		attributes.GidMappings = []syscall.SysProcIDMap{{HostID: os.Getegid(), Size: 1}}
	}
	return attributes
}

func rerunInNamespace(t *testing.T, role string) *exec.Cmd {
	command := exec.CommandContext(t.Context(), os.Args[0], "-test.run=^"+strings.ReplaceAll(t.Name(), "/", "$/^")+"$")
	command.Env, command.SysProcAttr = append(environment(), roleVariable+"="+role), newNamespace()
	return command
}

// requireIsolation keeps a role from ever touching a real network.
func requireIsolation(t *testing.T) {
	interfaces, err := net.Interfaces()
	must(t, err)
	if slices.ContainsFunc(interfaces, func(i net.Interface) bool { return i.Flags&net.FlagUp != 0 }) {
		t.Fatal("this is not a new network namespace")
	}
}
