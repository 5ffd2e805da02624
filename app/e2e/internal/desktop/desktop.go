//go:build linux

// Package desktop plays and measures programs from outside, on a virtual X
// screen and a network of their own. Whatever it starts ends with the test.
package desktop

import (
	_ "embed"
	"fmt"
	"image"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"syscall"
	"testing"
	"time"

	"github.com/jezek/xgb/xproto"
)

// Patience is how long anything may take before it has failed. It is generous,
// so that a busy machine makes a test slow and never wrong.
const Patience = 2 * time.Minute

// Screen is the whole of the virtual screen.
var Screen = image.Rect(0, 0, 1600, 1000)

//go:embed openbox.xml
var openboxConfig []byte

// Desktop is a screen with a window manager, a keyboard and a mouse.
type Desktop struct {
	tb      testing.TB
	dir     string
	display string
	x       *connection
	pixels  framebuffer
	other   xproto.Window // takes the focus from the programs

	enterNetwork []string // goes before a program's command line
	noNetwork    error
}

// New starts a desktop, or skips the test if the system lacks the programs for one.
func New(tb testing.TB) *Desktop {
	tb.Helper()
	Require(tb, "Xvfb", "openbox")
	d := &Desktop{tb: tb, dir: tb.TempDir()}
	d.startScreen()
	d.x = connect(tb, d.display)
	d.pixels = mapFramebuffer(tb, filepath.Join(d.dir, "Xvfb_screen0"))
	d.startWindowManager()
	d.makeNetwork()
	return d
}

// Require skips the test unless the programs are installed.
func Require(tb testing.TB, programs ...string) {
	tb.Helper()
	for _, program := range programs {
		if _, err := exec.LookPath(program); err != nil {
			tb.Skip(err)
		}
	}
}

// RequireOwnNetwork skips the test if what a program sends could leave this machine.
func (d *Desktop) RequireOwnNetwork() {
	d.tb.Helper()
	if d.noNetwork != nil {
		d.tb.Skipf("cannot make a network namespace: %v", d.noNetwork)
	}
}

// Await waits until a condition holds, and fails the test if it never does.
func (d *Desktop) Await(what string, holds func() bool) {
	d.tb.Helper()
	for deadline := time.Now().Add(Patience); !holds(); time.Sleep(20 * time.Millisecond) {
		if time.Now().After(deadline) {
			d.tb.Fatalf("gave up waiting for %s", what)
		}
	}
}

// SetLayout changes the keyboard's layout to one that setxkbmap knows, such as "fr".
func (d *Desktop) SetLayout(layout string) {
	d.tb.Helper()
	Require(d.tb, "setxkbmap")
	if output, err := exec.Command("setxkbmap", "-display", d.display, layout).CombinedOutput(); err != nil {
		d.tb.Fatalf("setxkbmap: %v: %s", err, output)
	}
}

func (d *Desktop) startScreen() {
	// Xvfb's own search for a free number overlooks screens in other network namespaces.
	for d.display == "" {
		number := strconv.Itoa(10_000 + rand.IntN(40_000))
		if _, err := os.Stat("/tmp/.X11-unix/X" + number); err != nil {
			d.display = ":" + number
		}
	}
	server := exec.Command("Xvfb", d.display, "-screen", "0", fmt.Sprintf("%dx%dx24", Screen.Dx(), Screen.Dy()),
		"-fbdir", d.dir, "-displayfd", "1", "-nolisten", "tcp", "-nocursor", "-noreset", "-s", "0")
	if p := start(d.tb, server); !p.stdout.Scan() {
		d.tb.Fatalf("Xvfb did not start: %s", p.Log())
	}
}

func (d *Desktop) startWindowManager() {
	config := filepath.Join(d.dir, "openbox.xml")
	must(d.tb, os.WriteFile(config, openboxConfig, 0o600))
	manager := exec.Command("openbox", "--sm-disable", "--config-file", config, "--startup", "echo ready")
	manager.Env = append(d.environment(d.dir), "PATH="+os.Getenv("PATH"))
	if p := start(d.tb, manager); !p.stdout.Scan() {
		d.tb.Fatalf("openbox did not start: %s", p.Log())
	}
}

// makeNetwork makes a namespace with only loopback, for programs to enter. It
// lasts while its shell waits for a line that never comes.
func (d *Desktop) makeNetwork() {
	holder := exec.Command("sh", "-c", "exec 2>&1; PATH=$PATH:/sbin; hash nsenter && ip link set lo up && echo && read never")
	holder.SysProcAttr = &syscall.SysProcAttr{Cloneflags: syscall.CLONE_NEWNET}
	enter := []string{"nsenter", "--net"}
	if os.Geteuid() != 0 {
		holder.SysProcAttr.Cloneflags |= syscall.CLONE_NEWUSER
		holder.SysProcAttr.UidMappings = []syscall.SysProcIDMap{{HostID: os.Geteuid(), Size: 1}}
		holder.SysProcAttr.GidMappings = []syscall.SysProcIDMap{{HostID: os.Getegid(), Size: 1}}
		enter = append(enter, "--user", "--preserve-credentials")
	}
	switch p, err := tryStart(d.tb, holder); {
	case err != nil:
		d.noNetwork = err
	case !p.stdout.Scan() || p.stdout.Text() != "":
		d.noNetwork = fmt.Errorf("setting it up: %q", p.stdout.Text())
	default:
		d.enterNetwork = slices.Concat(enter, []string{"--target", strconv.Itoa(holder.Process.Pid)})
	}
}

// environment leaves a program no way to the desktop that the test runs on.
func (d *Desktop) environment(home string) []string {
	return []string{
		"DISPLAY=" + d.display, "HOME=" + home, "TMPDIR=" + home, "LANG=C.UTF-8",
		"PATH=" + home, // so a click on a link opens no browser
		"ALSA_CONFIG_PATH=" + os.DevNull,
		"DBUS_SESSION_BUS_ADDRESS=disabled:",
		"GODEBUG=netdns=go", // the C library may ask a daemon outside the namespace
	}
}

func must(tb testing.TB, err error) {
	tb.Helper()
	if err != nil {
		tb.Fatal(err)
	}
}
