package bot

import (
	"gridcade/games"
	"gridcade/games/tetris"
	"gridcade/internal/tetris/field"
)

// patience is the ticks after which a key that has not counted is taken for lost.
const patience = games.TicksPerSecond

// keyboard collects a tick's actions, and follows how late they count.
type keyboard struct {
	actions  []games.Action
	softDrop bool
	presses  int // as View.Presses will be once all have counted
	unseen   bool
	lastAt   int // the tick of the last press
	lag      int // ticks
}

// settled reports whether the view shows the effect of every key pressed so far.
func (k *keyboard) settled(v *View) bool {
	waited := v.Tick - k.lastAt
	if v.Presses < k.presses && waited < patience {
		return false
	}
	if k.unseen && waited < patience {
		k.lag = max(waited-1, k.lag-1, 0)
	}
	k.presses, k.unseen = v.Presses, false
	return true
}

func (k *keyboard) press(v *View, action games.Action) {
	k.actions = append(k.actions, action)
	k.count(v)
}

func (k *keyboard) tap(v *View, key field.Key) {
	k.actions = key.AppendTap(k.actions)
	k.count(v)
}

func (k *keyboard) count(v *View) { k.presses, k.unseen, k.lastAt = k.presses+1, true, v.Tick }

func (k *keyboard) holdSoftDrop(v *View, down bool) {
	switch {
	case down && !k.softDrop:
		k.press(v, tetris.PressSoftDrop)
	case !down && k.softDrop:
		k.actions = append(k.actions, tetris.ReleaseSoftDrop)
	}
	k.softDrop = down
}
