package replay

import (
	"encoding/json"
	"slices"

	"gridcade/games"
)

// Recorder runs a game and writes down what happens to it.
type Recorder[E games.Engine] struct {
	engine  E
	actions []string
	file    File
}

// Record starts a new game.
func Record[O any, E games.Engine](rules games.Rules[O, E], seed games.Seed, options O) (*Recorder[E], error) {
	encoded, err := json.Marshal(options)
	if err != nil {
		return nil, err
	}
	return Resume(rules, File{Format: Format, Game: rules.ID, Seed: seed, Options: encoded})
}

// Resume plays a recording to its end and goes on recording from there.
func Resume[O any, E games.Engine](rules games.Rules[O, E], file File) (*Recorder[E], error) {
	player, err := NewPlayer(rules, file)
	if err != nil {
		return nil, err
	}
	player.RunTo(file.Ticks)
	file.Ticks, file.Inputs = player.ticks, slices.Clone(file.Inputs[:player.applied])
	return &Recorder[E]{engine: player.engine, actions: rules.Actions, file: file}, nil
}

// Engine returns the game, for reading. Actions must go through Apply.
func (r *Recorder[E]) Engine() E { return r.engine }

// Ticks returns how many ticks have run.
func (r *Recorder[E]) Ticks() int { return r.file.Ticks }

// Ended reports whether the game is over, or as long as a replay can be.
func (r *Recorder[E]) Ended() bool {
	return r.engine.Status() != games.Playing || r.file.Ticks >= MaxTicks
}

// Apply performs an action and records it.
func (r *Recorder[E]) Apply(action games.Action) {
	if !r.Ended() {
		r.file.Inputs = append(r.file.Inputs, Input{Tick: r.file.Ticks, Action: r.actions[action]})
		r.engine.Apply(action)
	}
}

// Tick advances the game by one tick.
func (r *Recorder[E]) Tick() {
	if !r.Ended() {
		r.file.Ticks++
		r.engine.Tick()
	}
}

// File returns the game so far. Inputs are only ever appended, so another
// goroutine may read it while play goes on.
func (r *Recorder[E]) File() File {
	file := r.file
	file.Inputs = slices.Clip(file.Inputs)
	return file
}
