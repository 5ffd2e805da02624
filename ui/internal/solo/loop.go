package solo

import (
	"time"

	"gridcade/games"
	"gridcade/games/replay"
	"gridcade/ui/internal/input"
	"gridcade/ui/internal/motion"
	"gridcade/ui/internal/overlay"
	"gridcade/ui/internal/say"
	"gridcade/ui/internal/screen"
	"gridcade/ui/internal/steering"
)

// Loop is one game being played. A game's screen embeds it, fills in View,
// Controls and Moves, and adds Content, with a place for the pause menu's card.
type Loop[O any, E games.Engine] struct {
	screen.Services
	Options   O
	Player    string             // the player's name when the game began
	PauseMenu *overlay.PauseMenu // nil for a screen that shows a pause its own way

	View     View[E]
	Controls *input.Scheme
	Moves    steering.Moves
	// OnPause is told when the game pauses or resumes, and at first if it starts
	// paused. It may be nil, as may the functions below.
	OnPause func(paused bool)
	// OnEnd is called when the game ends, as its result goes to the store.
	OnEnd func()
	// OnLeave takes the player out of the game, in place of going home.
	OnLeave func()
	// Waiting holds the game's clock and its moves while it returns true, as for a countdown.
	Waiting func() bool

	game     Game[O, E]
	recorder *replay.Recorder[E]
	ticker   motion.Ticker
	player   steering.Player
	running  bool // as last seen
	paused   bool
	ended    bool
	isKept   bool    // it has taken the place of its table's kept game
	outcome  Outcome // the store's queue alone touches it
}

func newLoop[O any, E games.Engine](services screen.Services, game Game[O, E], recorder *replay.Recorder[E], options O) *Loop[O, E] {
	l := &Loop[O, E]{Services: services, Options: options, Player: services.Prefs.PlayerName(), game: game, recorder: recorder}
	l.PauseMenu = overlay.NewPauseMenu(say.Text("Paused"), overlay.PauseActions{
		Resume: func() { l.SetPaused(false) }, Restart: l.Restart, Settings: services.Navigator.ShowSettings, Leave: l.Leave,
	})
	return l
}

// Engine returns the game, for reading.
func (l *Loop[O, E]) Engine() E { return l.recorder.Engine() }

// Recording returns what has been played so far.
func (l *Loop[O, E]) Recording() replay.File { return l.recorder.File() }

// Seed returns the game's seed.
func (l *Loop[O, E]) Seed() games.Seed { return l.recorder.File().Seed }

// Ticks returns how many ticks the game has run.
func (l *Loop[O, E]) Ticks() int { return l.recorder.Ticks() }

// Ended reports whether the game is over.
func (l *Loop[O, E]) Ended() bool { return l.ended }

// Paused reports whether the game is paused.
func (l *Loop[O, E]) Paused() bool { return l.paused }

// SetPaused pauses the game and opens the pause menu, or closes it and resumes.
// Pausing lets go of what is held.
func (l *Loop[O, E]) SetPaused(paused bool) {
	if l.ended || paused == l.paused {
		return
	}
	l.player.ReleaseAll()
	l.paused = paused
	l.announcePause()
	if paused {
		l.save()
	}
	l.noticeRunning()
}

func (l *Loop[O, E]) announcePause() {
	if l.PauseMenu != nil {
		l.PauseMenu.SetOpen(l.paused)
	}
	if l.OnPause != nil {
		l.OnPause(l.paused)
	}
}

// TogglePause pauses a running game and resumes a paused one.
func (l *Loop[O, E]) TogglePause() { l.SetPaused(!l.paused) }

// Restart begins another game of the same kind. It never asks.
func (l *Loop[O, E]) Restart() {
	seed := RandomSeed()
	if l.game.KeepsSeed {
		seed = l.Seed()
	}
	l.Discard()
	l.game.Start(l.Services, seed, l.game.withOwnHandling(l.Prefs, l.Options))
}

// Leave goes back to the first screen. An unfinished game is kept for Continue.
func (l *Loop[O, E]) Leave() {
	if l.OnLeave != nil {
		l.OnLeave()
	} else {
		l.Navigator.GoHome()
	}
}

// Open implements screen.Screen.
func (l *Loop[O, E]) Open() {
	l.player = steering.Player{Moves: l.Moves, Apply: l.apply}
	l.View.Attach(l.Engine())
	if l.paused {
		l.releaseRecorded()
		l.announcePause()
	}
	l.noticeRunning()
	l.draw(0)
}

// Scheme implements screen.Screen.
func (l *Loop[O, E]) Scheme() *input.Scheme {
	switch {
	case l.ended:
		return l.Controls.Ended()
	case l.paused:
		return l.Controls.Paused()
	}
	return l.Controls
}

// Press implements screen.Screen. A screen with commands of its own takes those first.
func (l *Loop[O, E]) Press(event input.Event) bool {
	switch {
	case l.steer(event), l.PauseMenu != nil && l.PauseMenu.Press(event):
	case event.Command == input.Pause:
		l.TogglePause()
	case event.Command == input.Restart, event.Proceeds() && l.ended:
		l.Restart()
	case event.Command == input.Back:
		l.Leave()
	default:
		return false
	}
	return true
}

// Frame implements screen.Screen.
func (l *Loop[O, E]) Frame(elapsed time.Duration) {
	if l.noticeRunning(); l.running {
		for due := l.ticker.Advance(elapsed); due > 0 && !l.ended; due-- {
			l.tick()
		}
	}
	l.draw(elapsed)
}

// StillFor implements screen.Resting.
func (l *Loop[O, E]) StillFor(most time.Duration) time.Duration {
	switch view, foresees := l.View.(Foreseeing); {
	case foresees && (l.paused || l.ended):
		return most
	case foresees && l.running:
		return min(most, l.ticker.Until(1+view.StillTicks(int(most/games.Duration(1)))))
	}
	return 0
}

// Reword implements screen.Rewording. The game goes on, paused, on a new screen.
func (l *Loop[O, E]) Reword() {
	if l.ended {
		l.Navigator.GoHome()
		return
	}
	l.SetPaused(true)
	again := newLoop(l.Services, l.game, l.recorder, l.Options)
	again.Player, again.paused, again.isKept = l.Player, true, l.isKept
	l.game.show(again)
}

// Interrupt implements screen.Screen.
func (l *Loop[O, E]) Interrupt() { l.SetPaused(true) }

// Close implements screen.Screen.
func (l *Loop[O, E]) Close() {
	if !l.ended && !l.paused {
		l.player.ReleaseAll()
		l.save()
	}
	l.View.Close()
}

func (l *Loop[O, E]) apply(action games.Action) {
	l.recorder.Apply(action)
	l.noticeEnd()
}

func (l *Loop[O, E]) tick() {
	l.recorder.Tick()
	l.noticeEnd()
	if !l.ended && l.Ticks()%saveInterval == 0 {
		l.save()
	}
}

func (l *Loop[O, E]) noticeEnd() {
	if l.ended || !l.recorder.Ended() {
		return
	}
	l.ended, l.running = true, false
	l.Input.Lock()
	l.storeResult()
	if l.OnEnd != nil {
		l.OnEnd()
	}
}

func (l *Loop[O, E]) draw(elapsed time.Duration) {
	l.View.Draw(motion.Moment{Ticks: l.Ticks(), Fraction: l.ticker.Fraction(), Elapsed: elapsed, Paused: l.paused})
}
