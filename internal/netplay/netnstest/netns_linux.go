package netnstest

import (
	"net"
	"os"
	"os/exec"
	"slices"
	"strings"
	"syscall"
	"testing"
)

const roleVariable = "GRIDCADE_TEST_ROLE"

// Role returns what Rerun gave this process to do. It is empty in the first one.
func Role() string { return os.Getenv(roleVariable) }

// Rerun returns the command that runs the test in a new namespace.
func Rerun(t *testing.T, role string) *exec.Cmd {
	command := exec.CommandContext(t.Context(), os.Args[0], "-test.run=^"+strings.ReplaceAll(t.Name(), "/", "$/^")+"$")
	isolate(command)
	command.Env = append(command.Env, roleVariable+"="+role)
	return command
}

// Require skips the test, or under CI fails it, unless a shell script that reads the
// input works in a new namespace.
func Require(t *testing.T, script, input string) {
	if testing.Short() {
		t.Skip("takes some seconds of real time")
	}
	trial := exec.Command("sh", "-c", script)
	trial.Stdin = strings.NewReader(input)
	isolate(trial)
	if output, err := trial.CombinedOutput(); err != nil {
		giveUp := t.Skipf
		if os.Getenv("CI") != "" {
			giveUp = t.Fatalf
		}
		giveUp("cannot run %q in a network namespace: %v %s", script, err, output)
	}
}

// RequireIsolation keeps a role from ever touching a real network.
func RequireIsolation(t *testing.T) {
	interfaces, err := net.Interfaces()
	if err != nil || slices.ContainsFunc(interfaces, func(i net.Interface) bool { return i.Flags&net.FlagUp != 0 }) {
		t.Fatalf("this is not a new network namespace: %v, %v", interfaces, err)
	}
}

// Run runs a program, such as ip or nft, on some lines of input.
func Run(t *testing.T, input, program string, arguments ...string) {
	t.Helper()
	command := exec.Command(program, arguments...)
	command.Stdin = strings.NewReader(input + "\n")
	if output, err := command.CombinedOutput(); err != nil {
		t.Fatalf("%s: %v: %s", program, err, output)
	}
}

func isolate(command *exec.Cmd) {
	command.Env = append(os.Environ(), "PATH="+os.Getenv("PATH")+":/usr/sbin") // where Debian keeps nft
	attributes := &syscall.SysProcAttr{Cloneflags: syscall.CLONE_NEWNET, Pdeathsig: syscall.SIGKILL}
	if os.Geteuid() != 0 {
		attributes.Cloneflags |= syscall.CLONE_NEWUSER
		attributes.UidMappings = []syscall.SysProcIDMap{{HostID: os.Geteuid(), Size: 1}}
		attributes.GidMappings = []syscall.SysProcIDMap{{HostID: os.Getegid(), Size: 1}}
	}
	command.SysProcAttr = attributes
}
