package games

// ID names a game on the command line, in replays and in the score tables.
type ID string

// Rules describe a solo game with options O and engine E, fully enough to
// record it and to play it back.
type Rules[O any, E Engine] struct {
	ID ID
	// Actions holds each Action's name in a replay, indexed by the Action.
	Actions []string
	// Defaults fill in the options that a replay leaves out.
	Defaults O
	// New starts a game, or names the option that it cannot accept.
	New func(Seed, O) (E, error)
}
