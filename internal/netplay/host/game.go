package host

import (
	"context"
	"encoding/json"
	"io"
	"iter"
	"time"

	"gridcade/games"
	"gridcade/games/replay"
	"gridcade/internal/match"
	"gridcade/internal/netplay/wire"
)

// Game is all that a host knows of a game.
type Game struct {
	ID games.ID
	// The tidiers check options, and return them with every default filled in.
	TidyOptions, TidySeatOptions func(json.RawMessage) (json.RawMessage, error)
	// Bots says which choices of bot there are.
	Bots match.Bots
	// FixedSeats lets a round have gaps between its seats, so that nobody is renumbered.
	FixedSeats bool
	// Moves are the verbs that a Round hears.
	Moves []wire.Verb
	// Refuse, unless nil, answers a move that no round is there to hear.
	Refuse   func(wire.Message) ([]wire.Message, error)
	NewRound func(*Table) (Round, error)
	// OldClient is nil unless the game had a first-generation client.
	OldClient *OldClient
}

// Round is a game in progress. The host calls it from one goroutine, and after its
// Table's Finish calls only CatchUp.
type Round interface {
	// Advance moves on to a time, counted from the start. All else happens at that time.
	Advance(now time.Duration)
	// NextDeadline returns when Advance next has something to do, if ever.
	NextDeadline() (time.Duration, bool)
	// Hear takes a seat's move. An error costs the seat its connection.
	Hear(seat int, move wire.Message) error
	// Drop notes that a seat has lost its player, who may Return unless it is for good.
	Drop(seat int, forGood bool)
	Return(seat int)
	// CatchUp returns the round so far, which at first is what starts it. Another
	// goroutine reads it, later.
	CatchUp() iter.Seq[wire.Message]
	// Busy reports whether it waits for a goroutine of its own.
	Busy() bool
}

// OldClient describes a client that knows no session ID, and waits to be spoken to.
type OldClient struct {
	NewDialect func(io.Reader) Dialect
	// Check says why the client cannot play with a match's options.
	Check func(options json.RawMessage) error
	// Suit returns the nearest options with which it can.
	Suit func(options json.RawMessage) json.RawMessage
}

// Dialect is the form that messages take on one connection. Read and Append are
// called from different goroutines.
type Dialect interface {
	Read() (wire.Message, error)
	Append(buffer []byte, m wire.Message) []byte
}

// Player is who has a seat.
type Player struct {
	Seat    int
	Name    string
	Bot     match.BotChoice // with no Kind for a person
	Options json.RawMessage
}

// IsBot reports whether a bot has the seat.
func (p Player) IsBot() bool { return p.Bot.Kind != "" }

// Table is a Round's view of its host.
type Table struct {
	Options json.RawMessage
	Seed    games.Seed
	Players []Player // in the order of their seats

	host  *Host
	ended context.Context
}

// Tell sends a message to one seat, if it is connected.
func (t *Table) Tell(seat int, m wire.Message) {
	if s := t.host.session.seats[seat]; s != nil && s.peer != nil {
		s.peer.send(m)
	}
}

// TellAll sends a message to every player and watcher.
func (t *Table) TellAll(m wire.Message) { t.host.session.broadcast(m) }

// Finish ends the round with its WIN. The recording is nil if the game has none.
func (t *Table) Finish(winner int, win wire.Message, recording *replay.File) {
	t.host.session.finish(win, Result{Players: t.Players, Winner: winner, Replay: recording})
}

// Failed says why a seat's bot cannot go on.
func (t *Table) Failed(seat int, cause error) {
	s := t.host.session
	for p := range s.peers() {
		if to, ok := p.connection.(*Local); ok {
			to.post(Letter{Failure: &Failure{seat, cause}})
		}
	}
	s.report(BotFailed, seat, cause)
}

// Go starts a goroutine, which must return soon after the round's context ends.
func (t *Table) Go(work func(context.Context)) {
	t.host.running.Go(func() { work(t.ended) })
}

// Post has the host's goroutine run a job, unless the round has ended by then. It is
// the one method for other goroutines.
func (t *Table) Post(job func()) {
	t.host.post(func() {
		if t.ended.Err() == nil {
			job()
		}
	})
}
