// Package flat is Snake Arena on Snake's board.
package flat

import (
	"cmp"

	"gridcade/games"
	"gridcade/games/snake"
	"gridcade/internal/arena"
	"gridcade/internal/arena/bot"
	"gridcade/internal/match"
)

// The limits of a board's columns and rows.
const (
	MinSide = 11
	MaxSide = 41
)

// The steps that a lobby offers, in ticks.
const (
	SlowStep   = 11
	NormalStep = 8
	FastStep   = 6
)

// Options are the options of a match.
type Options struct {
	arena.Timing
	Columns int `json:"columns"`
	Rows    int `json:"rows"`
}

// Defaults fills in the options that are left out.
var Defaults = Options{arena.Timing{Step: NormalStep, Seconds: arena.DefaultSeconds}, 25, 19}

// Check implements match.Options.
func (o Options) Check() error {
	return cmp.Or(o.Timing.Check(),
		arena.CheckRange("columns", o.Columns, MinSide, MaxSide), arena.CheckRange("rows", o.Rows, MinSide, MaxSide))
}

// Rules describes the matches of Snake. Their engine is an *arena.Game.
var Rules = match.Definition[Options, arena.SeatOptions]{
	ID:       snake.Rules.ID,
	Actions:  snake.Rules.Actions,
	Defaults: Defaults,
	Bots:     match.Bots{New: bot.New},
	New: func(seed games.Seed, o Options, seats []arena.SeatOptions) (match.Engine, error) {
		return arena.New(NewBoard(o.Columns, o.Rows), o.Timing, len(seats), seed)
	},
}.Rules()
