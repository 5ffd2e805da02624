//go:build linux

package desktop

import "testing"

// NewWayland starts a desktop whose programs see only Wayland. Sway draws on
// the virtual screen, and takes its keyboard and mouse from there.
func NewWayland(tb testing.TB) *Desktop {
	tb.Helper()
	d := newScreen(tb)
	d.manager = startSway(tb, "WLR_BACKENDS=x11", "DISPLAY="+d.display)
	return d
}

// TellSway runs one of Sway's commands on a window of a Wayland desktop.
func (w *Window) TellSway(command string) {
	w.tb.Helper()
	must(w.tb, w.manager.(*sway).command(w.Process, command))
}

// BareWayland is a Sway with no screen and no keyboard, so a program there
// never gets a keymap: the state that is only brief on a real desktop.
type BareWayland struct {
	*sandbox
	sway *sway
}

// NewBareWayland starts one.
func NewBareWayland(tb testing.TB) *BareWayland {
	tb.Helper()
	return &BareWayland{sway: startSway(tb, "WLR_BACKENDS=headless"), sandbox: newSandbox(tb)}
}

// OpenAndClose runs a program until it has drawn its window, and then closes
// that. It must end well.
func (w *BareWayland) OpenAndClose(program Program) {
	w.tb.Helper()
	p := w.run(program, w.sway.environment()...)
	err := p.watch(Patience, func() bool { return w.sway.command(p, "kill") == nil })
	if err == nil {
		err = p.awaitSuccess()
	}
	if err != nil {
		w.tb.Fatalf("%v. The log of %v:\n%s", err, program.Args, p.Log())
	}
}
