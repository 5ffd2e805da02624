package tetris

import (
	"cmp"
	"slices"

	"gridcade/internal/phrase"
)

// The greatest values of Options.DAS, ARR, SDF and Clear, whose least is 0, and of
// Options.Level, whose least is 1.
const (
	MaxDAS        = 60
	MaxARR        = 30
	MaxSDF        = 40
	MaxClear      = 60
	MaxStartLevel = 15
)

// What Options.SDF and Options.Rows are when nil.
const (
	DefaultSDF     = 20
	DefaultDigRows = 18
)

const (
	defaultDAS = 10
	defaultARR = 2
)

// DigRows returns the values that Options.Rows can have.
func DigRows() []int { return []int{10, DefaultDigRows, 100} }

// Options are chosen before a game. Classic keeps the default handling whatever
// they say.
type Options struct {
	Mode Mode `json:"mode"`
	// DAS is how many ticks Left or Right is held before it repeats.
	DAS int `json:"das"`
	// ARR is the ticks between repeats; at 0 the piece goes to the wall.
	ARR int `json:"arr"`
	// SDF is the speed of a soft drop, in times gravity; at 0 the piece goes to the
	// floor. Nil is DefaultSDF.
	SDF *int `json:"sdf,omitempty"`
	// Clear is the ticks that cleared lines take to vanish. Nil is VanishTicks.
	Clear *int `json:"clear,omitempty"`
	// Level is the level at which a Marathon starts. Nil is 1.
	Level *int `json:"level,omitempty"`
	// Rows is how many rows of garbage win a game of Dig. Nil is DefaultDigRows.
	Rows *int `json:"rows,omitempty"`
}

func (o Options) check() error {
	if _, known := modes[o.Mode]; !known {
		return phrase.Errorf("unknown mode %.40q; tetris knows classic, marathon, sprint, ultra, dig", o.Mode)
	}
	if level := o.level(); level < 1 || level > MaxStartLevel {
		return phrase.Errorf("level is %d, but must be from 1 to %d", level, MaxStartLevel)
	}
	if rows := o.rows(); !slices.Contains(DigRows(), rows) {
		return phrase.Errorf("rows is %d, but must be 10, 18 or 100", rows)
	}
	return o.checkHandling()
}

func (o Options) checkHandling() error {
	if o.DAS < 0 || o.DAS > MaxDAS {
		return phrase.Errorf("das is %d, but must be from 0 to %d ticks", o.DAS, MaxDAS)
	}
	if o.ARR < 0 || o.ARR > MaxARR {
		return phrase.Errorf("arr is %d, but must be from 0 to %d ticks", o.ARR, MaxARR)
	}
	if sdf := o.sdf(); sdf < 0 || sdf > MaxSDF {
		return phrase.Errorf("sdf is %d, but must be from 0 to %d times gravity", sdf, MaxSDF)
	}
	if ticks := o.clearTicks(); ticks < 0 || ticks > MaxClear {
		return phrase.Errorf("clear is %d, but must be from 0 to %d ticks", ticks, MaxClear)
	}
	return nil
}

func (o Options) sdf() int { return *cmp.Or(o.SDF, new(DefaultSDF)) }

func (o Options) clearTicks() int { return *cmp.Or(o.Clear, new(VanishTicks)) }

func (o Options) level() int { return *cmp.Or(o.Level, new(1)) }

func (o Options) rows() int { return *cmp.Or(o.Rows, new(DefaultDigRows)) }
