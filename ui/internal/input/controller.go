package input

import "slices"

// Side is the part of the keyboard that a player has.
type Side uint8

// A gamepad, and a keyboard that is not shared, are Whole.
const (
	Whole Side = iota
	LeftSide
	RightSide
)

// Controller is what one person plays with: a gamepad, the keyboard, or a side of it.
type Controller struct {
	Device Device
	Side   Side
}

// slot returns the place in each binding of a shared scheme that belongs to a side.
func (s Side) slot() Slot { return FirstKey + Slot(s-LeftSide) }

// sharing completes a game's scheme with one for two people at the keyboard. In
// each of its bindings the first key is the left player's, and the second the right's.
func sharing(game *Scheme, bindings ...Binding) *Scheme {
	game.shared = forGame(Scheme{
		Note: "For two people at one keyboard.",
		id:   game.id + ".shared", bindings: bindings, buttonsOf: game, isShared: true,
	})
	return game
}

// Shared returns a game's scheme for two people at one keyboard, or nil if it has none.
func (s *Scheme) Shared() *Scheme { return s.shared }

// IsShared reports whether the scheme is one that Shared returned.
func (s *Scheme) IsShared() bool { return s.isShared }

// For returns the scheme with which these controllers play a game together.
func (s *Scheme) For(controllers ...Controller) *Scheme {
	if slices.ContainsFunc(controllers, func(c Controller) bool { return c.Side != Whole }) {
		return s.shared
	}
	return s
}

func (l *Layer) controllerOf(s *Scheme, stroke Stroke) Controller {
	c := Controller{Device: stroke.Device}
	if s.isShared && !c.Device.IsPad() {
		if _, slot, bound := l.Owner(s, stroke); bound {
			c.Side = LeftSide + Side(slot-FirstKey)
		}
	}
	return c
}

// IsHeldBy is IsHeld for one controller.
func (l *Layer) IsHeldBy(c Controller, command Command) bool {
	return slices.ContainsFunc(l.held, func(h heldStroke) bool {
		event := l.eventOf(h.Stroke)
		return event.Command == command && event.Controller() == c
	})
}

// IsPlugged reports whether a device is there to play with.
func (l *Layer) IsPlugged(d Device) bool { return !d.IsPad() || l.Pads.IsPlugged(int(d-Pad(0))) }

// SourcesOf is Sources for one controller.
func (l *Layer) SourcesOf(s *Scheme, command Command, c Controller) []Source {
	bindings := l.Bindings(s)
	i := indexOf(bindings, command)
	if c.Side == Whole || !s.isShared || i < 0 {
		return l.Sources(s, command, c.Device)
	}
	return slices.DeleteFunc([]Source{bindings[i].Sources[c.Side.slot()]}, Source.IsEmpty)
}
