// Package input turns keys and gamepad buttons into named commands. Outside it,
// and text fields, no code names a key or a button.
//
// A Scheme is a table of bindings. The screen in front says which scheme is in
// force, and the Layer translates by that. Key caps, the help and the settings
// read the same tables, so they cannot disagree with what the keys do.
package input

// Command is something that a player asks for. Its text names it in the store.
type Command string

// None is the command of a key or button that has no use here.
const None Command = ""

// The commands of menus and forms. The four directions also steer.
const (
	Left         Command = "left"
	Right        Command = "right"
	Up           Command = "up"
	Down         Command = "down"
	Confirm      Command = "confirm" // works the focused control, or else the primary button
	Toggle       Command = "toggle"  // works the focused control, and nothing else
	Back         Command = "back"
	Play         Command = "play" // works the primary button, whatever has the focus
	Continue     Command = "continue"
	NextControl  Command = "next-control" // Fyne carries it out; it is here for its key cap
	PreviousPage Command = "previous-page"
	NextPage     Command = "next-page"
	First        Command = "first"
	Last         Command = "last"
	Erase        Command = "erase"
)

// The commands that move a replay by one tick.
const (
	StepBack Command = "step-back"
	StepOn   Command = "step-on"
)

// The commands that the shell carries out on any screen.
const (
	Help        Command = "help"
	Settings    Command = "settings"
	Mute        Command = "mute"
	FullScreen  Command = "full-screen"
	AllGames    Command = "all-games"
	Scores      Command = "scores"
	OpenReplay  Command = "open-replay"
	Quit        Command = "quit"
	CloseWindow Command = "close-window"
)

// OpenGame returns the command that opens the launcher's game at an index.
func OpenGame(index int) Command { return Command("game-" + string(rune('1'+index))) }

// The commands that more than one game has.
const (
	Pause   Command = "pause"
	Restart Command = "restart"
	Hold    Command = "hold"
)

// The commands that lead to matches.
const (
	Together Command = "together"
	Join     Command = "join"
)

// IsDirection reports whether the command is Left, Right, Up or Down.
func (c Command) IsDirection() bool { return c == Left || c == Right || c == Up || c == Down }

// Step returns the way that a direction points, with y down. It is zero for any
// other command.
func (c Command) Step() (x, y int) {
	switch c {
	case Left:
		return -1, 0
	case Right:
		return 1, 0
	case Up:
		return 0, -1
	case Down:
		return 0, 1
	}
	return 0, 0
}

// Device is the keyboard, or one of the gamepads.
type Device uint8

// Keyboard is the zero Device.
const Keyboard Device = 0

// Pad returns the device of a gamepad, counted from 0.
func Pad(number int) Device { return Device(1 + number) }

// IsPad reports whether the device is a gamepad.
func (d Device) IsPad() bool { return d != Keyboard }

// Event is a command as it starts, repeats or ends.
type Event struct {
	Command Command
	Stroke
	// Repeat marks a direction that comes again because it is still held.
	Repeat bool
	side   Side
}

// Controller returns whose event it is. The keyboard has sides only in a running
// game's shared scheme.
func (e Event) Controller() Controller { return Controller{e.Device, e.side} }

// Activates reports whether the event works the focused control.
func (e Event) Activates() bool { return e.Command == Confirm || e.Command == Toggle }

// Proceeds reports whether the event works a screen's primary button.
func (e Event) Proceeds() bool { return e.Command == Confirm || e.Command == Play }

// Handler takes commands: a screen, a dialog or a focused control.
type Handler interface {
	// Press reports whether it had a use for the event.
	Press(Event) bool
}
