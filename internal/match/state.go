package match

import "cmp"

// Tie is the winner of a match that nobody won.
const Tie = -1

// stillIn is later than any tick, so that a seat which stays in outlasts all others.
const stillIn = 1<<31 - 1

// State is a match at one moment: its engine, and who went out when.
type State struct {
	engine Engine
	progress
}

type progress struct {
	seats, ticks int
	outAt        [MaxSeats]int
	over         bool
}

func newState(engine Engine, seats int) *State {
	s := &State{engine, progress{seats: seats}}
	for seat := range seats {
		s.outAt[seat] = stillIn
	}
	return s
}

// Engine returns the game, for reading.
func (s *State) Engine() Engine { return s.engine }

// Seats returns how many seats the match has.
func (s *State) Seats() int { return s.seats }

// Ticks returns how many ticks have run. It stops at the match's end.
func (s *State) Ticks() int { return s.ticks }

// Over reports whether the match has ended.
func (s *State) Over() bool { return s.over }

// OutAt returns the ticks that had run when a seat went out, if it has.
func (s *State) OutAt(seat int) (ticks int, out bool) {
	return s.outAt[seat], s.outAt[seat] != stillIn
}

// Place returns a seat's place, from 1. Seats that went out at one tick share one.
func (s *State) Place(seat int) int {
	place := 1
	for other := range s.seats {
		if s.compare(other, seat) > 0 {
			place++
		}
	}
	return place
}

// Winner returns the seat that alone has first place, or Tie.
func (s *State) Winner() int {
	winner := Tie
	for seat := range s.seats {
		if s.Place(seat) > 1 {
			continue
		}
		if winner != Tie {
			return Tie
		}
		winner = seat
	}
	return winner
}

func (s *State) compare(a, b int) int {
	if s.outAt[a] == stillIn && s.outAt[b] == stillIn && s.over {
		return cmp.Compare(s.engine.Merit(a), s.engine.Merit(b))
	}
	return cmp.Compare(s.outAt[a], s.outAt[b])
}

// apply is for one of a tick's inputs. judge must follow the last of them.
func (s *State) apply(input Input) {
	if !s.over && !s.engine.IsOut(input.Seat) {
		s.engine.Apply(input.Seat, input.Action)
	}
}

func (s *State) tick() {
	s.engine.Tick()
	s.ticks++
	s.judge()
}

func (s *State) judge() {
	left := 0
	for seat := range s.seats {
		if !s.engine.IsOut(seat) {
			left++
		} else if s.outAt[seat] == stillIn {
			s.outAt[seat] = s.ticks
		}
	}
	s.over = left <= 1 || s.engine.TimeUp()
}

func (s *State) clone() *State { return &State{s.engine.Clone(), s.progress} }

func (s *State) copyFrom(other *State) {
	s.engine.CopyFrom(other.engine)
	s.progress = other.progress
}
