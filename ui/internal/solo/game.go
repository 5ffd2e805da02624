// Package solo runs games for one player: the one loop that turns commands into
// actions and frames into ticks, records and saves, and the viewer that plays it
// all back.
package solo

import (
	"encoding/json"
	"math/rand/v2"

	"gridcade/games"
	"gridcade/games/replay"
	"gridcade/internal/jsonobject"
	"gridcade/storage"
	"gridcade/ui/internal/input"
	"gridcade/ui/internal/prefs"
	"gridcade/ui/internal/screen"
	"gridcade/ui/internal/viewer"
)

// Game joins a game's rules to its screens. It implements screen.Replays.
type Game[O any, E games.Engine] struct {
	Rules games.Rules[O, E]
	// Clone copies a game without its listener, so that a seek need not start from
	// the first tick. It may be nil.
	Clone func(E) E
	// Table names the table for a game with these options.
	Table func(O) storage.Table
	// Result gives the Name, Level and Ranked of a finished game. The loop adds the rest.
	Result func(*Loop[O, E]) storage.Result
	// KeepsSeed makes Restart use the same seed, for a game whose player chooses it.
	KeepsSeed bool
	// Handling puts the player's own handling on another game's options, and keeps
	// its rules, for Restart and "Play this one". It may be nil.
	Handling func(*prefs.Prefs, O) O
	// Screen makes the screen on which the game is played. It embeds the loop.
	Screen func(*Loop[O, E]) screen.Screen
	// Viewer makes the same picture for watching: without hints, buttons or a
	// header.
	Viewer func(screen.Services, O) View[E]
	// ViewerScheme stands in for input.Viewer if the picture has keys of its own.
	ViewerScheme *input.Scheme
}

// View draws a game, live or replayed. It only reads the engine.
type View[E games.Engine] interface {
	viewer.Picture
	// Attach makes the view show this engine and listen to its events. After a
	// seek it is called again with another, and running effects should stop.
	Attach(E)
}

// Foreseeing is a View that lets the window rest, in a pause and between changes.
type Foreseeing interface {
	// StillTicks returns how many of the next ticks, up to most, will change nothing on show.
	StillTicks(most int) int
}

// RandomSeed returns a seed for a new game. It has 53 bits, so that any program
// that reads an exported replay's JSON keeps it whole.
func RandomSeed() games.Seed {
	return games.Seed(rand.Uint64N(1 << 53))
}

// Start begins a new game without asking. A first screen calls Play instead.
func (g Game[O, E]) Start(services screen.Services, seed games.Seed, options O) {
	recorder, err := replay.Record(g.Rules, seed, options)
	if err != nil {
		services.Dialogs.ShowError("The game cannot start", err)
		return
	}
	g.show(newLoop(services, g, recorder, options))
}

func (g Game[O, E]) show(loop *Loop[O, E]) {
	loop.Navigator.Enter(g.Rules.ID)
	loop.Navigator.Show(g.Screen(loop))
}

func (g Game[O, E]) withOwnHandling(p *prefs.Prefs, options O) O {
	if g.Handling == nil {
		return options
	}
	return g.Handling(p, options)
}

// UnknownOptions implements screen.Replays.
func (Game[O, E]) UnknownOptions(file replay.File) []string {
	return jsonobject.Unknown[O](file.Options)
}

// Summarize implements screen.Replays.
func (g Game[O, E]) Summarize(file replay.File) (json.RawMessage, error) {
	return replay.Summarize(g.Rules, file)
}
