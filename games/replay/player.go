package replay

import (
	"slices"
	"strings"

	"gridcade/games"
	"gridcade/internal/jsonobject"
	"gridcade/internal/phrase"
)

// Player plays a recording forwards. Going back takes a new Player, or an earlier Fork.
type Player[E games.Engine] struct {
	engine  E
	file    File
	actions []games.Action // one for each of file.Inputs
	ticks   int
	applied int
}

// NewPlayer checks a recording against its game's rules and sets the game up,
// with no input applied yet.
func NewPlayer[O any, E games.Engine](rules games.Rules[O, E], file File) (*Player[E], error) {
	if file.Game != rules.ID {
		return nil, phrase.Errorf("the replay is of %.40q, not %s", file.Game, rules.ID)
	}
	if file.IsMatch() {
		return nil, phrase.Errorf("the replay is of a match, not of a solo game")
	}
	options, err := Options(rules, file)
	if err != nil {
		return nil, err
	}
	actions := make([]games.Action, len(file.Inputs))
	for i, input := range file.Inputs {
		action := slices.Index(rules.Actions, input.Action)
		if action < 0 {
			return nil, phrase.Errorf("input %d has the unknown action %.40q; %s knows %s",
				i+1, input.Action, rules.ID, strings.Join(rules.Actions, ", "))
		}
		actions[i] = games.Action(action)
	}
	engine, err := rules.New(file.Seed, options)
	if err != nil {
		return nil, err
	}
	return &Player[E]{engine: engine, file: file, actions: actions}, nil
}

// Options returns a recording's options, with defaults for those it leaves out.
func Options[O any, E games.Engine](rules games.Rules[O, E], file File) (O, error) {
	return jsonobject.Read(file.Options, rules.Defaults, jsonobject.Option)
}

// Fork returns a second player at the same place, on a copy of the engine.
func (p *Player[E]) Fork(clone func(E) E) *Player[E] {
	fork := *p
	fork.engine = clone(p.engine)
	return &fork
}

// Engine returns the game, for reading.
func (p *Player[E]) Engine() E { return p.engine }

// Ticks returns how many ticks have run.
func (p *Player[E]) Ticks() int { return p.ticks }

// Ended reports whether the game or its recording has run out.
func (p *Player[E]) Ended() bool {
	return p.engine.Status() != games.Playing || p.ticks >= p.file.Ticks
}

// RunTo plays until that many ticks have run and their inputs are applied, or
// until the end.
func (p *Player[E]) RunTo(ticks int) {
	for {
		p.applyDueInputs()
		if p.ticks >= ticks || p.Ended() {
			return
		}
		p.engine.Tick()
		p.ticks++
	}
}

func (p *Player[E]) applyDueInputs() {
	for p.applied < len(p.actions) && p.file.Inputs[p.applied].Tick <= p.ticks && p.engine.Status() == games.Playing {
		p.engine.Apply(p.actions[p.applied])
		p.applied++
	}
}
