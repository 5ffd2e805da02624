package tetris

import (
	"fmt"
	"slices"
	"unicode/utf8"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"gridcade/games/tetris"
	"gridcade/ui"
	"gridcade/ui/keys"
	"gridcade/ui/play"
	"gridcade/ui/widgets"
)

// command is something that a key can be bound to. The order is stored.
type command int

const (
	moveLeft command = iota
	moveRight
	softDrop
	hardDrop
	turnRight
	turnLeft
	hold
	pause
	commands
)

func (c command) String() string {
	return [commands]string{"Left", "Right", "Soft drop", "Hard drop", "Turn right", "Turn left", "Hold", "Pause"}[c]
}

// steering is what each command but pause does to the game.
var steering = [...]play.Binding{
	moveLeft:  play.Hold(tetris.PressLeft, tetris.ReleaseLeft),
	moveRight: play.Hold(tetris.PressRight, tetris.ReleaseRight),
	softDrop:  play.Hold(tetris.PressSoftDrop, tetris.ReleaseSoftDrop),
	hardDrop:  play.Tap(tetris.HardDrop),
	turnRight: play.Tap(tetris.TurnClockwise),
	turnLeft:  play.Tap(tetris.TurnCounterClockwise),
	hold:      play.Tap(tetris.Hold),
}

// keymap gives each command up to two keys, by position.
type keymap [commands][2]fyne.KeyName

var (
	classicKeys = keymap{
		moveLeft: {fyne.KeyLeft}, moveRight: {fyne.KeyRight}, softDrop: {fyne.KeyS}, hardDrop: {fyne.KeyD},
		turnRight: {fyne.KeyUp}, turnLeft: {fyne.KeyDown}, pause: {fyne.KeySpace},
	}
	modernKeys = ui.Setting[keymap]{Key: "tetris.keys", Default: keymap{
		moveLeft: {fyne.KeyLeft}, moveRight: {fyne.KeyRight}, softDrop: {fyne.KeyDown}, hardDrop: {fyne.KeySpace},
		turnRight: {fyne.KeyUp, fyne.KeyX}, turnLeft: {fyne.KeyZ}, hold: {fyne.KeyC}, pause: {fyne.KeyP},
	}}
)

// reserved are the keys that the arcade or the system takes for itself.
var reserved = []fyne.KeyName{
	fyne.KeyEscape, fyne.KeyTab, fyne.KeyM, fyne.KeyF1, fyne.KeyF11, desktop.KeyCapsLock,
	desktop.KeyControlLeft, desktop.KeyControlRight, desktop.KeyAltLeft, desktop.KeyAltRight,
	desktop.KeySuperLeft, desktop.KeySuperRight,
}

// keymapFor returns a mode's keys. Stored keys that leave a command out of reach
// give way to the defaults.
func keymapFor(shell *ui.Shell, mode tetris.Mode) keymap {
	if mode == tetris.Classic {
		return classicKeys
	}
	stored := modernKeys.Get(shell)
	for c := range commands {
		if owner, _ := stored.commandAt(stored[c][0]); owner != c {
			return modernKeys.Default
		}
	}
	return stored
}

func (m keymap) keysOf(c command) []fyne.KeyName {
	return slices.DeleteFunc(m[c][:], func(position fyne.KeyName) bool { return position == fyne.KeyUnknown })
}

func (m keymap) commandAt(position fyne.KeyName) (command, bool) {
	for c := range commands {
		if slices.Contains(m.keysOf(c), position) {
			return c, true
		}
	}
	return commands, false
}

// refusal says why a key cannot go into a slot, or is empty if it can.
func (m keymap) refusal(c command, slot int, key keys.Key) string {
	if key.Position == fyne.KeyUnknown {
		return "That key cannot be used."
	}
	if slices.Contains(reserved, key.Name) {
		return fmt.Sprintf("%s already has a use in the arcade.", keys.Label(key.Name))
	}
	if owner, taken := m.commandAt(key.Position); taken && m[c][slot] != key.Position {
		return fmt.Sprintf("%s is already the key for %s.", keys.Cap(key.Position), owner)
	}
	return ""
}

func (m keymap) bindings() play.Bindings {
	bindings := play.Bindings{}
	for c, binding := range steering {
		for _, position := range m.keysOf(command(c)) {
			bindings[position] = binding
		}
	}
	return bindings
}

// brief leaves out second keys with long names, which would widen the panel
// beside the well at its cost.
func (m keymap) brief() keymap {
	for c, positions := range m {
		if utf8.RuneCountInString(keys.Cap(positions[0])+keys.Cap(positions[1])) > 2 {
			m[c][1] = fyne.KeyUnknown
		}
	}
	return m
}

func (m keymap) hints() []widgets.Hint {
	hints := []widgets.Hint{widgets.KeysAt("Move", m[moveLeft][0], m[moveRight][0])}
	for _, c := range []command{turnRight, turnLeft, softDrop, hardDrop, hold, pause} {
		if positions := m.keysOf(c); len(positions) > 0 {
			hints = append(hints, widgets.KeysAt(c.String(), positions...))
		}
	}
	return append(hints, widgets.Keys("Menu", fyne.KeyEscape))
}
