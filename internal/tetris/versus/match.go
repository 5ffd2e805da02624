package versus

import (
	"encoding/json"
	"iter"

	"gridcade/games"
	"gridcade/games/tetris"
	"gridcade/internal/jsonobject"
	"gridcade/internal/match"
)

// TimeLimit is the ticks after which the seat that has sent most wins.
const TimeLimit = 10 * 60 * games.TicksPerSecond

// Match is a round of versus Tetris. It implements match.Engine.
type Match struct {
	match.Events[Event]
	seats []Seat
	ticks int
}

func newMatch(seed games.Seed, _ Options, options []SeatOptions) (match.Engine, error) {
	m := emptyMatch(len(options))
	for i := range m.seats {
		if err := m.seats[i].start(seed, options[i]); err != nil {
			return nil, err
		}
	}
	return m, nil
}

func emptyMatch(seats int) *Match {
	// Ordinary play never has more on one meter, so copying does not allocate.
	const attacks = 32
	m := &Match{seats: make([]Seat, seats)}
	for i := range m.seats {
		m.seats[i] = Seat{match: m, number: i, incoming: make([]batch, 0, attacks)}
	}
	return m
}

// Seat returns one board. It stays the same Seat, with the same game, through rollbacks.
func (m *Match) Seat(seat int) *Seat { return &m.seats[seat] }

// Flight is an attack on its way. It arrives when its Age reaches TravelTicks.
type Flight struct{ From, To, Rows, Age int }

// Flights yields the attacks that are on their way.
func (m *Match) Flights() iter.Seq[Flight] {
	return func(yield func(Flight) bool) {
		for to := range m.seats {
			s := &m.seats[to]
			for _, b := range s.incoming[s.arrived:] {
				if !yield(Flight{From: b.from, To: to, Rows: b.rows, Age: m.ticks - b.sentAt}) {
					return
				}
			}
		}
	}
}

// Apply implements match.Engine.
func (m *Match) Apply(seat int, action games.Action) {
	s := &m.seats[seat]
	switch action {
	case match.Quit:
		s.game.Resign()
	case tetris.ReleaseLeft, tetris.ReleaseRight, tetris.ReleaseSoftDrop:
		s.game.Apply(action)
	default:
		s.presses++
		s.game.Apply(action)
	}
}

// Tick implements match.Engine.
func (m *Match) Tick() {
	m.ticks++
	for i := range m.seats {
		m.seats[i].receive()
		m.seats[i].game.Tick()
	}
}

// IsOut implements match.Engine.
func (m *Match) IsOut(seat int) bool { return m.seats[seat].game.Status() != games.Playing }

// TimeUp implements match.Engine.
func (m *Match) TimeUp() bool { return m.ticks >= TimeLimit }

// Merit implements match.Engine.
func (m *Match) Merit(seat int) int { return m.seats[seat].sent }

// Clone implements match.Engine.
func (m *Match) Clone() match.Engine {
	clone := emptyMatch(len(m.seats))
	clone.CopyFrom(m)
	return clone
}

// CopyFrom implements match.Engine.
func (m *Match) CopyFrom(other match.Engine) {
	from := other.(*Match)
	m.ticks = from.ticks
	m.CopyCounts(&from.Events)
	for i := range m.seats {
		m.seats[i].copyFrom(&from.seats[i])
	}
}

// MarshalJSON implements match.Engine. All that there is to say is in the seats.
func (m *Match) MarshalJSON() ([]byte, error) { return []byte("{}"), nil }

// MarshalSeat implements match.Engine.
func (m *Match) MarshalSeat(seat int) (json.RawMessage, error) {
	s := &m.seats[seat]
	return jsonobject.Join(s.Game(), struct {
		Score   float64 `json:"score"`
		Attack  int     `json:"attack"`
		Sent    int     `json:"sent"`
		Waiting int     `json:"waiting"`
	}{s.game.Score(), s.attack, s.sent, s.Waiting()})
}
