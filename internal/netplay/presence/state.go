package presence

import (
	"encoding/json"

	"gridcade/games"
	"gridcade/games/replay"
	"gridcade/internal/match"
)

// Phase is the stage that a session has reached.
type Phase uint8

// The phases, in their usual order.
const (
	Connecting Phase = iota
	Lobby
	Countdown
	Playing
	Result
	Ended // for good; State.Err says why
)

// State is what a window knows of its session. It is a plain value: compare it
// with the last one to see whether anything has changed.
type State struct {
	Game  games.ID
	Phase Phase
	Count int // 3, 2 or 1, during the Countdown
	// Round names the round, alike in every window. Each return to the lobby changes it.
	Round  string
	Winner int // in the Result, a seat or match.Tie

	// Options is empty if the host is too old to tell them. It then tells of no bots or wins.
	Options Options
	Places  int
	// Automatic says that a round starts by itself once every place is taken.
	Automatic bool
	Seats     [match.MaxSeats]Seat

	// Watching says that this window has no seat.
	Watching bool
	// CanPause says that everyone is at this window, so time passes only by Advance.
	CanPause bool
	// Reconnecting is set while a connection is lost and being made again.
	Reconnecting bool
	Err          error
}

// Seat is what is known of one player.
type Seat struct {
	Taken     bool
	Connected bool // as a bot always is
	Local     bool // one of this window's Players has it
	InRound   bool // plays in this round, or played in the one whose Result shows

	Name    string
	Bot     replay.BotKind // empty for a person
	Options Options
	Wins    int
	// Failure says, in the host's window, why the seat's bot quit this round.
	Failure error
}

// Options is a JSON object, kept as text so that a State can be compared.
type Options string

// JSON returns the object, as for match.ReadOptions.
func (o Options) JSON() json.RawMessage { return json.RawMessage(o) }

// HasGuests reports whether a person is connected from another window.
func (s State) HasGuests() bool {
	for _, seat := range s.Seats {
		if seat.Connected && !seat.Local && seat.Bot == "" {
			return true
		}
	}
	return false
}
