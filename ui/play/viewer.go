package play

import (
	"time"

	"fyne.io/fyne/v2"

	"gridcade/games"
	"gridcade/games/replay"
	"gridcade/storage"
	"gridcade/ui"
	"gridcade/ui/keys"
	"gridcade/ui/look"
	"gridcade/ui/widgets"
)

// Watch implements ui.Replays.
func (s Solo[O, E]) Watch(shell *ui.Shell, file replay.File) {
	// Playing it through checks it, loads what it needs and finds its true length.
	ui.Load(shell, func(*storage.Store) (*viewer[O, E], error) {
		player, err := replay.NewPlayer(s.Rules, file)
		if err != nil {
			return nil, err
		}
		player.RunTo(file.Ticks)
		options, err := replay.Options(s.Rules, file)
		return &viewer[O, E]{shell: shell, solo: s, file: file, options: options, length: player.Ticks()}, err
	}, func(v *viewer[O, E], err error) {
		if err != nil {
			shell.ShowError(ui.CannotWatch, err)
			return
		}
		shell.Visit(s.Rules.ID)
		shell.Show(v)
	})
}

const skipTicks = 5 * games.TicksPerSecond

// viewer is a game's own view above a transport bar.
type viewer[O any, E games.Engine] struct {
	ui.BaseScreen
	shell   *ui.Shell
	solo    Solo[O, E]
	file    replay.File
	options O
	length  int

	view      View[E]
	transport *transport
	player    *replay.Player[E]
	clock     clock
	paused    bool
	// A drag asks for many places between two frames; only the last is sought.
	sought  int
	seeking bool
}

func (v *viewer[O, E]) Content() fyne.CanvasObject {
	v.view = v.solo.Viewer(v.shell, v.options)
	v.transport = newTransport(v.length, v.togglePause, v.seek)
	playThis := widgets.NewPrimaryButton("Play this one", nil, v.playThis)
	title := widgets.NewHeading(v.shell.Game().Title+" replay", look.Large).Centered()
	return ui.NewPage(v.shell.NewHeader("Back", v.shell.GoHome, title), v.view.Content(), v.transport.content(playThis))
}

func (v *viewer[O, E]) Open() {
	v.seek(0)
	v.Frame(0)
}

func (v *viewer[O, E]) KeyDown(key keys.Key) {
	switch key.Name {
	case fyne.KeySpace, fyne.KeyP:
		v.togglePause()
	case fyne.KeyLeft:
		v.seek(v.position() - skipTicks)
	case fyne.KeyRight:
		v.seek(v.position() + skipTicks)
	case fyne.KeyHome:
		v.seek(0)
	case fyne.KeyEnd:
		v.seek(v.length)
	case fyne.KeyUp:
		v.transport.changeSpeed(1)
	case fyne.KeyDown:
		v.transport.changeSpeed(-1)
	case fyne.KeyReturn:
		v.playThis()
	case fyne.KeyEscape:
		v.shell.GoHome()
	default:
		if view, ok := v.view.(interface{ KeyDown(keys.Key) }); ok {
			view.KeyDown(key)
		}
	}
}

func (v *viewer[O, E]) Frame(elapsed time.Duration) {
	if v.seeking && !v.jump() {
		return
	}
	if !v.paused {
		v.player.RunTo(v.player.Ticks() + v.clock.advance(v.transport.scale(elapsed)))
		v.paused = v.player.Ended()
	}
	v.transport.show(v.player.Ticks(), v.paused)
	v.view.Draw(Moment{Ticks: v.player.Ticks(), Fraction: v.clock.fraction(), Elapsed: elapsed, Paused: v.paused})
}

func (v *viewer[O, E]) Interrupt() { v.paused = true }

func (v *viewer[O, E]) Close() { v.view.Close() }

func (v *viewer[O, E]) position() int {
	if v.seeking {
		return v.sought
	}
	return v.player.Ticks()
}

func (v *viewer[O, E]) togglePause() {
	if v.paused = !v.paused; !v.paused && v.position() >= v.length {
		v.seek(0)
	}
}

func (v *viewer[O, E]) seek(ticks int) {
	v.sought, v.seeking = min(max(ticks, 0), v.length), true
}

// jump replays from the start, with nobody listening, so skipped events are silent.
func (v *viewer[O, E]) jump() bool {
	player, err := replay.NewPlayer(v.solo.Rules, v.file)
	if err != nil { // such as a map deleted since
		v.shell.GoHome()
		v.shell.ShowError(ui.CannotWatch, err)
		return false
	}
	player.RunTo(v.sought)
	v.player, v.seeking, v.clock = player, false, clock{}
	v.view.Attach(player.Engine())
	return true
}

func (v *viewer[O, E]) playThis() { v.solo.Play(v.shell, v.file.Seed, v.options) }
