//go:build linux

// Package desktop plays and measures programs from outside, on a virtual
// screen and a network of their own. Whatever it starts ends with the test.
package desktop

import (
	"fmt"
	"image"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"testing"
	"time"

	"github.com/jezek/xgb/xproto"
)

// Patience is how long anything may take before it has failed. It is generous,
// so that a busy machine makes a test slow and never wrong.
const Patience = 2 * time.Minute

// Screen is the whole of the virtual screen.
var Screen = image.Rect(0, 0, 1600, 1000)

// manager is what a desktop does for a window, on X11 or on Wayland.
type manager interface {
	environment() []string
	find(*Window) bool
	class(*Window) string
	bounds(*Window) image.Rectangle
	focus(*Window)
	close(*Window)
	toggleFullScreen(*Window)
	ping(*Window, time.Duration) error
}

// Desktop is a screen with a window manager, a keyboard, a mouse and
// ports for gamepads.
type Desktop struct {
	*sandbox
	dir     string
	display string
	x       *connection
	manager manager
	pixels  framebuffer
	other   xproto.Window // takes the focus from the programs
	windows []*Window
	plugged int // how many pads there have been
}

// New starts an X11 desktop, if the system has the programs for one.
func New(tb testing.TB) *Desktop {
	tb.Helper()
	d := newScreen(tb)
	d.manager = d.startOpenbox()
	return d
}

func newScreen(tb testing.TB) *Desktop {
	tb.Helper()
	Require(tb, "Xvfb", "cc")
	d := &Desktop{sandbox: newSandbox(tb), dir: tb.TempDir()}
	d.startScreen()
	d.x = connect(tb, d.display)
	d.pixels = mapFramebuffer(tb, filepath.Join(d.dir, "Xvfb_screen0"))
	d.makePadPorts()
	return d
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
