package overflow

import (
	"cmp"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"gridcade/games"
	"gridcade/games/overflow"
	"gridcade/games/overflow/library"
	"gridcade/ui/internal/background"
	"gridcade/ui/internal/input"
	"gridcade/ui/internal/motion"
	"gridcade/ui/internal/music"
	"gridcade/ui/internal/screen"
	"gridcade/ui/overflow/internal/loader"
	"gridcade/ui/overflow/internal/scene"
	"gridcade/ui/overflow/internal/song"
	"gridcade/ui/sound"
	"gridcade/ui/widgets"
)

// view is the picture and figures of a game, live or replayed.
type view struct {
	*shared
	tasks   *background.Tasks
	speaker *sound.Speaker
	music   *music.Player
	game    *overflow.Game
	job     *loader.Job // builds the game's world

	content   fyne.CanvasObject
	viewport  *viewport
	ring      *headRing
	figures   *figures
	frameRate *frameRate
	loading   *loadingCard

	mode          scene.Mode
	chase, follow *modeChip
	chips         *fyne.Container
	modeSlot      *fyne.Container // hidden while the chips would be in the way
}

// newView opens the camera, so the screen before must have closed.
func newView(services screen.Services, s *shared, scheme *input.Scheme, follow input.Command) *view {
	s.camera.Open(services.Clock)
	v := &view{
		shared: s, tasks: services.Tasks, speaker: services.Speaker, music: music.NewPlayer(services.Speaker, song.Song),
		viewport: newViewport(s.camera, services.Input, services.Navigator.Attended),
		ring:     newHeadRing(), figures: newFigures(),
		frameRate: newFrameRate(s.showFrameRate), loading: newLoadingCard(services.Clock),
		chase:  newModeChip(services.Input, scheme, input.Chase, "Chase camera is on", "Try the chase camera: left is always left"),
		follow: newModeChip(services.Input, scheme, follow, "Auto-follow is on", "Let the camera follow the snake"),
	}
	v.chips = widgets.Column(1, v.chase.Container, v.follow.Container)
	v.modeSlot = floating(end, end, v.chips)
	v.content = container.NewStack(v.viewport, v.ring.layer,
		floating(start, middle, v.figures.panel), floating(start, end, v.frameRate.chip),
		v.modeSlot, floating(middle, middle, v.loading.Container))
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
	v.music.Follow(!moment.Paused && v.game.Status() == games.Playing)
	v.loading.track(v.job)
	v.figures.show(v.game)
	v.camera.SetFraction(moment.Fraction)
	v.frameRate.count(v.viewport.advance(moment.Elapsed), moment.Elapsed)
	v.ring.follow(v.camera)
}

func (v *view) Close() {
	v.music.Stop()
	v.job.Cancel()
	v.camera.Close()
	v.game, v.keys = nil, nil
}

// Press takes the commands that a game and its replay have in common.
func (v *view) Press(event input.Event) bool {
	if event.Command != input.FrameRate {
		return false
	}
	v.showFrameRate = !v.showFrameRate
	widgets.SetVisible(v.frameRate.chip, v.showFrameRate)
	return true
}

func (v *view) announce(event overflow.Event) {
	v.speaker.Play(soundOf(event))
	if event.Status == games.Playing {
		v.camera.Pop(event.Item)
	}
}

// setMode says how the camera moves, and which other modes are offered.
func (v *view) setMode(mode scene.Mode, offerChase, offerFollow bool) {
	v.mode = mode
	v.camera.SetMode(mode)
	v.chase.show(mode == scene.Chase, offerChase)
	v.follow.show(mode == scene.Follow, offerFollow)
	v.modeSlot.Refresh()
}

// replayView is a view whose camera stays with the snake until the watcher turns it.
type replayView struct{ *view }

func newReplayView(services screen.Services, s *shared) replayView {
	v := replayView{newView(services, s, input.OverflowViewer, input.Chase)}
	v.keys = replayKeys
	v.watchBy(cmp.Or(chosenMode(services.Prefs), scene.Chase))
	v.viewport.onLook = func() {
		if v.mode != scene.Free {
			v.watchBy(scene.Free)
		}
	}
	return v
}

func (v replayView) watchBy(mode scene.Mode) { v.setMode(mode, mode == scene.Free, false) }

// Press steps through the camera's modes with one command, as a gamepad has no button to spare.
func (v replayView) Press(event input.Event) bool {
	if event.Command != input.Chase {
		return v.view.Press(event)
	}
	v.watchBy([...]scene.Mode{scene.Chase: scene.Follow, scene.Follow: scene.Free, scene.Free: scene.Chase}[v.mode])
	return true
}
