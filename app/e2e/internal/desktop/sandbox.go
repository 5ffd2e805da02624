//go:build linux

package desktop

import (
	"fmt"
	"os"
	"os/exec"
	"slices"
	"strconv"
	"syscall"
	"testing"
	"time"
)

// Program says what to run. Env holds NAME=value pairs.
type Program struct {
	Home      string
	Args, Env []string
}

// sandbox runs programs apart from the machine's own desktop and network.
type sandbox struct {
	tb           testing.TB
	enterNetwork []string // goes before a program's command line
	noNetwork    error
}

func newSandbox(tb testing.TB) *sandbox {
	s := &sandbox{tb: tb}
	s.makeNetwork()
	return s
}

// run starts a program, with the variables that lead it to a screen.
func (s *sandbox) run(program Program, screen ...string) *Process {
	s.tb.Helper()
	args := slices.Concat(s.enterNetwork, program.Args)
	cmd := exec.Command(args[0], args[1:]...)
	cmd.Dir, cmd.Env = program.Home, slices.Concat(environment(program.Home), screen, program.Env)
	return start(s.tb, cmd)
}

// Start runs a program that has no window, on the same network as those that have.
func (s *sandbox) Start(program Program) *Process { return s.run(program) }

// RequireOwnNetwork goes on only if nothing that a program sends can leave this machine.
func (s *sandbox) RequireOwnNetwork() {
	s.tb.Helper()
	if s.noNetwork != nil {
		Unavailable(s.tb, "cannot make a network namespace: %v", s.noNetwork)
	}
}

// Await waits until a condition holds, and fails the test if it never does.
func (s *sandbox) Await(what string, holds func() bool) {
	s.tb.Helper()
	for deadline := time.Now().Add(Patience); !holds(); time.Sleep(20 * time.Millisecond) {
		if time.Now().After(deadline) {
			s.tb.Fatalf("gave up waiting for %s", what)
		}
	}
}

// makeNetwork makes a namespace with only loopback, for programs to enter. It
// lasts while its shell waits for a line that never comes.
func (s *sandbox) makeNetwork() {
	holder := exec.Command("sh", "-c", "exec 2>&1; PATH=$PATH:/sbin; hash nsenter && ip link set lo up && echo && read never")
	holder.SysProcAttr = &syscall.SysProcAttr{Cloneflags: syscall.CLONE_NEWNET}
	enter := []string{"nsenter", "--net"}
	if os.Geteuid() != 0 {
		holder.SysProcAttr.Cloneflags |= syscall.CLONE_NEWUSER
		holder.SysProcAttr.UidMappings = []syscall.SysProcIDMap{{HostID: os.Geteuid(), Size: 1}}
		holder.SysProcAttr.GidMappings = []syscall.SysProcIDMap{{HostID: os.Getegid(), Size: 1}}
		enter = append(enter, "--user", "--preserve-credentials")
	}
	switch p, err := tryStart(s.tb, holder); {
	case err != nil:
		s.noNetwork = err
	case !p.stdout.Scan() || p.stdout.Text() != "":
		s.noNetwork = fmt.Errorf("setting it up: %q", p.stdout.Text())
	default:
		s.enterNetwork = slices.Concat(enter, []string{"--target", strconv.Itoa(holder.Process.Pid)})
	}
}

// environment leaves a program no way to the desktop that the test runs on.
func environment(home string) []string {
	return []string{
		"HOME=" + home, "TMPDIR=" + home, "LANG=C.UTF-8",
		"PATH=" + home, // so a click on a link opens no browser
		"ALSA_CONFIG_PATH=" + os.DevNull,
		"DBUS_SESSION_BUS_ADDRESS=disabled:",
		"GODEBUG=netdns=go", // the C library may ask a daemon outside the namespace
	}
}
