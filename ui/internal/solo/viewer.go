package solo

import (
	"cmp"
	"time"

	"fyne.io/fyne/v2"

	"gridcade/games"
	"gridcade/games/replay"
	"gridcade/ui/internal/background"
	"gridcade/ui/internal/hints"
	"gridcade/ui/internal/input"
	"gridcade/ui/internal/screen"
	"gridcade/ui/look"
	"gridcade/ui/widgets"
)

// Watch implements screen.Replays.
func (g Game[O, E]) Watch(services screen.Services, file replay.File) {
	// Playing it through checks it, loads what it needs and finds its true length.
	background.Run(services.Tasks, func() (*viewer[O, E], error) {
		player, err := replay.NewPlayer(g.Rules, file)
		if err != nil {
			return nil, err
		}
		player.RunTo(file.Ticks)
		options, err := replay.Options(g.Rules, file)
		return &viewer[O, E]{Services: services, game: g, file: file, options: options, length: player.Ticks()}, err
	}, func(v *viewer[O, E], err error) {
		if err != nil {
			services.Dialogs.ShowError(screen.CannotWatch, err)
			return
		}
		services.Navigator.Visit(g.Rules.ID)
		services.Navigator.Show(v)
	})
}

const skipTicks = 5 * games.TicksPerSecond

// viewer is a game's own view above a transport bar.
type viewer[O any, E games.Engine] struct {
	screen.Base
	screen.Services
	game    Game[O, E]
	file    replay.File
	options O
	length  int

	view      View[E]
	transport *transport
	player    *replay.Player[E]
	ticker    ticker
	paused    bool
	// A drag asks for many places between two frames; only the last is sought.
	sought  int
	seeking bool
}

func (v *viewer[O, E]) Content() fyne.CanvasObject {
	v.view = v.game.Viewer(v.Services, v.options)
	v.transport = newTransport(v.length, v.togglePause, v.seek)
	playThis := widgets.NewPrimaryButton("Play this one", nil, v.playThis)
	title := widgets.NewHeading(v.Navigator.Game().Title+" replay", look.Large).Centered()
	header := screen.NewHeader("Back", v.Navigator.GoHome, title, v.Navigator.ShowHelp)
	keys := hints.NewBar(v.Input, v.Scheme(),
		hints.Of("Pause", input.Pause).Brief(), hints.Of("Skip", input.Left, input.Right), hints.Of("Speed", input.Down, input.Up),
		hints.Primary("Play this one"), hints.Of("Back", input.Back).Brief())
	return screen.NewPage(header, v.view.Content(), v.transport.content(playThis, keys))
}

func (v *viewer[O, E]) Scheme() *input.Scheme { return cmp.Or(v.game.ViewerScheme, input.Viewer) }

func (v *viewer[O, E]) Open() {
	v.seek(0)
	v.Frame(0)
}

func (v *viewer[O, E]) Press(event input.Event) bool {
	switch event.Command {
	case input.Pause:
		v.togglePause()
	case input.Left:
		v.seek(v.position() - skipTicks)
	case input.Right:
		v.seek(v.position() + skipTicks)
	case input.First:
		v.seek(0)
	case input.Last:
		v.seek(v.length)
	case input.Up, input.NextPage:
		v.transport.changeSpeed(1)
	case input.Down, input.PreviousPage:
		v.transport.changeSpeed(-1)
	case input.Confirm, input.Play:
		v.playThis()
	case input.Back:
		v.Navigator.GoHome()
	default:
		view, ok := v.view.(input.Handler)
		return ok && view.Press(event)
	}
	return true
}

func (v *viewer[O, E]) Frame(elapsed time.Duration) {
	if v.seeking && !v.jump() {
		return
	}
	if !v.paused {
		v.player.RunTo(v.player.Ticks() + v.ticker.advance(v.transport.scale(elapsed)))
		v.paused = v.player.Ended()
	}
	v.transport.show(v.player.Ticks(), v.paused)
	v.view.Draw(Moment{Ticks: v.player.Ticks(), Fraction: v.ticker.fraction(), Elapsed: elapsed, Paused: v.paused})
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
	player, err := replay.NewPlayer(v.game.Rules, v.file)
	if err != nil { // such as a map deleted since
		v.Navigator.GoHome()
		v.Dialogs.ShowError(screen.CannotWatch, err)
		return false
	}
	player.RunTo(v.sought)
	v.player, v.seeking, v.ticker = player, false, ticker{}
	v.view.Attach(player.Engine())
	return true
}

func (v *viewer[O, E]) playThis() { v.game.Play(v.Services, v.file.Seed, v.options) }
