package input

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"gridcade/ui/internal/input/gamepad"
	"gridcade/ui/internal/prefs"
	"gridcade/ui/keys"
)

// The commands of Tetris. Down is the soft drop.
const (
	HardDrop             Command = "hard-drop"
	TurnClockwise        Command = "clockwise"
	TurnCounterClockwise Command = "counter-clockwise"
	TurnHalf             Command = "half-turn"
)

// Tetris is the scheme of the modern modes.
var Tetris = sharing(forGame(Scheme{
	id:   "tetris",
	Note: "From the next game on. Classic keeps its own keys.",
	bindings: []Binding{
		bind(Left, "Left (direction)", at(fyne.KeyLeft), button(gamepad.Left)),
		bind(Right, "Right (direction)", at(fyne.KeyRight), button(gamepad.Right)),
		bind(Down, "Soft drop", at(fyne.KeyDown), button(gamepad.Down)),
		bind(HardDrop, "Hard drop", at(fyne.KeySpace), button(gamepad.Up)),
		bind(TurnClockwise, "Turn right (rotate a piece)", at(fyne.KeyUp), at(fyne.KeyX), button(gamepad.East)),
		bind(TurnCounterClockwise, "Turn left (rotate a piece)", at(fyne.KeyZ), at(desktop.KeyControlLeft), button(gamepad.South)),
		bind(TurnHalf, "Half turn", at(fyne.KeyA), button(gamepad.North)),
		bind(Hold, "Hold (a piece)", at(fyne.KeyC), at(desktop.KeyShiftLeft), button(gamepad.LeftShoulder), button(gamepad.RightShoulder)),
		bind(Restart, "Restart", at(fyne.KeyR), button(gamepad.Select)),
		pausing(at(fyne.KeyP)),
	},
}),
	bind(Left, "Left (direction)", at(fyne.KeyA), at(fyne.KeyLeft)),
	bind(Right, "Right (direction)", at(fyne.KeyD), at(fyne.KeyRight)),
	bind(Down, "Soft drop", at(fyne.KeyS), at(fyne.KeyDown)),
	bind(HardDrop, "Hard drop", at(fyne.KeyW), at(fyne.KeyUp)),
	bind(TurnClockwise, "Turn right (rotate a piece)", at(fyne.KeyV), at(fyne.KeyPeriod)),
	bind(TurnCounterClockwise, "Turn left (rotate a piece)", at(fyne.KeyC), at(fyne.KeyComma)),
	bind(TurnHalf, "Half turn", at(fyne.KeyB), at(fyne.KeySlash)),
	bind(Hold, "Hold (a piece)", at(desktop.KeyShiftLeft), at(desktop.KeyShiftRight)),
	sharedPause,
)

// ClassicTetris has fixed keys, and the buttons of the modern modes.
var ClassicTetris = forGame(Scheme{
	buttonsOf: Tetris,
	bindings: []Binding{
		bind(Left, "", at(fyne.KeyLeft)),
		bind(Right, "", at(fyne.KeyRight)),
		bind(Down, "", at(fyne.KeyS)),
		bind(HardDrop, "", at(fyne.KeyD)),
		bind(TurnClockwise, "", at(fyne.KeyUp)),
		bind(TurnCounterClockwise, "", at(fyne.KeyDown)),
		bind(Restart, ""),
		pausing(at(fyne.KeySpace)),
	},
})

// Version 1.0 stored two keys for each of these commands, in this order.
var (
	tetrisKeysOrder = [...]Command{Left, Right, Down, HardDrop, TurnClockwise, TurnCounterClockwise, Hold, Pause}
	tetrisKeys      = prefs.Setting[[len(tetrisKeysOrder)][2]fyne.KeyName]{Key: "tetris.keys"}
)

// readTetrisKeys returns the keys that a player chose in version 1.0. It is nil
// if there are none, or if they are damaged so that two commands share a key.
func readTetrisKeys(p *prefs.Prefs) storedBindings {
	stored := storedBindings{}
	var taken []fyne.KeyName
	for i, chosen := range tetrisKeys.Get(p) {
		if chosen[0] == fyne.KeyUnknown || slices.Contains(taken, chosen[0]) {
			return nil
		}
		taken = append(taken, chosen[:]...)
		command := tetrisKeysOrder[i]
		sources := Tetris.bindings[indexOf(Tetris.bindings, command)].Sources
		if chosen[1] == fyne.KeyUnknown {
			// That version took a digit of the top row and of the keypad for one key.
			if first := chosen[0]; len(first) == 1 && first >= fyne.Key0 && first <= fyne.Key9 {
				chosen[1] = keys.OnKeypad(first)
			}
		}
		sources[FirstKey], sources[SecondKey] = at(chosen[0]), at(chosen[1])
		stored[command] = sources
	}
	return stored
}
