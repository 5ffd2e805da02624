package solo

import (
	"slices"

	"gridcade/ui/internal/input"
)

// steer makes a command's move, and reports whether the running game has one.
func (l *Loop[O, E]) steer(event input.Event) bool { return l.running && l.player.Press(event) }

// Make makes the move of a command that has one.
func (l *Loop[O, E]) Make(command input.Command) { l.player.Press(input.Event{Command: command}) }

// Release implements screen.Screen. A move lasts until the last of its keys is let go.
func (l *Loop[O, E]) Release(event input.Event) {
	if !l.Input.IsHeld(event.Command) {
		l.player.Release(event.Command)
	}
}

// noticeRunning takes up the directions that are held as a game starts or resumes.
func (l *Loop[O, E]) noticeRunning() {
	was := l.running
	l.running = !l.paused && !l.ended && (l.Waiting == nil || !l.Waiting())
	if was || !l.running {
		return
	}
	countedIn := l.Waiting != nil && l.Ticks() == 0
	for _, event := range l.Input.Held() {
		switch {
		case !event.Command.IsDirection():
		case countedIn:
			l.player.Charge(event)
		default:
			l.steer(event)
		}
	}
}

// releaseRecorded lets go of what was held when a resumed game was saved, which
// no player is holding now.
func (l *Loop[O, E]) releaseRecorded() {
	names, holding := l.game.Rules.Actions, []input.Command{}
	for _, recorded := range l.recorder.File().Inputs {
		holding = slices.DeleteFunc(holding, func(c input.Command) bool { return names[l.Moves[c].Release] == recorded.Action })
		for command, move := range l.Moves {
			pressed := names[move.Press] == recorded.Action || move.Charges && names[move.Charge] == recorded.Action
			if move.Holds && pressed && !slices.Contains(holding, command) {
				holding = append(holding, command)
				break
			}
		}
	}
	l.player.Holding = holding
	l.player.ReleaseAll()
}
