package screen

import (
	"encoding/json"
	"slices"

	"fyne.io/fyne/v2"

	"gridcade/games/replay"
	"gridcade/internal/match"
	"gridcade/internal/netplay/inputlog"
	"gridcade/internal/netplay/presence"
	"gridcade/storage"
	"gridcade/ui/internal/hints"
	"gridcade/ui/internal/input"
	"gridcade/ui/internal/motion"
	"gridcade/ui/internal/prefs"
	"gridcade/ui/internal/say"
	"gridcade/ui/internal/seats"
	"gridcade/ui/internal/steering"
)

// Matches is what a game brings to be played together. The lobby, the network,
// the countdown, the pause, the result and the viewer are the same for all games.
type Matches struct {
	// Rules decides a round from its inputs, Moves makes those, and View draws it.
	Rules *match.Rules
	Moves steering.Moves
	View  func(Services, Lineup) MatchView
	// ViewerScheme stands in for input.Viewer if the view has keys of its own.
	ViewerScheme *input.Scheme
	// Figures tells the result panel how a seat did.
	Figures func(state *match.State, seat int) []Figure
	// A game with a protocol of its own sets Protocol and Board in place of those five.
	Protocol *presence.Game
	Board    func(Services, *presence.Presence, []LocalSeat) Board

	// Hints says what one player's keys do. The lobby shows each their own.
	Hints []hints.Hint
	// Options and SeatOptions are what the lobby lets people change.
	Options, SeatOptions []Option
	// FirstOptions gives the options of a lobby that has never changed any. It may be nil.
	FirstOptions func(*prefs.Prefs) json.RawMessage
	// CheckShareable says why people elsewhere cannot play with some options. It may be nil.
	CheckShareable func(options json.RawMessage) error
	// Handling lays what comes from the player's settings, such as a repeat delay,
	// over a seat's options. It may be nil.
	Handling func(p *prefs.Prefs, seatOptions json.RawMessage) json.RawMessage
	// Wins is the table in which rounds count. The game lists it in its Tables too.
	Wins storage.Table
}

// Network returns the game as a host and its guests know it.
func (m *Matches) Network() presence.Game {
	if m.Protocol != nil {
		return *m.Protocol
	}
	return inputlog.Game(m.Rules)
}

// Figure is a labelled value, such as "Sent" and "31".
type Figure struct{ Label, Value string }

// Lineup says who plays a round, and who of them is at this computer.
type Lineup struct {
	// Setup is the recording at tick 0: the options, and each seat's name and bot.
	Setup replay.File
	// Local is in the order of the seats. It is empty for a watcher, and in a replay.
	Local []LocalSeat
}

// NewLineup makes a lineup whose names are as the player should see them.
func NewLineup(setup replay.File, local ...LocalSeat) Lineup {
	setup.Seats = slices.Clone(setup.Seats)
	for i, seat := range setup.Seats {
		setup.Seats[i].Name = seats.Name(seat.Name, seat.Bot)
	}
	absent := func(l LocalSeat) bool { return l.Seat >= len(setup.Seats) }
	return Lineup{Setup: setup, Local: slices.DeleteFunc(slices.Clone(local), absent)}
}

// LocalSeat is a seat that a person at this computer plays.
type LocalSeat struct {
	Seat       int
	Controller input.Controller
}

// MatchView draws a round, live or replayed. It only reads the state, which a
// late input may change at any frame. If it is an input.Handler, it gets the
// commands that are no moves, and all those of a watcher or a player who is out.
type MatchView interface {
	Content() fyne.CanvasObject
	// Attach makes the view show this state and listen to its engine. It is called
	// again when the countdown ends and after a seek, and running effects should stop.
	Attach(*match.State)
	// Draw is called in every frame, and should refresh only what has changed.
	Draw(motion.Moment)
	// Close stops any music and goroutines, and lets go of large buffers.
	Close()
}

// Option is one line of the lobby's form: a value that steps back and forth.
type Option struct {
	Label say.Message
	// Show words the value that the options have.
	Show func(options json.RawMessage) string
	// Step returns the options with the next value, or for -1 the one before.
	Step func(options json.RawMessage, by int) json.RawMessage
}

// NewOption makes an Option from functions of the game's own type of options.
func NewOption[O match.Options](label say.Message, defaults O, show func(O) string, step func(options *O, by int)) Option {
	return Option{
		Label: label,
		Show: func(data json.RawMessage) string {
			options, _ := match.ReadOptions(data, defaults) // the host has checked them
			return show(options)
		},
		Step: func(data json.RawMessage, by int) json.RawMessage {
			return EditOptions(data, defaults, func(options *O) { step(options, by) })
		},
	}
}

// EditOptions returns options with a change made to them.
func EditOptions[O match.Options](data json.RawMessage, defaults O, change func(*O)) json.RawMessage {
	options, _ := match.ReadOptions(data, defaults)
	change(&options)
	edited, _ := json.Marshal(options) // what was read from JSON can be written
	return edited
}
