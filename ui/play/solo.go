// Package play runs solo games: the one loop that turns keys into actions and
// frames into ticks, records and saves, and the viewer that plays it all back.
package play

import (
	"encoding/json"
	"math/rand/v2"
	"time"

	"fyne.io/fyne/v2"

	"gridcade/games"
	"gridcade/games/replay"
	"gridcade/storage"
	"gridcade/ui"
)

// Solo joins a game's rules to its screens. It implements ui.Replays.
type Solo[O any, E games.Engine] struct {
	Rules games.Rules[O, E]
	// Table names the table for a game with these options.
	Table func(O) storage.Table
	// Result gives the Name, Level and Ranked of a finished game. The loop adds the rest.
	Result func(*ui.Shell, E) storage.Result
	// Screen makes the screen on which the game is played. It embeds the loop.
	Screen func(*Loop[O, E]) ui.Screen
	// Viewer makes the same picture for watching: without keys, buttons or a header.
	Viewer func(*ui.Shell, O) View[E]
}

// View draws a game, live or replayed. It only reads the engine.
type View[E games.Engine] interface {
	Content() fyne.CanvasObject
	// Attach makes the view show this engine and listen to its events. After a
	// seek it is called again with another, and running effects should stop.
	Attach(E)
	// Draw is called in every frame, and should refresh only what has changed.
	Draw(Moment)
	// Close stops any music and goroutines.
	Close()
}

// Moment is where a game stands in one frame.
type Moment struct {
	// Ticks have run, and Fraction of the next one, for gliding.
	Ticks    int
	Fraction float64
	// Elapsed is the real time since the last frame, for effects and cameras.
	Elapsed time.Duration
	Paused  bool
}

// RandomSeed returns a seed for a new game. It has 53 bits, so that any program
// that reads an exported replay's JSON keeps it whole.
func RandomSeed() games.Seed {
	return games.Seed(rand.Uint64N(1 << 53))
}

// Play starts a new game.
func (s Solo[O, E]) Play(shell *ui.Shell, seed games.Seed, options O) {
	recorder, err := replay.Record(s.Rules, seed, options)
	if err != nil {
		shell.ShowError("The game cannot start", err)
		return
	}
	s.show(shell, recorder, options, false)
}

func (s Solo[O, E]) show(shell *ui.Shell, recorder *replay.Recorder[E], options O, resumed bool) {
	loop := &Loop[O, E]{Shell: shell, Options: options, solo: s, recorder: recorder, paused: resumed}
	shell.Enter(s.Rules.ID)
	shell.Show(s.Screen(loop))
	if resumed {
		loop.releaseRecorded()
	}
}

// Summarize implements ui.Replays.
func (s Solo[O, E]) Summarize(file replay.File) (json.RawMessage, error) {
	return replay.Summarize(s.Rules, file)
}
