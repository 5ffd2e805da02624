package versus

import (
	"gridcade/games"
	"gridcade/games/tetris"
	"gridcade/internal/tetris/attack"
)

// Seat is one board of a match.
type Seat struct {
	match  *Match
	number int
	game   tetris.VersusGame
	// incoming holds the attacks on this seat, oldest first: those that have
	// arrived, then those on their way.
	incoming []batch
	seatState
}

// seatState is the part of a Seat that is copied by assignment.
type seatState struct {
	handicap     int
	attack, sent int
	presses      int // of keys, by which a bot sees that its own have counted
	lastTarget   int
	arrived      int // how many of incoming
	risen        int // rows, under the piece that has just locked
	holes        games.Dice
	hole         int // of the last attack to rise
}

func (s *Seat) start(seed games.Seed, options SeatOptions) error {
	// The holes must not follow the rolls that deal the pieces.
	s.seatState = seatState{handicap: options.Handicap, lastTarget: s.number, holes: (^seed).Dice(), hole: noHole}
	return s.game.Start(seed, options.handling(), referee{s})
}

func (s *Seat) copyFrom(from *Seat) {
	s.game.Restore(&from.game, referee{s})
	s.incoming = append(s.incoming[:0], from.incoming...)
	s.seatState = from.seatState
}

// Game returns the seat's own game, for reading. Its cells may be tetris.Garbage.
func (s *Seat) Game() *tetris.Game { return &s.game.Game }

// Attack returns the rows that the seat has earned, before cancelling.
func (s *Seat) Attack() int { return s.attack }

// Sent returns the rows that it has sent, after cancelling and before any handicap.
func (s *Seat) Sent() int { return s.sent }

// Handicap returns the rows by which each attack on the seat is smaller.
func (s *Seat) Handicap() int { return s.handicap }

// Waiting returns the rows on the seat's meter, ripe or not.
func (s *Seat) Waiting() (rows int) {
	for _, b := range s.incoming[:s.arrived] {
		rows += b.rows
	}
	return rows
}

// Ripe returns how many of the waiting rows are ready to rise.
func (s *Seat) Ripe() (rows int) {
	for _, b := range s.incoming[:s.arrived] {
		if b.ripeAt(s.match.ticks) {
			rows += b.rows
		}
	}
	return rows
}

// referee keeps the methods that only a seat's game may call out of Seat's own.
type referee struct{ *Seat }

func (r referee) Observe(event tetris.Event) {
	r.emit(Event{Type: Played, Solo: event})
	switch event.Type {
	case tetris.Locked:
		r.risen = 0
		r.earn(attack.Rows(event.Clear))
	case tetris.Ended:
		r.incoming = r.incoming[:r.arrived]
		r.emit(Event{Type: WentOut})
	}
}

func (r referee) NextGarbage() (hole int, rises bool) {
	if r.risen < attack.MaxRise && r.arrived > 0 && r.incoming[0].ripeAt(r.match.ticks) {
		return r.takeRow(), true
	}
	if r.risen > 0 {
		r.emit(Event{Type: Rose, Rows: r.risen})
	}
	return 0, false
}
