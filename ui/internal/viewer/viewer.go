// Package viewer is the screen that plays a recording, of a solo game or of a match.
package viewer

import (
	"cmp"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"

	"gridcade/games"
	"gridcade/ui/internal/background"
	"gridcade/ui/internal/hints"
	"gridcade/ui/internal/input"
	"gridcade/ui/internal/motion"
	"gridcade/ui/internal/say"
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
	// Open makes a picture, in place of any other. It comes before the other methods.
	Open() Picture
	// Seek runs a game of its own to any tick, off the main goroutine and with
	// nobody listening. Calling show, once or again, then makes that the game in the picture.
	Seek(ticks int) (show func(), err error)
	// RunTo plays on to a later tick.
	RunTo(ticks int)
}

// Recording is what the viewer shows.
type Recording struct {
	Playback
	// Name and At say who played and when, if the replay does.
	Name string
	At   time.Time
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
	return &viewer{Services: services, recording: recording, leave: leave, holder: container.NewStack()}
}

const skipTicks = 5 * games.TicksPerSecond

type viewer struct {
	screen.Base
	screen.Services
	recording Recording
	leave     func()

	closed    bool // the navigator cannot tell, as a match shows its viewer within another screen
	holder    *fyne.Container
	picture   Picture
	attach    func() // gives the picture the game that is being shown
	transport *transport
	legend    *hints.Legend
	ticker    motion.Ticker
	// The picture is at shown, and a seek is under way while that is not the position.
	position, shown int
	seeking         bool
	paused          bool
	stepHeld        time.Duration
}

func (v *viewer) Content() fyne.CanvasObject {
	v.build(1)
	return v.holder
}

// Reword implements screen.Rewording. It keeps its Content, so it also works within another screen.
func (v *viewer) Reword() {
	v.picture.Close()
	v.paused = true
	v.build(v.transport.speed.Value())
	v.holder.Refresh()
	v.attach()
	v.Frame(0)
}

func (v *viewer) build(speed float64) {
	v.picture = v.recording.Open()
	v.transport = newTransport(v.recording.Length, speed, v.togglePause, v.step, v.seek)
	playThis := widgets.NewPrimaryButton(say.Text("Play this one"), nil, v.recording.PlayThis)
	playThis.Hidden = v.recording.PlayThis == nil
	v.legend = hints.NewBar(v.Input, v.Scheme(), v.hints()...)
	header := screen.NewHeader("Back", v.leave, v.title(), v.Navigator.ShowHelp)
	v.holder.Objects = []fyne.CanvasObject{screen.NewPage(header, v.picture.Content(), v.transport.content(playThis, v.legend))}
}

func (v *viewer) title() fyne.CanvasObject {
	title := widgets.Column(0, widgets.NewHeading(say.Text("%s replay", v.Navigator.Game().Title), look.Large).Centered())
	var date string
	if at := v.recording.At; !at.IsZero() {
		date = widgets.Date(at)
	}
	if details := widgets.Details(v.recording.Name, date); details != "" {
		title.Add(widgets.NewCaption(details).Centered().Shortened())
	}
	return widgets.Column(0, layout.NewSpacer(), title, layout.NewSpacer())
}

func (v *viewer) hints() []hints.Hint {
	keys := []hints.Hint{hints.Of("Pause", input.Pause).Brief(), hints.Of("Skip (five seconds)", input.Left, input.Right)}
	if v.paused {
		keys = []hints.Hint{hints.Of("Play (a replay)", input.Pause).Brief(), keys[1].KeysOnly(), hints.Of("Step (one frame)", input.Left, input.Right).PadOnly()}
	}
	keys = append(keys, hints.Of("Step (one frame)", input.StepBack, input.StepOn).KeysOnly(), hints.Of("Speed", input.Down, input.Up))
	if v.recording.PlayThis != nil {
		keys = append(keys, hints.Primary("Play this one"))
	}
	return append(keys, hints.Of("Back", input.Back).Brief())
}

func (v *viewer) Scheme() *input.Scheme { return cmp.Or(v.recording.Scheme, input.Viewer) }

// Open waits for the first tick, since there is no picture without it.
func (v *viewer) Open() {
	if v.arrive(0)(v.recording.Seek(0)); !v.closed {
		v.Frame(0)
	}
}

func (v *viewer) Press(event input.Event) bool {
	switch x, _ := event.Command.Step(); {
	case event.Command == input.Pause:
		v.togglePause()
	case x != 0 && v.paused && event.Device.IsPad(): // which has no buttons left for steps
		v.step(x)
	case x != 0:
		v.seek(v.position + x*skipTicks)
	case event.Command == input.StepBack:
		v.step(-1)
	case event.Command == input.StepOn:
		v.step(1)
	case event.Command == input.First:
		v.seek(0)
	case event.Command == input.Last:
		v.seek(v.recording.Length)
	case event.Command == input.Up, event.Command == input.NextPage:
		v.transport.changeSpeed(1)
	case event.Command == input.Down, event.Command == input.PreviousPage:
		v.transport.changeSpeed(-1)
	case event.Proceeds() && v.recording.PlayThis != nil:
		v.recording.PlayThis()
	case event.Command == input.Back:
		v.leave()
	default:
		picture, ok := v.picture.(input.Handler)
		return ok && picture.Press(event)
	}
	return true
}

func (v *viewer) Frame(elapsed time.Duration) {
	v.repeatStep(elapsed)
	if !v.paused && !v.seeking {
		v.runTo(v.position + v.ticker.Advance(v.transport.scale(elapsed)))
		v.paused = v.position == v.recording.Length
	}
	if v.transport.show(v.position, v.paused) {
		v.legend.Set(v.Scheme(), v.hints()...)
	}
	v.picture.Draw(motion.Moment{Ticks: v.shown, Fraction: v.ticker.Fraction(), Elapsed: elapsed, Paused: v.paused})
}

func (v *viewer) Interrupt() { v.paused = true }

func (v *viewer) Close() {
	v.closed = true
	v.picture.Close()
	v.recording.Playback, v.attach = nil, nil // and with them the copies of the game that make seeking quick
}

func (v *viewer) togglePause() {
	if v.paused = !v.paused; !v.paused && v.position == v.recording.Length {
		v.seek(0)
	}
}
