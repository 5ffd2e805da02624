// Package matchtest has Tug, the smallest of match games, for testing the code
// that all games share.
package matchtest

import (
	"context"
	"encoding/json"
	"fmt"

	"gridcade/games"
	"gridcade/internal/match"
)

// The actions of Tug.
const (
	Pull games.Action = iota
	Grip
	LetGo
)

// Options are the options of a match of Tug.
type Options struct {
	Rope  int `json:"rope"`  // each seat's length at the start
	Ticks int `json:"ticks"` // the time limit
}

// Defaults are the options of a match that gives none.
var Defaults = Options{Rope: 100, Ticks: 60 * games.TicksPerSecond}

// Check implements match.Options.
func (o Options) Check() error {
	if o.Rope < 1 || o.Ticks < 1 {
		return fmt.Errorf("rope (%d) and ticks (%d) must be at least 1", o.Rope, o.Ticks)
	}
	return nil
}

// SeatOptions are the options of one seat.
type SeatOptions struct {
	Strength int `json:"strength"`
}

// Check implements match.Options.
func (o SeatOptions) Check() error {
	if o.Strength < 1 || o.Strength > 100 {
		return fmt.Errorf("strength is %d, but must be from 1 to 100", o.Strength)
	}
	return nil
}

// Rules describes Tug.
var Rules = match.Definition[Options, SeatOptions]{
	ID:           "tug",
	Actions:      []string{Pull: "pull", Grip: "+grip", LetGo: "-grip"},
	Releases:     map[games.Action]games.Action{Grip: LetGo},
	Defaults:     Defaults,
	SeatDefaults: SeatOptions{Strength: 10},
	New:          newTug,
	Bots:         match.Bots{New: newBot},
}.Rules()

// Pulled is the one event of Tug.
type Pulled struct{ Seat int }

// Tug is a tug of war. Pull takes a random length of rope from the next seat, and
// a grip gains one in each tick. A seat with no rope left is out.
type Tug struct {
	match.Events[Pulled]
	field
}

type field struct {
	Rope    [match.MaxSeats]int
	Gripped [match.MaxSeats]bool

	strength         [match.MaxSeats]int
	seats, ticksLeft int
	dice             games.Dice
}

func newTug(seed games.Seed, options Options, seats []SeatOptions) (match.Engine, error) {
	t := &Tug{field: field{seats: len(seats), ticksLeft: options.Ticks, dice: seed.Dice()}}
	for i, seat := range seats {
		t.Rope[i], t.strength[i] = options.Rope, seat.Strength
	}
	return t, nil
}

// Apply implements match.Engine.
func (t *Tug) Apply(seat int, action games.Action) {
	switch action {
	case Pull:
		rival := (seat + 1) % t.seats
		for t.IsOut(rival) {
			rival = (rival + 1) % t.seats
		}
		if rival != seat {
			t.Rope[rival] -= t.dice.Between(1, t.strength[seat])
		}
		t.Emit(seat, 0, Pulled{seat})
	case Grip, LetGo:
		t.Gripped[seat] = action == Grip
	case match.Quit:
		t.Rope[seat] = 0
	}
}

// Tick implements match.Engine.
func (t *Tug) Tick() {
	t.ticksLeft--
	for seat := range t.seats {
		if t.Gripped[seat] && !t.IsOut(seat) {
			t.Rope[seat]++
		}
	}
}

// IsOut implements match.Engine.
func (t *Tug) IsOut(seat int) bool { return t.Rope[seat] <= 0 }

// TimeUp implements match.Engine.
func (t *Tug) TimeUp() bool { return t.ticksLeft <= 0 }

// Merit implements match.Engine.
func (t *Tug) Merit(seat int) int { return t.Rope[seat] }

// Clone implements match.Engine.
func (t *Tug) Clone() match.Engine {
	clone := &Tug{}
	clone.CopyFrom(t)
	return clone
}

// CopyFrom implements match.Engine.
func (t *Tug) CopyFrom(other match.Engine) {
	from := other.(*Tug)
	t.field = from.field
	t.CopyCounts(&from.Events)
}

// MarshalJSON implements match.Engine.
func (t *Tug) MarshalJSON() ([]byte, error) {
	return fmt.Appendf(nil, `{"ticks_left":%d}`, t.ticksLeft), nil
}

// MarshalSeat implements match.Engine.
func (t *Tug) MarshalSeat(seat int) (json.RawMessage, error) {
	return fmt.Appendf(nil, `{"rope":%d,"gripped":%t}`, t.Rope[seat], t.Gripped[seat]), nil
}

// bot pulls at random, the harder the more often.
type bot struct {
	dice  games.Dice
	every int
}

func newBot(choice match.BotChoice, seat int, seed games.Seed) match.Bot {
	b := &bot{dice: (seed + games.Seed(seat)).Dice(), every: 20}
	switch choice.Kind {
	case match.Easy:
		b.every = 60
	case match.Hard:
		b.every = 5
	}
	return b
}

func (b *bot) Act(context.Context, *match.State) ([]games.Action, error) {
	if b.dice.Below(b.every) > 0 {
		return nil, nil
	}
	return []games.Action{Pull}, nil
}

func (*bot) Pause() {}
func (*bot) Close() {}
