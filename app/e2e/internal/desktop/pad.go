//go:build linux

package desktop

import (
	_ "embed"
	"encoding/binary"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"golang.org/x/sys/unix"
)

//go:embed preload/pads.c
var padLibrarySource string

// Pad is a stand-in gamepad, which every program on its desktop finds as it
// would a real one. It needs no privileges: a preloaded library shows GLFW a
// folder of files in place of /dev/input, which also hides the machine's own pads.
//
//	pad := desk.PlugPad() // before or after a program is opened
//	pad.Press("Down", "South")
//	pad.Hold("Left")
//	pad.Release("Left")
//	pad.LeftStick(0.2, -0.9)
//	pad.Unplug()
//
// Each method returns once every open program has run a frame since, so one
// that polls in each frame misses nothing.
type Pad struct {
	desk   *Desktop
	device *os.File
	path   string
}

// PadButton names a button by its place: South, East, West, North, LeftShoulder,
// RightShoulder, LeftTrigger, RightTrigger, Select, Start, LeftThumb, RightThumb,
// or the D-pad's Up, Down, Left and Right.
type PadButton string

// fullTravel is the value of a stick or trigger that has gone all the way.
const fullTravel = 1000

// padEvent is the end of Linux's struct input_event, and has its codes.
type padEvent struct {
	Kind, Code uint16
	Value      int32
}

var padPresses = map[PadButton]padEvent{
	"South": {unix.EV_KEY, 0x130, 1}, "East": {unix.EV_KEY, 0x131, 1},
	"West": {unix.EV_KEY, 0x133, 1}, "North": {unix.EV_KEY, 0x134, 1},
	"LeftShoulder": {unix.EV_KEY, 0x136, 1}, "RightShoulder": {unix.EV_KEY, 0x137, 1},
	"Select": {unix.EV_KEY, 0x13a, 1}, "Start": {unix.EV_KEY, 0x13b, 1},
	"LeftThumb": {unix.EV_KEY, 0x13d, 1}, "RightThumb": {unix.EV_KEY, 0x13e, 1},
	"LeftTrigger": {unix.EV_ABS, 0x02, fullTravel}, "RightTrigger": {unix.EV_ABS, 0x05, fullTravel},
	"Left": {unix.EV_ABS, 0x10, -1}, "Right": {unix.EV_ABS, 0x10, 1},
	"Up": {unix.EV_ABS, 0x11, -1}, "Down": {unix.EV_ABS, 0x11, 1},
}

// padHeader is struct header in preload/pads.c.
type padHeader struct {
	Magic                         [8]byte
	Bus, Vendor, Product, Version uint16
	Name                          [64]byte
}

// UnknownPadGUID is the model that PlugUnknownPad plugs in, as a mapping names it.
const UnknownPadGUID = "03000000091200000100000010010000"

// PlugPad plugs in "Stand-in pad", which GLFW takes for an Xbox 360 pad.
func (d *Desktop) PlugPad() *Pad {
	d.tb.Helper()
	return d.plug("Stand-in pad", 0x045e, 0x028e)
}

// PlugUnknownPad plugs in "Unknown pad", which is built alike but has no mapping.
func (d *Desktop) PlugUnknownPad() *Pad {
	d.tb.Helper()
	return d.plug("Unknown pad", 0x1209, 0x0001)
}

func (d *Desktop) plug(name string, vendor, product uint16) *Pad {
	d.tb.Helper()
	header := padHeader{Magic: [8]byte([]byte("stand-in")), Bus: unix.BUS_USB, Vendor: vendor, Product: product, Version: 0x0110}
	copy(header.Name[:], name)
	device, err := os.CreateTemp(d.dir, "pad")
	must(d.tb, err)
	d.tb.Cleanup(func() { device.Close() })
	must(d.tb, binary.Write(device, binary.NativeEndian, header))

	// GLFW opens a device as soon as it appears, and sorts those that it finds at the start by name.
	d.plugged++
	p := &Pad{desk: d, device: device, path: filepath.Join(d.padFolder(), fmt.Sprintf("event%03d", d.plugged))}
	must(d.tb, os.Link(device.Name(), p.path))
	d.awaitPoll()
	return p
}

// Unplug pulls the pad out, whatever it holds.
func (p *Pad) Unplug() {
	p.desk.tb.Helper()
	must(p.desk.tb, os.Remove(p.path))
	p.desk.awaitPoll()
}

// Press presses and releases each button in turn.
func (p *Pad) Press(buttons ...PadButton) {
	p.desk.tb.Helper()
	for _, button := range buttons {
		p.Hold(button)
		p.Release(button)
	}
}

// Hold presses buttons together and leaves them down.
func (p *Pad) Hold(buttons ...PadButton) {
	p.desk.tb.Helper()
	p.send(p.presses(buttons)...)
}

// Release lets buttons go together.
func (p *Pad) Release(buttons ...PadButton) {
	p.desk.tb.Helper()
	events := p.presses(buttons)
	for i := range events {
		events[i].Value = 0
	}
	p.send(events...)
}

// LeftStick leaves the left stick at a place from -1 to 1, with y down.
func (p *Pad) LeftStick(x, y float64) { p.stick(0x00, x, y) }

// RightStick does the same with the right stick.
func (p *Pad) RightStick(x, y float64) { p.stick(0x03, x, y) }

func (p *Pad) stick(xCode uint16, x, y float64) {
	p.send(padEvent{unix.EV_ABS, xCode, int32(x * fullTravel)}, padEvent{unix.EV_ABS, xCode + 1, int32(y * fullTravel)})
}

func (p *Pad) presses(buttons []PadButton) (events []padEvent) {
	p.desk.tb.Helper()
	for _, button := range buttons {
		event, known := padPresses[button]
		if !known {
			p.desk.tb.Fatalf("a pad has no button %q", button)
		}
		events = append(events, event)
	}
	return events
}

func (p *Pad) send(events ...padEvent) {
	p.desk.tb.Helper()
	records := make([]struct {
		Time  unix.Timeval
		Event padEvent
	}, len(events))
	for i, event := range events {
		records[i].Event = event
	}
	must(p.desk.tb, binary.Write(p.device, binary.NativeEndian, records))
	p.desk.awaitPoll()
}

// awaitPoll waits for two pings, since a whole frame lies between their answers.
func (d *Desktop) awaitPoll() {
	d.tb.Helper()
	for _, w := range d.windows {
		// A press may end the program. A test that did not mean that sees it at its next step.
		for range 2 {
			if err := w.Ping(Patience); !errors.Is(err, ErrEnded) {
				must(d.tb, err)
			}
		}
	}
}

func (d *Desktop) padFolder() string  { return filepath.Join(d.dir, "input") }
func (d *Desktop) padLibrary() string { return filepath.Join(d.dir, "pads.so") }

func (d *Desktop) padEnvironment() []string {
	return []string{"LD_PRELOAD=" + d.padLibrary(), "STAND_IN_PADS=" + d.padFolder()}
}

func (d *Desktop) makePadPorts() {
	must(d.tb, os.Mkdir(d.padFolder(), 0o700))
	compiler := exec.Command("cc", "-shared", "-fPIC", "-o", d.padLibrary(), "-x", "c", "-")
	compiler.Stdin = strings.NewReader(padLibrarySource)
	if output, err := compiler.CombinedOutput(); err != nil {
		d.tb.Fatalf("compiling the stand-in pads: %v\n%s", err, output)
	}
}
