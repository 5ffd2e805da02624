// Package viewer is the screen that plays a recording, of a solo game or of a match.
package viewer

import (
	"cmp"
	"time"

	"fyne.io/fyne/v2"

	"gridcade/games"
	"gridcade/ui/internal/background"
	"gridcade/ui/internal/hints"
	"gridcade/ui/internal/input"
	"gridcade/ui/internal/motion"
	"gridcade/ui/internal/screen"
	"gridcade/ui/look"
	"gridcade/ui/widgets"
)

// Picture is a game's own view. If it is an input.Handler, it gets the commands
// that the viewer has no use for.
type Picture interface {
	Content() fyne.CanvasObject
	// Draw is called in every frame, and should refresh only what has changed.
	Draw(motion.Moment)
	// Close stops any music and goroutines, and lets go of large buffers.
	Close()
}

// Playback is a recording that is being shown.
type Playback interface {
	// Open makes the picture. It comes before the other methods.
	Open() Picture
	// Seek goes to any tick, with no sounds or effects on the way.
	Seek(ticks int) error
	// RunTo plays on to a later tick.
	RunTo(ticks int)
}

// Recording is what the viewer shows.
type Recording struct {
	Playback
	// Length is in ticks.
	Length int
	// Scheme stands in for input.Viewer if the picture has keys of its own.
	Scheme *input.Scheme
	// PlayThis starts a game like the recorded one. It may be nil.
	PlayThis func()
}

// Watch loads a recording off the main goroutine, and then shows it or says why it cannot.
func Watch(services screen.Services, game games.ID, load func() (Recording, error)) {
	background.Run(services.Tasks, load, func(recording Recording, err error) {
		if err != nil {
			services.Dialogs.ShowError(screen.CannotWatch, err)
			return
		}
		services.Navigator.Visit(game)
		services.Navigator.Show(New(services, recording, services.Navigator.GoHome))
	})
}

// New makes a viewer, whose way out is leave.
func New(services screen.Services, recording Recording, leave func()) screen.Screen {
	return &viewer{Services: services, recording: recording, leave: leave}
}

const skipTicks = 5 * games.TicksPerSecond

type viewer struct {
	screen.Base
	screen.Services
	recording Recording
	leave     func()

	picture   Picture
	transport *transport
	ticker    motion.Ticker
	position  int
	paused    bool
	seeking   bool // a drag asks for many places between two frames; only the last is sought
}

func (v *viewer) Content() fyne.CanvasObject {
	v.picture = v.recording.Open()
	v.transport = newTransport(v.recording.Length, v.togglePause, v.seek)
	keys := []hints.Hint{hints.Of("Pause", input.Pause).Brief(), hints.Of("Skip", input.Left, input.Right), hints.Of("Speed", input.Down, input.Up)}
	playThis := widgets.NewPrimaryButton("Play this one", nil, v.recording.PlayThis)
	if playThis.Hidden = v.recording.PlayThis == nil; !playThis.Hidden {
		keys = append(keys, hints.Primary(playThis.Text))
	}
	legend := hints.NewBar(v.Input, v.Scheme(), append(keys, hints.Of("Back", input.Back).Brief())...)
	title := widgets.NewHeading(v.Navigator.Game().Title+" replay", look.Large).Centered()
	header := screen.NewHeader("Back", v.leave, title, v.Navigator.ShowHelp)
	return screen.NewPage(header, v.picture.Content(), v.transport.content(playThis, legend))
}

func (v *viewer) Scheme() *input.Scheme { return cmp.Or(v.recording.Scheme, input.Viewer) }

func (v *viewer) Open() {
	v.seek(0)
	v.Frame(0)
}

func (v *viewer) Press(event input.Event) bool {
	switch command := event.Command; {
	case command == input.Pause:
		v.togglePause()
	case command == input.Left:
		v.seek(v.position - skipTicks)
	case command == input.Right:
		v.seek(v.position + skipTicks)
	case command == input.First:
		v.seek(0)
	case command == input.Last:
		v.seek(v.recording.Length)
	case command == input.Up, command == input.NextPage:
		v.transport.changeSpeed(1)
	case command == input.Down, command == input.PreviousPage:
		v.transport.changeSpeed(-1)
	case event.Proceeds() && v.recording.PlayThis != nil:
		v.recording.PlayThis()
	case command == input.Back:
		v.leave()
	default:
		picture, ok := v.picture.(input.Handler)
		return ok && picture.Press(event)
	}
	return true
}

func (v *viewer) Frame(elapsed time.Duration) {
	if v.seeking {
		if err := v.recording.Seek(v.position); err != nil { // such as a map deleted since
			v.leave()
			v.Dialogs.ShowError(screen.CannotWatch, err)
			return
		}
		v.seeking, v.ticker = false, motion.Ticker{}
	}
	if !v.paused {
		v.position = min(v.position+v.ticker.Advance(v.transport.scale(elapsed)), v.recording.Length)
		v.recording.RunTo(v.position)
		v.paused = v.position == v.recording.Length
	}
	v.transport.show(v.position, v.paused)
	v.picture.Draw(motion.Moment{Ticks: v.position, Fraction: v.ticker.Fraction(), Elapsed: elapsed, Paused: v.paused})
}

func (v *viewer) Interrupt() { v.paused = true }

func (v *viewer) Close() { v.picture.Close() }

func (v *viewer) togglePause() {
	if v.paused = !v.paused; !v.paused && v.position == v.recording.Length {
		v.seek(0)
	}
}

func (v *viewer) seek(ticks int) {
	v.position, v.seeking = min(max(ticks, 0), v.recording.Length), true
}
