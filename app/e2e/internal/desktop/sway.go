//go:build linux

package desktop

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
)

// swayConfig leaves programs no X server to fall back on, and tells when Sway is ready.
const swayConfig = `
xwayland disable
swaybg_command -
exec echo $WAYLAND_DISPLAY $SWAYSOCK
`

// Wayland is a screen under a headless Sway. It has no keyboard, so a program
// there never gets a keymap: the state that is only brief on a real desktop.
type Wayland struct {
	*sandbox
	socket, control string
}

// NewWayland starts Sway, if the system has it.
func NewWayland(tb testing.TB) *Wayland {
	tb.Helper()
	Require(tb, "sway", "swaymsg")
	dir, err := os.MkdirTemp("", "sway") //nolint:usetesting // TempDir is closed to other users, and too long a path for a socket
	must(tb, err)
	tb.Cleanup(func() { os.RemoveAll(dir) })
	config := filepath.Join(dir, "config")
	must(tb, os.WriteFile(config, []byte(swayConfig), 0o600))

	sway := exec.Command("sway", "--config", config)
	sway.Env = append(environment(dir), "PATH="+os.Getenv("PATH"), "XDG_RUNTIME_DIR="+dir,
		"WLR_BACKENDS=headless", "WLR_RENDERER=pixman")
	if os.Geteuid() == 0 { // Sway refuses to run as root
		const nobody = 65534
		must(tb, os.Chown(dir, nobody, nobody))
		must(tb, os.Chown(config, nobody, nobody))
		sway.SysProcAttr = &syscall.SysProcAttr{Credential: &syscall.Credential{Uid: nobody, Gid: nobody}}
	}
	p := start(tb, sway)
	if !p.stdout.Scan() {
		tb.Fatalf("Sway did not start: %s", p.Log())
	}
	display, control, _ := strings.Cut(p.stdout.Text(), " ")
	return &Wayland{sandbox: newSandbox(tb), socket: filepath.Join(dir, display), control: control}
}

// OpenAndClose runs a program until it has drawn its window, and then closes
// that. It must end well.
func (w *Wayland) OpenAndClose(program Program) {
	w.tb.Helper()
	p := w.run(program, "WAYLAND_DISPLAY="+w.socket, "XDG_RUNTIME_DIR="+filepath.Dir(w.socket))
	// To Sway, kill is the close button. It fails until there is a window with a picture.
	closeWindow := fmt.Sprintf("[pid=%d] kill", p.cmd.Process.Pid)
	err := p.watch(Patience, func() bool { return exec.Command("swaymsg", "--socket", w.control, closeWindow).Run() == nil })
	if err == nil {
		err = p.awaitSuccess()
	}
	if err != nil {
		w.tb.Fatalf("%v. The log of %v:\n%s", err, program.Args, p.Log())
	}
}
