package solo

import (
	"slices"

	"gridcade/games"
	"gridcade/ui/internal/input"
)

// Move is what a command does to a game.
type Move struct {
	press, release games.Action
	holds          bool
}

// Tap makes a move of one action, as the command starts.
func Tap(action games.Action) Move { return Move{press: action} }

// Hold makes a move of one action as the command starts, and another as it ends.
func Hold(press, release games.Action) Move { return Move{press: press, release: release, holds: true} }

// Moves maps commands to what they do.
type Moves map[input.Command]Move

// steer makes a command's move, and reports whether the running game has one.
// Repeats do nothing, because an engine repeats on its own clock.
func (l *Loop[O, E]) steer(event input.Event) bool {
	_, known := l.Moves[event.Command]
	if !known || !l.running {
		return false
	}
	if !event.Repeat {
		l.Make(event.Command)
	}
	return true
}

// Make makes the move of a command that has one.
func (l *Loop[O, E]) Make(command input.Command) {
	move := l.Moves[command]
	if move.holds && !slices.Contains(l.holding, command) {
		l.holding = append(l.holding, command)
	}
	l.apply(move.press)
}

// Release implements screen.Screen. A move lasts until the last of its keys is let go.
func (l *Loop[O, E]) Release(event input.Event) {
	if i := slices.Index(l.holding, event.Command); i >= 0 && !l.Input.IsHeld(event.Command) {
		l.holding = slices.Delete(l.holding, i, i+1)
		l.apply(l.Moves[event.Command].release)
	}
}

// noticeRunning takes up the directions that are held as a game starts or resumes.
func (l *Loop[O, E]) noticeRunning() {
	was := l.running
	l.running = !l.paused && !l.ended && (l.Waiting == nil || !l.Waiting())
	if was || !l.running {
		return
	}
	for _, event := range l.Input.Held() {
		if event.Command.IsDirection() {
			l.steer(event)
		}
	}
}

// releaseAll lets go in the order of pressing, so that no earlier move takes
// over, and shifts the piece, as a later one is let go.
func (l *Loop[O, E]) releaseAll() {
	holding := l.holding
	l.holding = nil
	for _, command := range holding {
		l.apply(l.Moves[command].release)
	}
}

// releaseRecorded lets go of what was held when a resumed game was saved, which
// no player is holding now.
func (l *Loop[O, E]) releaseRecorded() {
	names := l.game.Rules.Actions
	for _, recorded := range l.recorder.File().Inputs {
		l.holding = slices.DeleteFunc(l.holding, func(c input.Command) bool { return names[l.Moves[c].release] == recorded.Action })
		for command, move := range l.Moves {
			if move.holds && names[move.press] == recorded.Action && !slices.Contains(l.holding, command) {
				l.holding = append(l.holding, command)
				break
			}
		}
	}
	l.releaseAll()
}
