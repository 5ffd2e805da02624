package play

import (
	"time"

	"gridcade/games"
	"gridcade/games/replay"
	"gridcade/ui"
	"gridcade/ui/keys"
)

// Loop is one game being played. A game's screen embeds it, fills in the fields
// below, and adds Content and the keys that do not steer.
type Loop[O any, E games.Engine] struct {
	Shell   *ui.Shell
	Options O

	View     View[E]
	Bindings Bindings
	// OnPause is told when the game pauses or resumes, and at first if it starts paused.
	OnPause func(paused bool)
	// OnEnd is called when the game ends, as its result goes to the store.
	OnEnd func()
	// Waiting holds the game's clock while it returns true, as for a countdown.
	Waiting func() bool

	solo     Solo[O, E]
	recorder *replay.Recorder[E]
	clock    clock
	held     []heldKey
	paused   bool
	ended    bool
	outcome  Outcome // the store's worker alone touches it
}

// Engine returns the game, for reading.
func (l *Loop[O, E]) Engine() E { return l.recorder.Engine() }

// Seed returns the game's seed.
func (l *Loop[O, E]) Seed() games.Seed { return l.recorder.File().Seed }

// Ticks returns how many ticks the game has run.
func (l *Loop[O, E]) Ticks() int { return l.recorder.Ticks() }

// Ended reports whether the game is over.
func (l *Loop[O, E]) Ended() bool { return l.ended }

// Paused reports whether the game is paused.
func (l *Loop[O, E]) Paused() bool { return l.paused }

// SetPaused pauses or resumes the game. Pausing lets go of the held keys.
func (l *Loop[O, E]) SetPaused(paused bool) {
	if l.ended || paused == l.paused {
		return
	}
	l.releaseHeld()
	l.paused = paused
	if l.OnPause != nil {
		l.OnPause(paused)
	}
	if paused {
		l.save()
	}
}

// TogglePause pauses a running game and resumes a paused one.
func (l *Loop[O, E]) TogglePause() { l.SetPaused(!l.paused) }

// Open implements ui.Screen.
func (l *Loop[O, E]) Open() {
	l.View.Attach(l.Engine())
	if l.paused && l.OnPause != nil {
		l.OnPause(true)
	}
	l.draw(0)
}

// KeyDown implements ui.Screen. A screen with keys of its own calls Steer first.
func (l *Loop[O, E]) KeyDown(key keys.Key) { l.Steer(key) }

// Frame implements ui.Screen.
func (l *Loop[O, E]) Frame(elapsed time.Duration) {
	if !l.paused && !l.ended && (l.Waiting == nil || !l.Waiting()) {
		for due := l.clock.advance(elapsed); due > 0 && !l.ended; due-- {
			l.tick()
		}
	}
	l.draw(elapsed)
}

// Interrupt implements ui.Screen.
func (l *Loop[O, E]) Interrupt() { l.SetPaused(true) }

// Close implements ui.Screen. An unfinished game is kept for Continue.
func (l *Loop[O, E]) Close() {
	if !l.ended && !l.paused {
		l.releaseHeld()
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
	l.ended = true
	l.Shell.LockKeys()
	l.storeResult()
	if l.OnEnd != nil {
		l.OnEnd()
	}
}

func (l *Loop[O, E]) draw(elapsed time.Duration) {
	l.View.Draw(Moment{Ticks: l.Ticks(), Fraction: l.clock.fraction(), Elapsed: elapsed, Paused: l.paused})
}
