//go:build linux

package desktop

import (
	_ "embed"
	"image"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/jezek/xgb/xproto"
)

//go:embed openbox.xml
var openboxConfig []byte

// openbox is the manager of X11's windows.
type openbox struct {
	x       *connection
	display string
}

func (d *Desktop) startOpenbox() openbox {
	Require(d.tb, "openbox")
	config := filepath.Join(d.dir, "openbox.xml")
	must(d.tb, os.WriteFile(config, openboxConfig, 0o600))
	cmd := exec.Command("openbox", "--sm-disable", "--config-file", config, "--startup", "echo ready")
	cmd.Env = append(environment(d.dir), "DISPLAY="+d.display, "PATH="+os.Getenv("PATH"))
	if p := start(d.tb, cmd); !p.stdout.Scan() {
		d.tb.Fatalf("openbox did not start: %s", p.Log())
	}
	return openbox{d.x, d.display}
}

func (o openbox) environment() []string { return []string{"DISPLAY=" + o.display} }

func (o openbox) find(w *Window) bool {
	for _, id := range o.x.property(o.x.root, "_NET_CLIENT_LIST") {
		if slices.Contains(o.x.property(xproto.Window(id), "_NET_WM_PID"), uint32(w.cmd.Process.Pid)) {
			w.id = xproto.Window(id)
		}
	}
	return w.id != 0
}

func (o openbox) class(w *Window) string {
	const most = 64
	reply, err := xproto.GetProperty(o.x.Conn, false, w.id, xproto.AtomWmClass, xproto.AtomString, 0, most).Reply()
	must(w.tb, err)
	_, class, _ := strings.Cut(strings.TrimSuffix(string(reply.Value), "\x00"), "\x00")
	return class
}

func (o openbox) bounds(w *Window) image.Rectangle {
	size, sizeErr := xproto.GetGeometry(o.x.Conn, xproto.Drawable(w.id)).Reply()
	corner, cornerErr := xproto.TranslateCoordinates(o.x.Conn, w.id, o.x.root, 0, 0).Reply()
	if sizeErr != nil || cornerErr != nil {
		return image.Rectangle{}
	}
	return image.Rect(0, 0, int(size.Width), int(size.Height)).Add(image.Pt(int(corner.DstX), int(corner.DstY)))
}

func (o openbox) focus(w *Window) {
	w.Raise()
	w.Await("the focus", func() bool { return slices.Contains(o.x.property(o.x.root, "_NET_ACTIVE_WINDOW"), uint32(w.id)) })
}

func (o openbox) close(w *Window) { o.x.tellProgram(w.id, "WM_DELETE_WINDOW", 0) }

func (o openbox) toggleFullScreen(w *Window) {
	const toggle = 2
	o.x.tellManager(w.id, "_NET_WM_STATE", toggle, uint32(o.x.atom("_NET_WM_STATE_FULLSCREEN")), 0, byPlayer)
}

func (o openbox) ping(w *Window, patience time.Duration) error {
	serial := o.x.pinged.Add(1)
	o.x.tellProgram(w.id, "_NET_WM_PING", serial)
	return w.watch(patience, func() bool { return o.x.pong.Load() == serial })
}
