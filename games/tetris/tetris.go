// Package tetris holds the rules of Tetris: one engine, with Classic and the
// modern modes described to it as data.
package tetris

import "gridcade/games"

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
	// ChargeLeft and ChargeRight are presses whose repeat delay has run out: keys
	// that were held through the countdown. Matches do not have them.
	ChargeLeft
	ChargeRight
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
		ChargeLeft: "charge-left", ChargeRight: "charge-right",
	},
	Defaults: Options{Mode: Classic, DAS: defaultDAS, ARR: defaultARR},
	New:      newGame,
}
