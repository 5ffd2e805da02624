package screen

import (
	"time"

	"fyne.io/fyne/v2"

	"gridcade/games/replay"
	"gridcade/internal/netplay/presence"
	"gridcade/ui/internal/input"
)

// Board is a game's own part of one round's screen, from the countdown to the
// result. A game with match.Rules gets one for its MatchView.
type Board interface {
	Content() fyne.CanvasObject
	// Reword makes the board speak the language just chosen, with nothing else changed.
	// Content is then asked for again.
	Reword()
	// Frame shows the session as it is now, with the names that the player should see.
	// An error ends the session.
	Frame(state presence.State, elapsed time.Duration, paused bool) error
	// SetActive says whether the players may act. If not, it lets go of all that they hold.
	SetActive(active bool)
	// Press takes a command of a local seat, or with wire.NoSeat of someone who has
	// none, and reports whether it had a use for it.
	Press(seat int, event input.Event) bool
	// Release is called when the last key of a seat's command is let go.
	Release(seat int, command input.Command)
	// IsOut reports whether a seat has no more moves to make in this round.
	IsOut(seat int) bool
	// Outcome is asked for after the first Frame of the Result, and again after a Reword.
	Outcome() Outcome
	// Close gives up the local seats if the round is still on, and lets go of large buffers.
	Close()
}

// OffCentre is a Board whose playing field is not in the middle of its content.
type OffCentre interface {
	// Field is what the pause menu is centred on. It is a child of the content.
	Field() fyne.CanvasObject
}

// Outcome is how a round ended.
type Outcome struct {
	// Reason says why, such as "Time is up."
	Reason    string
	Ticks     int
	Standings []Standing
	// Replay is nil for a game that records none.
	Replay *replay.File
}

// Standing is how one seat did.
type Standing struct {
	Seat, Place int
	// Score is stored with the result.
	Score   float64
	Figures []Figure
}
