//go:build linux

package desktop

import (
	"encoding/json"
	"fmt"
	"image"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"
)

// swayConfig leaves programs no X server to fall back on, and tells when Sway is ready.
const swayConfig = `
xwayland disable
swaybg_command -
output * resolution %dx%d
for_window [app_id=".*"] floating enable
exec echo $WAYLAND_DISPLAY $SWAYSOCK
`

// sway is a Wayland compositor, and the manager of its windows.
type sway struct {
	tb              testing.TB
	socket, control string
}

// startSway starts Sway, if the system has it, on the backend that the variables choose.
func startSway(tb testing.TB, backend ...string) *sway {
	tb.Helper()
	Require(tb, "sway", "swaymsg")
	dir, err := os.MkdirTemp("", "sway") //nolint:usetesting // TempDir is closed to other users, and too long a path for a socket
	must(tb, err)
	tb.Cleanup(func() { os.RemoveAll(dir) })
	config := filepath.Join(dir, "config")
	must(tb, os.WriteFile(config, fmt.Appendf(nil, swayConfig, Screen.Dx(), Screen.Dy()), 0o600))

	cmd := exec.Command("sway", "--config", config)
	cmd.Env = slices.Concat(environment(dir), backend, []string{"PATH=" + os.Getenv("PATH"), "XDG_RUNTIME_DIR=" + dir, "WLR_RENDERER=pixman"})
	if os.Geteuid() == 0 { // Sway refuses to run as root
		const nobody = 65534
		must(tb, os.Chown(dir, nobody, nobody))
		must(tb, os.Chown(config, nobody, nobody))
		cmd.SysProcAttr = &syscall.SysProcAttr{Credential: &syscall.Credential{Uid: nobody, Gid: nobody}}
	}
	p := start(tb, cmd)
	if !p.stdout.Scan() {
		tb.Fatalf("Sway did not start: %s", p.Log())
	}
	display, control, _ := strings.Cut(p.stdout.Text(), " ")
	return &sway{tb: tb, socket: filepath.Join(dir, display), control: control}
}

func (s *sway) environment() []string {
	return []string{"WAYLAND_DISPLAY=" + s.socket, "XDG_RUNTIME_DIR=" + filepath.Dir(s.socket)}
}

func (s *sway) ask(args ...string) ([]byte, error) {
	return exec.Command("swaymsg", append([]string{"--socket", s.control}, args...)...).Output()
}

// command fails until the program has a window with a picture.
func (s *sway) command(p *Process, command string) error {
	_, err := s.ask(fmt.Sprintf("[pid=%d] %s", p.cmd.Process.Pid, command))
	return err
}

// node is a window, or something that holds windows, in Sway's tree.
type node struct {
	PID           int
	AppID         string `json:"app_id"`
	Rect          struct{ X, Y int }
	Inside        struct{ X, Y, Width, Height int } `json:"window_rect"`
	Nodes         []node
	FloatingNodes []node `json:"floating_nodes"`
}

func (n node) find(pid int) node {
	for _, child := range slices.Concat(n.Nodes, n.FloatingNodes) {
		if found := child.find(pid); found.PID == pid {
			return found
		}
	}
	if n.PID != pid {
		return node{}
	}
	return n
}

func (s *sway) node(w *Window) node {
	answer, err := s.ask("--type", "get_tree")
	must(s.tb, err)
	var root node
	must(s.tb, json.Unmarshal(answer, &root))
	return root.find(w.cmd.Process.Pid)
}

func (s *sway) find(w *Window) bool    { return s.node(w).PID != 0 }
func (s *sway) class(w *Window) string { return s.node(w).AppID }

func (s *sway) bounds(w *Window) image.Rectangle {
	n := s.node(w)
	return image.Rect(0, 0, n.Inside.Width, n.Inside.Height).Add(image.Pt(n.Rect.X+n.Inside.X, n.Rect.Y+n.Inside.Y))
}

func (s *sway) focus(w *Window)            { must(s.tb, s.command(w.Process, "focus")) }
func (s *sway) close(w *Window)            { must(s.tb, s.command(w.Process, "kill")) } // to Sway, the close button
func (s *sway) toggleFullScreen(w *Window) { must(s.tb, s.command(w.Process, "fullscreen toggle")) }

// ping only lets a frame's time pass: on Wayland nobody but the compositor can ask.
func (s *sway) ping(w *Window, patience time.Duration) error {
	next := time.Now().Add(time.Second / 60)
	return w.watch(patience, func() bool { return time.Now().After(next) })
}
