// Package tetris holds the rules of Tetris: one engine, with Classic and the
// modern modes described to it as data.
package tetris

import (
	"fmt"

	"gridcade/games"
)

// What a player can do. A key that repeats is pressed and later released.
const (
	PressLeft games.Action = iota
	ReleaseLeft
	PressRight
	ReleaseRight
	PressSoftDrop
	ReleaseSoftDrop
	TurnClockwise
	TurnCounterClockwise
	HardDrop
	Hold
	TurnHalf // by 180°; Classic ignores it
)

// Rules describe Tetris to the recorder and the replay player.
var Rules = games.Rules[Options, *Game]{
	ID: "tetris",
	Actions: []string{
		PressLeft: "+left", ReleaseLeft: "-left",
		PressRight: "+right", ReleaseRight: "-right",
		PressSoftDrop: "+soft", ReleaseSoftDrop: "-soft",
		TurnClockwise: "cw", TurnCounterClockwise: "ccw",
		HardDrop: "drop", Hold: "hold", TurnHalf: "half",
	},
	Defaults: Options{Mode: Classic, DAS: defaultDAS, ARR: defaultARR},
	New:      newGame,
}

// The greatest values of Options.DAS and Options.ARR. The least is 0.
const (
	MaxDAS = 60
	MaxARR = 30
)

const (
	defaultDAS = 10
	defaultARR = 2
)

// Options are chosen before a game. Classic keeps the default repeat whatever
// DAS and ARR say.
type Options struct {
	Mode Mode `json:"mode"`
	// DAS is how many ticks Left or Right is held before it repeats.
	DAS int `json:"das"`
	// ARR is the ticks between repeats; at 0 the piece goes to the wall.
	ARR int `json:"arr"`
}

func (o Options) check() error {
	if _, known := modes[o.Mode]; !known {
		return fmt.Errorf("unknown mode %.40q; tetris knows classic, marathon, sprint, ultra", o.Mode)
	}
	if o.DAS < 0 || o.DAS > MaxDAS {
		return fmt.Errorf("das is %d, but must be from 0 to %d ticks", o.DAS, MaxDAS)
	}
	if o.ARR < 0 || o.ARR > MaxARR {
		return fmt.Errorf("arr is %d, but must be from 0 to %d ticks", o.ARR, MaxARR)
	}
	return nil
}
