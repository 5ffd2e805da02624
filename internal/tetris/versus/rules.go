// Package versus is Tetris among two to four seats: a solo game for each, and the
// garbage that they send each other. A screen finds the *Match in a match.State's
// Engine, listens to its events, and reads each Seat.
package versus

import (
	"gridcade/games"
	"gridcade/games/tetris"
	"gridcade/internal/match"
	"gridcade/internal/phrase"
)

// Rules describes versus Tetris to the lobby, the network and the replay player.
var Rules = match.Definition[Options, SeatOptions]{
	ID:      tetris.Rules.ID,
	Actions: actions,
	Releases: map[games.Action]games.Action{
		tetris.PressLeft:     tetris.ReleaseLeft,
		tetris.PressRight:    tetris.ReleaseRight,
		tetris.PressSoftDrop: tetris.ReleaseSoftDrop,
	},
	SeatDefaults: SeatDefaults,
	New:          newMatch,
	Bots:         bots,
}.Rules()

// actions are those of a solo game but the charged presses, which the protocol lacks.
var actions = tetris.Rules.Actions[:tetris.ChargeLeft]

// Options are the options of a match. It has none.
type Options struct{}

// Check implements match.Options.
func (Options) Check() error { return nil }

// MaxHandicap is the greatest SeatOptions.Handicap.
const MaxHandicap = 3

// SeatOptions are one seat's handling, as in tetris.Options, and its handicap.
type SeatOptions struct {
	DAS int `json:"das"`
	ARR int `json:"arr"`
	SDF int `json:"sdf"`
	// Handicap makes each attack on the seat so many rows smaller.
	Handicap int `json:"handicap"`
}

// SeatDefaults are the options of a seat that has chosen none.
var SeatDefaults = SeatOptions{DAS: tetris.Rules.Defaults.DAS, ARR: tetris.Rules.Defaults.ARR, SDF: tetris.DefaultSDF}

// Check implements match.Options.
func (o SeatOptions) Check() error {
	if o.Handicap < 0 || o.Handicap > MaxHandicap {
		return phrase.Errorf("handicap is %d, but must be from 0 to %d rows", o.Handicap, MaxHandicap)
	}
	return new(tetris.VersusGame).Start(0, o.handling(), nil)
}

func (o SeatOptions) handling() tetris.Options {
	return tetris.Options{DAS: o.DAS, ARR: o.ARR, SDF: &o.SDF}
}
