package input

import "gridcade/ui/internal/say"

// Slot is one of the four places in a binding.
type Slot int

// A command has up to two keys and two buttons.
const (
	FirstKey Slot = iota
	SecondKey
	FirstButton
	SecondButton
	slotCount
)

// IsButton reports whether the slot is for a gamepad.
func (s Slot) IsButton() bool { return s >= FirstButton }

// Binding is the keys and buttons of one command.
type Binding struct {
	Command Command
	// Label names the command on the Controls page.
	Label   say.Message
	Sources [slotCount]Source
	// beatsMenus keeps a game's command ahead of the menus' while that game is
	// paused or over, so that the button which opened a panel also closes it.
	beatsMenus bool
}

// bind puts each source in the first free slot of its kind.
func bind(command Command, label say.Message, sources ...Source) Binding {
	b := Binding{Command: command, Label: label}
	key, button := FirstKey, FirstButton
	for _, source := range sources {
		next := &key
		if source.IsButton() {
			next = &button
		}
		b.Sources[*next] = source
		*next++
	}
	return b
}

func (b Binding) aheadOfMenus() Binding {
	b.beatsMenus = true
	return b
}

// Scheme is the bindings that are in force on one kind of screen.
type Scheme struct {
	// Note says on the Controls page how far a change reaches. It may be empty.
	Note say.Message

	id        string // the game under which changes are stored; empty if there can be none
	bindings  []Binding
	buttonsOf *Scheme // lends its buttons to bindings that have only keys
	fallback  *Scheme // gives a meaning to what these bindings leave free

	shared   *Scheme // the same game's, for two people at one keyboard
	isShared bool

	paused, ended *Scheme // set in a game's scheme
	game          *Scheme // set in those two
}

// forGame completes a scheme for play, in which Esc and the shell's keys also work.
func forGame(s Scheme) *Scheme {
	if s.fallback == nil {
		s.fallback = leaving
	}
	s.paused, s.ended = &Scheme{game: &s}, &Scheme{game: &s}
	return &s
}

// Playing reports whether this is the scheme of a running game. No control can
// have the focus then.
func (s *Scheme) Playing() bool { return s.paused != nil }

// Paused returns a game's scheme for its pause menu: that of the menus, and the
// game's own where that leaves room.
func (s *Scheme) Paused() *Scheme { return s.paused }

// Ended is Paused for a game's result, when there is nothing left to pause and
// Restart is ahead of the menus.
func (s *Scheme) Ended() *Scheme { return s.ended }

// visit calls yield with each binding in force, the strongest first, until that
// returns false. It reports whether it reached the end.
func (l *Layer) visit(s *Scheme, yield func(Binding) bool) bool {
	if s == nil {
		return true
	}
	if s.game != nil {
		return l.visitAtRest(s, yield)
	}
	for _, b := range l.Bindings(s) {
		if s.buttonsOf != nil {
			lender := l.Bindings(s.buttonsOf)
			copy(b.Sources[FirstButton:], lender[indexOf(lender, b.Command)].Sources[FirstButton:])
		}
		if !yield(b) {
			return false
		}
	}
	return l.visit(s.fallback, yield)
}

func (l *Layer) visitAtRest(s *Scheme, yield func(Binding) bool) bool {
	ended := s == s.game.ended
	useless := func(b Binding) bool { return ended && b.Command == Pause }
	ahead := func(b Binding) bool { return b.beatsMenus || ended && b.Command == Restart }
	return visitAll(navigation, yield) &&
		l.visit(s.game, func(b Binding) bool { return !ahead(b) || useless(b) || yield(b) }) &&
		visitAll(menuExtras, yield) &&
		l.visit(s.game, func(b Binding) bool { return useless(b) || yield(b) })
}

func visitAll(bindings []Binding, yield func(Binding) bool) bool {
	for _, b := range bindings {
		if !yield(b) {
			return false
		}
	}
	return true
}
