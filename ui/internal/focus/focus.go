// Package focus moves the focus among controls by where they are on screen, as
// arrow keys and a D-pad need. Fyne itself only goes to the next and the previous.
package focus

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"
)

// lastCanvas outlives its window, which Fyne takes off its list before the last
// frame has run and the screen has closed.
var lastCanvas fyne.Canvas

// Canvas returns the canvas of the arcade's one window, or nil before there is
// one. Driver.CanvasForObject will not do: it knows only what has been drawn.
func Canvas() fyne.Canvas {
	if windows := fyne.CurrentApp().Driver().AllWindows(); len(windows) > 0 {
		lastCanvas = windows[len(windows)-1].Canvas()
	}
	return lastCanvas
}

// Set gives a control the focus, or with nil takes it from whatever has it.
func Set(control fyne.Focusable) { Canvas().Focus(control) }

// Current returns the control that has the focus, or nil.
func Current() fyne.Focusable { return Canvas().Focused() }

// Passable is a control that would keep a direction for itself, unless it knows
// that the player came by direction and may only be passing through.
type Passable interface{ ReachedByDirection() }

// Move takes the focus to the nearest control of root in a direction, with y
// down. It reports false if there is none, or if nothing in root has the focus.
func Move(root fyne.CanvasObject, x, y int) bool {
	stops := stopsIn(root)
	from := slices.IndexFunc(stops, func(s stop) bool { return s.control == Current() })
	if from < 0 {
		return false
	}
	// A Passable keeps Left and Right, so Down is the way to a control beside it.
	_, keepsSideways := Current().(Passable)
	if next := from + 1; keepsSideways && y > 0 && next < len(stops) && stops[next].down == stops[from].down {
		stops[next].take()
		return true
	}
	best, least := -1, float32(0)
	for i, s := range stops {
		if y != 0 && !slices.ContainsFunc(stops, s.isBeside) {
			s.across = stops[from].across // or Up and Down would pass over its row
		}
		if cost, ahead := stops[from].costTo(s, x, y); ahead && (best < 0 || cost < least) {
			best, least = i, cost
		}
	}
	if best >= 0 {
		stops[best].take()
	}
	return best >= 0
}

// Start gives the focus to root's primary button, or else to its first control,
// unless one of its controls has it already.
func Start(root fyne.CanvasObject) {
	stops := stopsIn(root)
	if len(stops) == 0 || slices.ContainsFunc(stops, func(s stop) bool { return s.control == Current() }) {
		return
	}
	stops[max(0, slices.IndexFunc(stops, stop.isPrimary))].take()
}

// Step takes the focus to root's next control in the order of reading, or with
// -1 to the one before, going round at the ends.
func Step(root fyne.CanvasObject, by int) {
	if stops := stopsIn(root); len(stops) > 0 {
		from := slices.IndexFunc(stops, func(s stop) bool { return s.control == Current() })
		stops[(max(from+by, -1)+len(stops))%len(stops)].take()
	}
}

// DropHidden takes the focus from a control of root that has gone out of sight
// or been disabled, and so should not get the keys.
func DropHidden(root fyne.CanvasObject) {
	walk(root, place{}, func(s stop) {
		if s.control == Current() && !s.usable() {
			Set(nil)
		}
	})
}

// Button is a control that can be a screen's primary one.
type Button interface{ Weight() widget.Importance }

func (s stop) isPrimary() bool {
	button, ok := s.control.(Button)
	return ok && button.Weight() == widget.HighImportance
}

func (s stop) isBeside(other stop) bool {
	return s.control != other.control && s.down.from < other.down.to && other.down.from < s.down.to
}

func (s stop) take() {
	Set(s.control)
	if passable, ok := s.control.(Passable); ok {
		passable.ReachedByDirection()
	}
	s.reveal()
}

// costTo says how far another stop is in a direction, if it lies that way at
// all. One in line is preferred, and sideways however far it is.
func (s stop) costTo(other stop, x, y int) (cost float32, ahead bool) {
	const slack, offLine, anyDistance = 4, 200, 1e4
	along, across, otherAlong, otherAcross := s.across, s.down, other.across, other.down
	if y != 0 {
		along, across, otherAlong, otherAcross = across, along, otherAcross, otherAlong
	}
	gap := otherAlong.from - along.to
	if x+y < 0 {
		gap = along.from - otherAlong.to
	}
	aside := max(0, otherAcross.from-across.to+slack, across.from-otherAcross.to+slack)
	if aside > 0 {
		// Sideways, only a neighbour counts: a button in a far corner is a surprise.
		if x != 0 && aside > max(gap, 0)+offLine {
			return 0, false
		}
		if aside += offLine; x != 0 {
			aside += anyDistance
		}
	}
	drift := otherAcross.from - across.from // of equals, the one that starts in line
	return gap + aside + max(drift, -drift)/100, gap > -slack
}
