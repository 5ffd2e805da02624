// Package tetris holds the rules of Tetris: one engine, with Classic and the
// modern modes described to it as data.
package tetris

import (
	"cmp"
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
	defaultSDF = 20
	maxSDF     = 40
	maxClear   = 60
)

// Options are chosen before a game. Classic keeps the default handling whatever
// they say.
type Options struct {
	Mode Mode `json:"mode"`
	// DAS is how many ticks Left or Right is held before it repeats.
	DAS int `json:"das"`
	// ARR is the ticks between repeats; at 0 the piece goes to the wall.
	ARR int `json:"arr"`
	// SDF is the speed of a soft drop, in times gravity; at 0 the piece goes to the
	// floor. Nil is 20.
	SDF *int `json:"sdf,omitempty"`
	// Clear is the ticks that cleared lines take to vanish. Nil is VanishTicks.
	Clear *int `json:"clear,omitempty"`
}

func (o Options) check() error {
	if _, known := modes[o.Mode]; !known {
		return fmt.Errorf("unknown mode %.40q; tetris knows classic, marathon, sprint, ultra", o.Mode)
	}
	return o.checkHandling()
}

func (o Options) checkHandling() error {
	if o.DAS < 0 || o.DAS > MaxDAS {
		return fmt.Errorf("das is %d, but must be from 0 to %d ticks", o.DAS, MaxDAS)
	}
	if o.ARR < 0 || o.ARR > MaxARR {
		return fmt.Errorf("arr is %d, but must be from 0 to %d ticks", o.ARR, MaxARR)
	}
	if sdf := o.sdf(); sdf < 0 || sdf > maxSDF {
		return fmt.Errorf("sdf is %d, but must be from 0 to %d times gravity", sdf, maxSDF)
	}
	if ticks := o.clearTicks(); ticks < 0 || ticks > maxClear {
		return fmt.Errorf("clear is %d, but must be from 0 to %d ticks", ticks, maxClear)
	}
	return nil
}

func (o Options) sdf() int { return *cmp.Or(o.SDF, new(defaultSDF)) }

func (o Options) clearTicks() int { return *cmp.Or(o.Clear, new(VanishTicks)) }
