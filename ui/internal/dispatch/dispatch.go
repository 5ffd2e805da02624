// Package dispatch decides who gets each command: the shell, the focused
// control, the focus itself, the topmost dialog or the screen, in that order.
package dispatch

import (
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"gridcade/ui/internal/dialog"
	"gridcade/ui/internal/focus"
	"gridcade/ui/internal/input"
	"gridcade/ui/internal/onscreen"
	"gridcade/ui/internal/screen"
	"gridcade/ui/widgets"
)

// Stage is where the screen is shown.
type Stage interface {
	Current() screen.Screen
	// Root returns the screen's content.
	Root() fyne.CanvasObject
	Relayout()
}

// Dispatcher is the input layer's Target.
type Dispatcher struct {
	Input   *input.Layer
	Dialogs *dialog.Stack
	Stage   Stage
	// Shell holds what the commands that work on every screen do.
	Shell map[input.Command]func()

	covered bool           // a dialog or the menu bar has the keyboard
	focused fyne.Focusable // as last seen
}

// textField is a control that types.
type textField interface{ IgnoreRepeats() }

// Scheme implements input.Target.
func (d *Dispatcher) Scheme() *input.Scheme {
	if d.Dialogs.IsOpen() {
		return input.Dialogs
	}
	return d.Stage.Current().Scheme()
}

// Press implements input.Target.
func (d *Dispatcher) Press(event input.Event) {
	d.NoticeCover()
	d.dropFocusInPlay()
	if focus.Current() != nil {
		focus.DropHidden(d.root())
	}
	d.focused = focus.Current()
	defer d.noticeFocus()

	_, typing := d.focused.(textField)
	switch shellAction := d.Shell[event.Command]; {
	case d.covered && !d.Dialogs.IsOpen(): // the menu bar is open, and a gamepad cannot work it
	case d.isLocked() && event.Command != input.FullScreen && (shellAction == nil || !event.IsChord()):
		d.silenceField()
	case typing && event.EditsText():
		if event.Command.IsDirection() {
			d.offerToControl(event)
		}
	case shellAction != nil:
		if event.IsChord() { // which nobody presses by accident, so the next key is meant too
			d.Input.Unlock()
		}
		shellAction()
	default:
		d.deliver(event)
	}
}

func (d *Dispatcher) deliver(event input.Event) {
	var front input.Handler = d.Stage.Current()
	if d.Dialogs.IsOpen() {
		front = d.Dialogs
	}
	x, y := event.Command.Step()
	moves := event.Command.IsDirection()
	seating, seats := front.(screen.Seating)
	switch {
	case d.Scheme().Playing():
		front.Press(event)
	case seats && seating.Seat(event), d.offerToControl(event):
	case d.Dialogs.IsOpen() && front.Press(event): // a dialog's list or text may need the directions
	case moves && focus.Move(d.root(), x, y):
	case !d.Dialogs.IsOpen() && front.Press(event):
	case moves:
		focus.Start(d.root())
	case event.Command == input.NextPage:
		focus.Step(d.root(), 1)
	case event.Command == input.PreviousPage:
		focus.Step(d.root(), -1)
	}
}

func (d *Dispatcher) offerToControl(event input.Event) bool {
	switch control := d.focused.(type) {
	case input.Handler:
		return control.Press(event)
	case *widgets.Entry:
		if event.Command == input.Confirm && event.Device.IsPad() {
			onscreen.Show(d.Dialogs, d.Input, control)
			return true
		}
	}
	return false
}

// Release implements input.Target.
func (d *Dispatcher) Release(event input.Event) {
	if d.isLocked() && d.Input.AnyKeyHeld() {
		d.silenceField()
	}
	if !d.covered {
		d.Stage.Current().Release(event)
	}
}

// Unplugged implements input.Target.
func (d *Dispatcher) Unplugged() { d.Interrupt() }

// CapsChanged implements input.Target.
func (d *Dispatcher) CapsChanged() {
	d.Stage.Relayout()
	d.Dialogs.Refresh()
}

// Frame reads the gamepads, and notices what Fyne has done with the focus.
func (d *Dispatcher) Frame(elapsed time.Duration) {
	d.NoticeCover()
	d.dropFocusInPlay()
	d.noticeFocus()
	d.Input.Frame(elapsed)
}

// Covered reports whether a dialog or the menu bar has the keyboard.
func (d *Dispatcher) Covered() bool { return d.covered }

// NoticeCover interrupts the screen when something else has taken the keyboard.
// Fyne has no event for its menus, but they are the only focusable things here
// that are deaf to KeyUp.
func (d *Dispatcher) NoticeCover() {
	c := focus.Canvas()
	_, hearsKeys := c.Focused().(desktop.Keyable)
	covered := c.Overlays().Top() != nil || c.Focused() != nil && !hearsKeys
	if covered == d.covered {
		return
	}
	if d.covered = covered; !covered {
		return
	}
	if !d.Dialogs.IsOpen() { // the menu will swallow the releases
		d.Input.Forget()
	}
	d.Stage.Current().Interrupt()
}

// Interrupt tells the screen that the player has lost hold of it.
func (d *Dispatcher) Interrupt() {
	d.Input.Forget()
	d.Stage.Current().Interrupt()
}

// isLocked leaves dialogs out: a game that ends behind one must not deafen it.
func (d *Dispatcher) isLocked() bool { return d.Input.Locked() && !d.Dialogs.IsOpen() }

func (d *Dispatcher) root() fyne.CanvasObject {
	if d.Dialogs.IsOpen() {
		return d.Dialogs.Root()
	}
	return d.Stage.Root()
}

// dropFocusInPlay undoes Tab, on which Fyne always moves the focus. A focused
// button would take the next key away from the game.
func (d *Dispatcher) dropFocusInPlay() {
	if !d.covered && d.Scheme().Playing() && focus.Current() != nil {
		focus.Set(nil)
	}
}

// noticeFocus keeps the key that brought the focus to a field, such as the O that
// opened its dialog, from being typed into it.
func (d *Dispatcher) noticeFocus() {
	if now := focus.Current(); now != d.focused {
		focus.Reveal(d.root())
		if d.focused = now; d.Input.AnyKeyHeld() {
			d.silenceField()
		}
	}
}

func (d *Dispatcher) silenceField() {
	if field, ok := focus.Current().(textField); ok {
		field.IgnoreRepeats()
	}
}
