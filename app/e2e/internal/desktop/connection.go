//go:build linux

package desktop

import (
	"io"
	"sync/atomic"
	"testing"

	"github.com/jezek/xgb"
	"github.com/jezek/xgb/xproto"
	"github.com/jezek/xgb/xtest"
)

// connection speaks to the X server. A request about a window that has gone
// does nothing; Ping is what reports the program's end.
type connection struct {
	*xgb.Conn
	tb           testing.TB
	root         xproto.Window
	pinged, pong atomic.Uint32 // the serial numbers last sent and last answered
}

func connect(tb testing.TB, display string) *connection {
	xgb.Logger.SetOutput(io.Discard) // it remarks that there is no .Xauthority
	conn, err := xgb.NewConnDisplay(display)
	must(tb, err)
	tb.Cleanup(conn.Close)
	must(tb, xtest.Init(conn))

	x := &connection{Conn: conn, tb: tb, root: xproto.Setup(conn).DefaultScreen(conn).Root}
	xproto.ChangeWindowAttributes(conn, x.root, xproto.CwEventMask, []uint32{xproto.EventMaskSubstructureNotify})
	go x.hearPongs(x.atom("_NET_WM_PING"))
	return x
}

func (x *connection) hearPongs(ping xproto.Atom) {
	for {
		event, err := x.WaitForEvent()
		if event == nil && err == nil {
			return
		}
		if message, ok := event.(xproto.ClientMessageEvent); ok && message.Data.Data32[0] == uint32(ping) {
			x.pong.Store(message.Data.Data32[1])
		}
	}
}

func (x *connection) atom(name string) xproto.Atom {
	reply, err := xproto.InternAtom(x.Conn, false, uint16(len(name)), name).Reply()
	must(x.tb, err)
	return reply.Atom
}

// property returns a window's property that is a list of numbers.
func (x *connection) property(window xproto.Window, name string) (values []uint32) {
	const most = 64
	reply, err := xproto.GetProperty(x.Conn, false, window, x.atom(name), xproto.GetPropertyTypeAny, 0, most).Reply()
	for i := 0; err == nil && i < len(reply.Value); i += 4 {
		values = append(values, xgb.Get32(reply.Value[i:]))
	}
	return values
}

// tellManager asks the window manager to do something to a window.
func (x *connection) tellManager(window xproto.Window, request string, data ...uint32) {
	xproto.SendEvent(x.Conn, false, x.root, xproto.EventMaskSubstructureRedirect, x.message(window, request, data))
}

// tellProgram speaks to a window's program as the window manager would.
func (x *connection) tellProgram(window xproto.Window, protocol string, serial uint32) {
	data := []uint32{uint32(x.atom(protocol)), serial, uint32(window)}
	xproto.SendEvent(x.Conn, false, window, xproto.EventMaskNoEvent, x.message(window, "WM_PROTOCOLS", data))
}

func (x *connection) message(window xproto.Window, kind string, data []uint32) string {
	var words [5]uint32
	copy(words[:], data)
	event := xproto.ClientMessageEvent{Format: 32, Window: window, Type: x.atom(kind), Data: xproto.ClientMessageDataUnionData32New(words[:])}
	return string(event.Bytes())
}
