package match

import (
	"encoding/json"
	"slices"
	"strings"

	"gridcade/games"
	"gridcade/games/replay"
	"gridcade/internal/jsonobject"
	"gridcade/internal/phrase"
)

// Options is a game's options for a match, or for one seat.
type Options interface {
	// Check names the first option that is out of range.
	Check() error
}

// Definition describes a game's matches, with options O and seat options S.
type Definition[O, S Options] struct {
	ID games.ID
	// Actions holds each Action's name, indexed by the Action. It leaves out Quit.
	Actions []string
	// Releases gives, for each action that holds a key down, the one that lets go.
	Releases map[games.Action]games.Action
	// The defaults fill in the options that are left out.
	Defaults     O
	SeatDefaults S
	// New starts a match from options that have been checked.
	New  func(seed games.Seed, options O, seats []S) (Engine, error)
	Bots Bots
}

// Rules is a Definition for code that knows no game, and so has its options as JSON.
type Rules struct {
	ID       games.ID
	Releases map[games.Action]games.Action
	Bots     Bots
	// UnknownOptions names the options of a match, and of its seats, that mean nothing.
	UnknownOptions func(replay.File) []string

	actions                      []string
	tidyOptions, tidySeatOptions func(json.RawMessage) (json.RawMessage, error)
	newEngine                    func(replay.File) (Engine, error)
}

// Rules hides the definition's types.
func (d Definition[O, S]) Rules() *Rules {
	return &Rules{
		ID: d.ID, Releases: d.Releases, Bots: d.Bots, actions: d.Actions, newEngine: d.newEngine,
		tidyOptions: tidier(d.Defaults), tidySeatOptions: tidier(d.SeatDefaults), UnknownOptions: d.unknownOptions,
	}
}

func (Definition[O, S]) unknownOptions(setup replay.File) []string {
	unknown := jsonobject.Unknown[O](setup.Options)
	for _, seat := range setup.Seats {
		unknown = append(unknown, jsonobject.Unknown[S](seat.Options)...)
	}
	return unknown
}

func (d Definition[O, S]) newEngine(setup replay.File) (Engine, error) {
	options, err := ReadOptions(setup.Options, d.Defaults)
	if err != nil {
		return nil, err
	}
	seats := make([]S, len(setup.Seats))
	for i, seat := range setup.Seats {
		if seats[i], err = ReadOptions(seat.Options, d.SeatDefaults); err != nil {
			return nil, phrase.Errorf("seat %d: %w", i, err)
		}
	}
	return d.New(setup.Seed, options, seats)
}

// ReadOptions lays a JSON object over defaults, and checks the outcome.
func ReadOptions[O Options](data json.RawMessage, defaults O) (O, error) {
	options, err := jsonobject.Read(data, defaults, jsonobject.Option)
	if err != nil {
		return defaults, err
	}
	return options, options.Check()
}

func tidier[O Options](defaults O) func(json.RawMessage) (json.RawMessage, error) {
	return func(data json.RawMessage) (json.RawMessage, error) {
		options, err := ReadOptions(data, defaults)
		if err != nil {
			return nil, err
		}
		return json.Marshal(options)
	}
}

// TidyOptions checks a match's options, and returns them with every default
// filled in and nothing unknown, so that their length has a bound.
func (r *Rules) TidyOptions(data json.RawMessage) (json.RawMessage, error) {
	return r.tidyOptions(data)
}

// TidySeatOptions is TidyOptions for the options of one seat.
func (r *Rules) TidySeatOptions(data json.RawMessage) (json.RawMessage, error) {
	return r.tidySeatOptions(data)
}

const quitName = "quit"

// ActionName returns an action's name in a replay and on the wire.
func (r *Rules) ActionName(action games.Action) string {
	if action == Quit {
		return quitName
	}
	return r.actions[action]
}

// Action returns the action that has a name, if one does.
func (r *Rules) Action(name string) (games.Action, bool) {
	if name == quitName {
		return Quit, true
	}
	i := slices.Index(r.actions, name)
	return games.Action(max(i, 0)), i >= 0
}

// start checks a recording's game, seats and options, and returns tick 0.
func (r *Rules) start(setup replay.File) (*State, error) {
	switch {
	case setup.Game != r.ID:
		return nil, phrase.Errorf("the match is of %.40q, not %s", setup.Game, r.ID)
	case !setup.IsMatch():
		return nil, phrase.Errorf("the replay is of a solo game, not of a match")
	}
	if err := setup.CheckSeats(); err != nil {
		return nil, err
	}
	engine, err := r.newEngine(setup)
	return newState(engine, len(setup.Seats)), err
}

// inputsOf returns a recording's inputs in the order in which they apply.
func (r *Rules) inputsOf(file replay.File) ([]Input, error) {
	inputs := make([]Input, len(file.Inputs))
	for i, input := range file.Inputs {
		action, known := r.Action(input.Action)
		if !known {
			return nil, phrase.Errorf("input %d has the unknown action %.40q; %s knows %s, %s",
				i+1, input.Action, r.ID, strings.Join(r.actions, ", "), quitName)
		}
		inputs[i] = Input{Tick: input.Tick, Seat: input.Seat, Action: action}
	}
	slices.SortStableFunc(inputs, compareInputs)
	return inputs, nil
}
