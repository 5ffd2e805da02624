package input

import (
	"slices"
	"time"

	"fyne.io/fyne/v2"

	"gridcade/ui/internal/input/gamepad"
	"gridcade/ui/internal/prefs"
	"gridcade/ui/keys"
)

// Target is what a Layer sends its commands to.
type Target interface {
	// Scheme returns the scheme that is in force at this moment.
	Scheme() *Scheme
	// Press and Release get every stroke, also those whose command is None.
	Press(Event)
	Release(Event)
	// Unplugged is told that the gamepad in use has gone.
	Unplugged()
	// CapsChanged is told that the key caps on screen are out of date.
	CapsChanged()
}

// Layer reads the keyboard and the gamepads. It lives on the main goroutine.
type Layer struct {
	Pads *gamepad.Pads

	target   Target
	prefs    *prefs.Prefs
	rebound  map[string][]Binding // by scheme ID
	listener func(Stroke)

	focused    bool
	lastDevice Device
	held       []heldStroke // in the order of pressing
	lockedFor  time.Duration
}

type heldStroke struct {
	Stroke
	repeatIn time.Duration // 0 if it does not repeat
}

// New makes a layer with the player's stored bindings. It does nothing until SendTo.
func New(p *prefs.Prefs, pads *gamepad.Pads) *Layer {
	return &Layer{Pads: pads, prefs: p, rebound: map[string][]Binding{}}
}

// SendTo names the receiver of the commands.
func (l *Layer) SendTo(target Target) { l.target = target }

// LastDevice returns the device whose caps the screen should show.
func (l *Layer) LastDevice() Device { return l.lastDevice }

// UseLayout starts to go by the real keyboard's layout.
func (l *Layer) UseLayout(layout keys.Layout) {
	keys.UseLayout(layout)
	for us := 'A'; us <= 'Z'; us++ {
		if keys.Cap(fyne.KeyName(us)) != string(us) {
			l.target.CapsChanged()
			return
		}
	}
}

// SetFocused says whether the window has the system's focus. Gamepads are read
// whatever window has it, so without it they are ignored.
func (l *Layer) SetFocused(focused bool) { l.focused = focused }

// KeyDown takes a key from the window.
func (l *Layer) KeyDown(event *fyne.KeyEvent) { l.press(keyStroke(keys.Of(event))) }

// KeyUp takes a key's release from the window.
func (l *Layer) KeyUp(event *fyne.KeyEvent) { l.release(keyStroke(keys.Of(event))) }

// Frame polls the gamepads and repeats a held direction.
func (l *Layer) Frame(elapsed time.Duration) {
	l.lockedFor = max(0, l.lockedFor-elapsed)
	l.repeat(elapsed)
	l.Pads.Poll(l.padChanged)
}

func (l *Layer) padChanged(change gamepad.Change) {
	switch stroke := (Stroke{Device: Pad(change.Pad), button: change.Button}); {
	case change.Unplugged:
		if stroke.Device == l.lastDevice {
			l.noteDevice(Keyboard)
			l.target.Unplugged()
		}
	case !change.Down:
		l.release(stroke)
	case l.focused:
		l.press(stroke)
	}
}

func (l *Layer) noteDevice(device Device) {
	changed := device.IsPad() != l.lastDevice.IsPad()
	if l.lastDevice = device; changed {
		l.target.CapsChanged()
	}
}

func (l *Layer) press(stroke Stroke) {
	l.noteDevice(stroke.Device)
	event := l.eventOf(stroke)
	l.stopRepeats(func(h heldStroke) bool { return l.eventOf(h.Stroke).Controller() == event.Controller() })
	if l.listener != nil {
		l.listener(stroke)
		return
	}
	held := heldStroke{Stroke: stroke}
	if event.Command.IsDirection() && !l.Locked() {
		held.repeatIn = menuRepeatDelay
		if l.target.Scheme().Playing() {
			held.repeatIn = playRepeatDelay
		}
	}
	l.held = append(slices.DeleteFunc(l.held, stroke.sameOrigin), held)
	l.target.Press(event)
}

