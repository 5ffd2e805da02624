package match

import (
	"slices"

	"gridcade/games"
)

// predictionLife is how many ticks a prediction may be put off before it is taken
// for one that the host has ignored.
const predictionLife = games.TicksPerSecond

// prediction is an input of one's own that the host has not yet answered.
type prediction struct {
	Input
	madeAt int
}

// Predict lets an input of one's own act before the host has said that it counts.
func (t *Timeline) Predict(input Input) {
	t.predicted = append(t.predicted, prediction{input, input.Tick})
	t.noteChange(input.Tick)
}

// Finalize says that the host takes no more inputs before a tick. A prediction
// from before it will count later, if at all.
func (t *Timeline) Finalize(tick int) {
	for seat := range MaxSeats {
		t.postpone(seat, tick)
	}
	t.withdraw(func(p prediction) bool { return p.madeAt < tick-predictionLife })
}

// DropPredictions forgets them all, as when the connection or the round has ended.
func (t *Timeline) DropPredictions() { t.withdraw(func(prediction) bool { return true }) }

// confirm removes the prediction that an input answers, and reports whether that
// was exact. The host answers in order, so it has ignored the seat's earlier ones.
func (t *Timeline) confirm(input Input) (exact bool) {
	i := slices.IndexFunc(t.predicted, func(p prediction) bool { return p.Seat == input.Seat && p.Action == input.Action })
	if i >= 0 {
		answered := t.predicted[i]
		if exact = answered.Tick == input.Tick; !exact {
			t.noteChange(answered.Tick)
		}
		t.predicted = slices.Delete(t.predicted, i, i+1)
		t.withdraw(func(p prediction) bool {
			i--
			return i >= 0 && p.Seat == input.Seat
		})
	}
	t.postpone(input.Seat, input.Tick) // a seat's ticks never go back
	return exact
}

func (t *Timeline) postpone(seat, until int) {
	for i, p := range t.predicted {
		if p.Seat == seat && p.Tick < until {
			t.noteChange(p.Tick)
			t.predicted[i].Tick = until
		}
	}
}

func (t *Timeline) withdraw(unwanted func(prediction) bool) {
	kept := t.predicted[:0]
	for _, p := range t.predicted {
		if unwanted(p) {
			t.noteChange(p.Tick)
		} else {
			kept = append(kept, p)
		}
	}
	t.predicted = kept
}
