package overflow

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"gridcade/games"
	"gridcade/games/overflow"
	"gridcade/games/overflow/library"
	"gridcade/ui/internal/background"
	"gridcade/ui/internal/hints"
	"gridcade/ui/internal/input"
	"gridcade/ui/internal/motion"
	"gridcade/ui/internal/screen"
	"gridcade/ui/look"
	"gridcade/ui/overflow/internal/loader"
	"gridcade/ui/sound"
	"gridcade/ui/widgets"
)

// view is the picture and figures of a game, live or replayed.
type view struct {
	*shared
	tasks   *background.Tasks
	speaker *sound.Speaker
	game    *overflow.Game
	job     *loader.Job // builds the game's world

	content   fyne.CanvasObject
	viewport  *viewport
	ring      *headRing
	figures   *figures
	frameRate *frameRate
	loading   *loadingCard

	following  bool
	followKey  *hints.Legend
	followText *widgets.Text
	followChip *fyne.Container
	followSlot *fyne.Container // hidden while the chip would be in the way
}

var followCap = hints.Of("", input.Follow).Brief()

// newView opens the camera, so the screen before must have closed.
func newView(services screen.Services, s *shared, scheme *input.Scheme) *view {
	s.camera.Open(services.Clock)
	v := &view{
		shared: s, tasks: services.Tasks, speaker: services.Speaker,
		viewport: newViewport(s.camera, services.Input, services.Navigator.Attended),
		ring:     newHeadRing(), figures: newFigures(),
		frameRate: newFrameRate(s.showFrameRate), loading: newLoadingCard(services.Clock),
		followKey: hints.NewBar(services.Input, scheme, followCap), followText: widgets.NewText("", look.Body, look.Ink),
	}
	v.followChip = newChip(widgets.Row(0, v.followKey, v.followText))
	v.followSlot = floating(end, end, v.followChip)
	v.content = container.NewStack(v.viewport, v.ring.layer,
		floating(start, middle, v.figures.panel), floating(start, end, v.frameRate.chip),
		v.followSlot, floating(middle, middle, v.loading.Container))
	return v
}

func (v *view) Content() fyne.CanvasObject { return v.content }

func (v *view) Attach(g *overflow.Game) {
	before, ground := v.game, g.Terrain()
	v.game = g
	g.Listen(v.announce)
	switch {
	case before != nil && before.Terrain() == ground: // a seek, which leaves the camera alone
		if v.isReady() {
			v.camera.Show(g)
		}
	case v.isReady() && ground == v.maps.Latest.Terrain:
		v.camera.Play(v.maps.Latest.World, g)
	default:
		v.job.Cancel()
		v.camera.Browse(nil)
		read := func(library.Progress) (library.Map, error) { return library.Map{Terrain: ground}, nil }
		v.job = v.maps.Load(v.tasks, read, func(m loader.Map, _ error) {
			v.job = nil
			v.camera.Play(m.World, v.game)
		})
	}
}

func (v *view) isReady() bool { return v.job == nil }

func (v *view) Draw(moment motion.Moment) {
	v.loading.track(v.job)
	v.figures.show(v.game)
	v.camera.SetFraction(moment.Fraction)
	v.frameRate.count(v.viewport.advance(moment.Elapsed), moment.Elapsed)
	v.ring.follow(v.camera)
}

func (v *view) Close() {
	v.job.Cancel()
	v.camera.Close()
	v.game = nil
}

// Press takes the commands that a game and its replay have in common.
func (v *view) Press(event input.Event) bool {
	switch event.Command {
	case input.Follow:
		v.setFollow(!v.following, true)
	case input.FrameRate:
		v.showFrameRate = !v.showFrameRate
		widgets.SetVisible(v.frameRate.chip, v.showFrameRate)
	default:
		return false
	}
	return true
}

func (v *view) announce(event overflow.Event) {
	v.speaker.Play(soundOf(event))
	if event.Status == games.Playing {
		v.camera.Pop(event.Item)
	}
}

// setFollow turns auto-follow on or off. While it is off, the chip may offer it.
func (v *view) setFollow(on, offer bool) {
	v.following = on
	v.camera.SetFollow(on)
	v.followText.Text, v.followText.Color = "Let the camera follow the snake", look.Accented
	if on {
		v.followText.Text, v.followText.Color = "Auto-follow is on", look.Ink
	}
	widgets.SetVisible(v.followChip, on || offer)
	v.followSlot.Refresh()
}

// newReplayView follows the snake until the watcher turns the camera.
func newReplayView(services screen.Services, s *shared) *view {
	v := newView(services, s, input.OverflowViewer)
	v.setFollow(true, true)
	v.viewport.onLook = func() {
		if v.following {
			v.setFollow(false, true)
		}
	}
	return v
}
