package host

import "gridcade/games/replay"

// maxEvents is how far an observer may fall behind before it hears only of results.
const maxEvents = 256

// EventKind tells events apart.
type EventKind uint8

// The kinds of event.
const (
	Joined    EventKind = iota // a person or a bot took a seat, or a watcher came
	Rejoined                   // a player who dropped is back
	Left                       // a connection ended, for the Cause if it was at fault
	Removed                    // the host took the seat away
	BotFailed                  // a bot quit its seat, for the Cause
	Abandoned                  // a round ended with no result, or for the Cause did not begin
	Finished                   // a round has its Result
)

// Event is something that has happened in a session, for a log or a store.
type Event struct {
	Kind   EventKind
	Player Player // a watcher's Seat is wire.NoSeat
	Cause  error
	Result Result
}

// Result is a finished round.
type Result struct {
	Players []Player
	Winner  int          // a seat, or wire.NoSeat for a tie
	Replay  *replay.File // nil if the game has none
}

func (s *session) report(kind EventKind, seat int, cause error) {
	s.observe(Event{Kind: kind, Player: s.player(seat), Cause: cause})
}

// observe never waits, unless the observer is so slow that a result would be lost.
func (s *session) observe(event Event) {
	if event.Kind == Finished || len(s.events) < maxEvents {
		s.events <- &event
	}
}

func (s *session) tellObserver() {
	for event := range s.events {
		if s.config.Observe != nil {
			s.config.Observe(*event)
		}
	}
}
