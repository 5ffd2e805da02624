package versus

import (
	"slices"

	"gridcade/games/tetris"
)

const (
	// TravelTicks is how long an attack flies. It is longer than the network goes
	// back, so that a rollback never changes one's own board.
	TravelTicks = 20
	ripenTicks  = 30
	noHole      = -1
)

// batch is what is left of one attack.
type batch struct {
	from, rows, sentAt int
	rising             bool // its hole has been drawn
}

func (b batch) ripeAt(tick int) bool { return tick >= b.sentAt+TravelTicks+ripenTicks }

// earn spends an attack on the seat's own meter, and sends what is left.
func (s *Seat) earn(rows int) {
	s.attack += rows
	cancelled := 0
	for ; cancelled < rows && s.arrived > 0; cancelled++ {
		s.removeRow()
	}
	if cancelled > 0 {
		s.emit(Event{Type: Cancelled, Rows: cancelled})
	}
	if rows > cancelled {
		s.send(rows - cancelled)
	}
}

func (s *Seat) send(rows int) {
	s.sent += rows
	target := s.nextTarget()
	if target == nil {
		return
	}
	s.lastTarget = target.number
	if rows -= target.handicap; rows > 0 {
		target.incoming = append(target.incoming, batch{from: s.number, rows: rows, sentAt: s.match.ticks})
		s.emit(Event{Type: Sent, Rival: target.number, Rows: rows})
	}
}

// nextTarget returns nil if the last rival has gone out in this very tick.
func (s *Seat) nextTarget() *Seat {
	seats := s.match.seats
	for step := range seats {
		if i := (s.lastTarget + 1 + step) % len(seats); i != s.number && !s.match.IsOut(i) {
			return &seats[i]
		}
	}
	return nil
}

// receive puts the attacks that have ended their flight on the meter.
func (s *Seat) receive() {
	for _, b := range s.incoming[s.arrived:] {
		if s.match.ticks < b.sentAt+TravelTicks {
			return
		}
		s.arrived++
		s.emit(Event{Type: Arrived, Rival: b.from, Rows: b.rows})
	}
}

// takeRow takes the oldest row off the meter to raise it, and returns its hole.
func (s *Seat) takeRow() int {
	if oldest := &s.incoming[0]; !oldest.rising {
		oldest.rising = true
		s.drawHole()
	}
	s.risen++
	s.removeRow()
	return s.hole
}

func (s *Seat) drawHole() {
	if s.hole == noHole {
		s.hole = s.holes.Below(tetris.Columns)
	} else {
		s.hole = (s.hole + s.holes.Between(1, tetris.Columns-1)) % tetris.Columns
	}
}

func (s *Seat) removeRow() {
	if s.incoming[0].rows--; s.incoming[0].rows == 0 {
		s.incoming = slices.Delete(s.incoming, 0, 1)
		s.arrived--
	}
}