func (l *Layer) release(stroke Stroke) {
	i := slices.IndexFunc(l.held, stroke.sameOrigin)
	if i < 0 {
		return
	}
	stroke = l.held[i].Stroke
	l.held = slices.Delete(l.held, i, i+1)
	event := l.eventOf(stroke)
	event.Command = l.find(l.target.Scheme(), stroke, false)
	l.target.Release(event)
}

const (
	menuRepeatDelay = 380 * time.Millisecond
	playRepeatDelay = 220 * time.Millisecond
	repeatGap       = 70 * time.Millisecond
)

func (l *Layer) repeat(elapsed time.Duration) {
	for i := 0; i < len(l.held); i++ { //nolint:intrange // a repeat may open a screen that forgets them all
		held := &l.held[i]
		if held.repeatIn == 0 {
			continue
		}
		if held.repeatIn -= elapsed; held.repeatIn > 0 {
			continue
		}
		held.repeatIn = max(held.repeatIn+repeatGap, 1)
		if event := l.eventOf(held.Stroke); event.Command.IsDirection() {
			event.Repeat = true
			l.target.Press(event)
		}
	}
}

func (l *Layer) stopRepeats(of func(heldStroke) bool) {
	for i, held := range l.held {
		if of(held) {
			l.held[i].repeatIn = 0
		}
	}
}

func (l *Layer) eventOf(stroke Stroke) Event {
	scheme := l.target.Scheme()
	return Event{Command: l.translate(scheme, stroke), Stroke: stroke, side: l.controllerOf(scheme, stroke).Side}
}

// Held returns what is held down, in the order of pressing and by the scheme now
// in force. A game that starts or resumes takes up held directions from it.
func (l *Layer) Held() []Event {
	events := make([]Event, len(l.held))
	for i, held := range l.held {
		events[i] = l.eventOf(held.Stroke)
	}
	return events
}

// IsHeld reports whether any key or button of a command is down.
func (l *Layer) IsHeld(command Command) bool {
	return slices.ContainsFunc(l.held, func(h heldStroke) bool { return l.eventOf(h.Stroke).Command == command })
}

// AnyKeyHeld reports whether a key is down, which the system may be repeating.
func (l *Layer) AnyKeyHeld() bool {
	return slices.ContainsFunc(l.held, func(h heldStroke) bool { return !h.Device.IsPad() })
}

// Idle reports whether Frame has nothing to do until a key is pressed or a gamepad plugged in.
func (l *Layer) Idle() bool { return len(l.held) == 0 && !l.Locked() && !l.Pads.AnyPlugged() }

// Forget drops all that is held, with no Release for it.
func (l *Layer) Forget() { l.held = l.held[:0] }

// LockTime is how long Lock lasts.
const LockTime = 500 * time.Millisecond

// Lock has screens ignore commands for half a second. At the end of a game that
// keeps frantic play from dismissing the result or typing into the name.
func (l *Layer) Lock() {
	l.lockedFor = LockTime
	l.stopRepeats(func(heldStroke) bool { return true })
}

// Unlock ends that time early.
func (l *Layer) Unlock() { l.lockedFor = 0 }

// Locked reports whether that time is still running.
func (l *Layer) Locked() bool { return l.lockedFor > 0 }

// Listen hands every stroke to a listener, untranslated, until it is called with nil.
func (l *Layer) Listen(listener func(Stroke)) { l.listener = listener }

// MenuEvent translates a key by the menus' bindings, for a control in a window
// that has no Layer.
func MenuEvent(event *fyne.KeyEvent) Event {
	stroke := keyStroke(keys.Of(event))
	return Event{Command: new(Layer).translate(Menus, stroke), Stroke: stroke}
}
