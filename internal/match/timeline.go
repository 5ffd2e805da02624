package match

import (
	"cmp"
	"slices"

	"gridcade/games/replay"
)

// keptTicks is how far back a Timeline can go without starting again from tick 0.
const keptTicks = 64

// Timeline is a match that can learn of an input after its tick has run. It then
// goes back to a copy of the state and runs forward again. The host, every window,
// every bot and the replay viewer each have one. It is for one goroutine.
type Timeline struct {
	rules *Rules
	setup replay.File

	log       []Input // in the order of applying
	predicted []prediction

	first, now *State
	past       [keptTicks]*State // by tick, each as it was before that tick's inputs
	keptFrom   int               // the earliest tick in past
	clock      int
	changed    int // the earliest tick whose inputs have changed since it ran
}

const unchanged = replay.MaxTicks + 1

// NewTimeline checks a recording, which may have no inputs yet, and stands at its tick 0.
func NewTimeline(rules *Rules, file replay.File) (*Timeline, error) {
	state, err := rules.start(file)
	if err != nil {
		return nil, err
	}
	log, err := rules.inputsOf(file)
	if err != nil {
		return nil, err
	}
	file.Ticks, file.Inputs = 0, nil
	t := &Timeline{rules: rules, setup: file, log: log, first: state.clone(), now: state}
	for i := range t.past {
		t.past[i] = state.clone()
	}
	t.RunTo(0)
	return t, nil
}

// Setup returns the recording as it is at tick 0, with no inputs.
func (t *Timeline) Setup() replay.File { return t.setup }

// State returns the match as the last RunTo left it, for reading. It is always the
// same State, with the same Engine.
func (t *Timeline) State() *State { return t.now }

// Clock returns the tick of the last RunTo. Unlike the state's, it goes on after the end.
func (t *Timeline) Clock() int { return t.clock }

// Add records an input that counts, at any tick, for a seat that the match has.
// It takes the place of its prediction, if there was one.
func (t *Timeline) Add(input Input) {
	if !t.confirm(input) {
		t.noteChange(input.Tick)
	}
	after, _ := slices.BinarySearchFunc(t.log, input, func(a, b Input) int { return cmp.Or(compareInputs(a, b), -1) })
	t.log = slices.Insert(t.log, after, input)
}

// RunTo brings the state to where that many ticks have run and their inputs are
// applied, or to the end. The tick may be an earlier one, or the same again.
func (t *Timeline) RunTo(tick int) {
	s := t.now
	if back := min(t.changed, tick); t.changed <= s.ticks || tick < s.ticks {
		t.restore(back)
		t.applyInputs()
	}
	for s.ticks < tick && !s.over {
		s.tick()
		if tick-s.ticks < keptTicks || s.over {
			t.past[s.ticks%keptTicks].copyFrom(s)
			t.keptFrom = max(t.keptFrom, s.ticks-keptTicks+1)
		} else {
			t.keptFrom = s.ticks + 1 // a long run keeps only its last ticks
		}
		t.applyInputs()
	}
	t.clock, t.changed = tick, unchanged
}

// Leap is RunTo with no events on the way, for joining late or seeking.
func (t *Timeline) Leap(tick int) {
	t.now.engine.SetSilent(true)
	t.RunTo(tick)
	t.now.engine.SetSilent(false)
}

// File returns the recording up to the state's tick. It has no predictions in it.
func (t *Timeline) File() replay.File {
	file := t.setup
	file.Ticks, file.Inputs = t.now.ticks, make([]replay.Input, t.firstAt(t.now.ticks+1))
	for i := range file.Inputs {
		input := t.log[i]
		file.Inputs[i] = replay.Input{Tick: input.Tick, Seat: input.Seat, Action: t.rules.ActionName(input.Action)}
	}
	return file
}

func (t *Timeline) noteChange(tick int) { t.changed = min(t.changed, tick) }

func (t *Timeline) restore(tick int) {
	if tick < t.keptFrom {
		tick, t.keptFrom = 0, 0
		t.past[0].copyFrom(t.first)
	}
	t.now.copyFrom(t.past[tick%keptTicks])
}

func (t *Timeline) applyInputs() {
	s := t.now
	next := t.firstAt(s.ticks)
	for seat := range s.seats {
		for ; next < len(t.log) && t.log[next].Tick == s.ticks && t.log[next].Seat == seat; next++ {
			s.apply(t.log[next])
		}
		for _, p := range t.predicted {
			if p.Tick == s.ticks && p.Seat == seat {
				s.apply(p.Input)
			}
		}
	}
	s.judge()
}

// firstAt returns the index of the log's first input at a tick or later.
func (t *Timeline) firstAt(tick int) int {
	i, _ := slices.BinarySearchFunc(t.log, tick, func(in Input, tick int) int { return cmp.Compare(in.Tick, tick) })
	return i
}

func compareInputs(a, b Input) int {
	return cmp.Or(cmp.Compare(a.Tick, b.Tick), cmp.Compare(a.Seat, b.Seat))
}
