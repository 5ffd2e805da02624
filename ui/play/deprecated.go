// Package play runs solo games whose screens take keys.
//
// Deprecated: Use ui/internal/solo, whose screens take commands from any device.
// Everything here forwards to it.
package play

import (
	"encoding/json"

	"fyne.io/fyne/v2"

	"gridcade/games"
	"gridcade/games/replay"
	"gridcade/storage"
	"gridcade/ui"
	"gridcade/ui/internal/input"
	"gridcade/ui/internal/legacy"
	"gridcade/ui/internal/motion"
	"gridcade/ui/internal/screen"
	"gridcade/ui/internal/solo"
	"gridcade/ui/internal/steering"
	"gridcade/ui/keys"
	"gridcade/ui/widgets"
)

type (
	View[E games.Engine] = solo.View[E]
	Moment               = motion.Moment
	Binding              = steering.Move
	// Bindings maps keys, by position, to what they do.
	Bindings map[fyne.KeyName]Binding
)

const ContinueKey = fyne.KeyC

func Tap(action games.Action) Binding          { return steering.Tap(action) }
func Hold(press, release games.Action) Binding { return steering.Hold(press, release) }
func RandomSeed() games.Seed                   { return solo.RandomSeed() }

// Solo is solo.Game for screens that take keys.
type Solo[O any, E games.Engine] struct {
	Rules  games.Rules[O, E]
	Table  func(O) storage.Table
	Result func(*ui.Shell, E) storage.Result
	Screen func(*Loop[O, E]) ui.Screen
	Viewer func(*ui.Shell, O) View[E]
}

func (s Solo[O, E]) in(shell *ui.Shell) solo.Game[O, E] {
	return solo.Game[O, E]{
		Rules: s.Rules, Table: s.Table,
		Result: func(l *solo.Loop[O, E]) storage.Result { return s.Result(shell, l.Engine()) },
		Screen: func(l *solo.Loop[O, E]) screen.Screen {
			return legacy.TakingCommands(s.Screen(&Loop[O, E]{Shell: shell, Options: l.Options, inner: l}))
		},
		Viewer: func(_ screen.Services, options O) View[E] { return keyedView[E]{s.Viewer(shell, options)} },
	}
}

func (s Solo[O, E]) Play(shell *ui.Shell, seed games.Seed, options O) {
	s.in(shell).Start(shell.Services(), seed, options)
}

func (s Solo[O, E]) Watch(shell *ui.Shell, file replay.File) {
	s.in(shell).Watch(shell.Services(), file)
}

func (s Solo[O, E]) Summarize(file replay.File) (json.RawMessage, error) {
	return replay.Summarize(s.Rules, file)
}

func (s Solo[O, E]) NewContinuation(shell *ui.Shell) Continuation {
	c := s.in(shell).NewContinuation(shell.Services())
	return Continuation{c.Button, c.Hint}
}

type keyedView[E games.Engine] struct{ View[E] }

func (v keyedView[E]) Press(event input.Event) bool {
	view, ok := v.View.(interface{ KeyDown(keys.Key) })
	if ok {
		view.KeyDown(event.Key())
	}
	return ok
}

// Continuation is solo.Continuation.
type Continuation struct {
	Button *widgets.Button
	Hint   fyne.CanvasObject
}

func (c Continuation) Accept() { (&solo.Continuation{Button: c.Button}).Accept() }

// Outcome is solo.Outcome.
type Outcome solo.Outcome

func (o Outcome) Rename(shell *ui.Shell, name string) {
	solo.Outcome(o).Rename(shell.Services().Store, name)
}

// Loop is solo.Loop with no pause menu, and with each key as a command of its own.
type Loop[O any, E games.Engine] struct {
	Shell    *ui.Shell
	Options  O
	View     View[E]
	Bindings Bindings
	OnPause  func(paused bool)
	OnEnd    func()
	Waiting  func() bool

	*inner[O, E]
}

type inner[O any, E games.Engine] = solo.Loop[O, E]

func commandAt(position fyne.KeyName) input.Command { return input.Command("key " + position) }

func (l *Loop[O, E]) Open() {
	l.inner.View, l.PauseMenu, l.Moves = l.View, nil, steering.Moves{}
	for position, binding := range l.Bindings {
		l.Moves[commandAt(position)] = binding
	}
	// The screen may set these at any time, so they are read when they are needed.
	l.inner.Waiting = func() bool { return l.Waiting != nil && l.Waiting() }
	l.inner.OnPause = func(paused bool) {
		if l.OnPause != nil {
			l.OnPause(paused)
		}
	}
	l.inner.OnEnd = func() {
		if l.OnEnd != nil {
			l.OnEnd()
		}
	}
	l.inner.Open()
}

func (l *Loop[O, E]) Steer(key keys.Key) bool {
	binding, bound := l.Bindings[key.Position]
	if bound && !l.Paused() && !l.Ended() {
		l.Moves[commandAt(key.Position)] = binding
		l.Make(commandAt(key.Position))
	}
	return bound
}

func (l *Loop[O, E]) KeyDown(key keys.Key) { l.Steer(key) }
func (l *Loop[O, E]) KeyUp(key keys.Key)   { l.Release(input.Event{Command: commandAt(key.Position)}) }

func (l *Loop[O, E]) WhenStored(done func(Outcome)) {
	l.inner.WhenStored(func(outcome solo.Outcome) { done(Outcome(outcome)) })
}
