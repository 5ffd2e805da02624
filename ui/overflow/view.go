package overflow

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"gridcade/games"
	"gridcade/games/overflow"
	"gridcade/games/overflow/terrain"
	"gridcade/ui"
	"gridcade/ui/keys"
	"gridcade/ui/look"
	"gridcade/ui/overflow/internal/scene"
	"gridcade/ui/play"
	"gridcade/ui/widgets"
)

// view is the picture and figures of a game, live or replayed.
type view struct {
	shell  *ui.Shell
	studio *studio
	game   *overflow.Game

	terrain *terrain.Terrain // that the camera shows, or is about to
	baking  *job

	content   fyne.CanvasObject
	viewport  *viewport
	finder    *finder
	figures   *figures
	frameRate *frameRate
	loading   *loadingCard

	following            bool
	followed, followHint *fyne.Container
	followChips          *fyne.Container // holds those two
}

func newView(shell *ui.Shell, s *studio, followKey fyne.KeyName) *view {
	v := &view{
		shell: shell, studio: s,
		viewport: newViewport(shell, s.borrowCamera()), finder: newFinder(), figures: newFigures(),
		frameRate: newFrameRate(s.showFrameRate), loading: newLoadingCard(),
		followed:   newFollowChip(followKey, "Auto-follow is on", look.Ink),
		followHint: newFollowChip(followKey, "Let the camera follow the snake", look.Accented),
	}
	v.followChips = container.NewStack(floating(end, end, v.followed), floating(end, end, v.followHint))
	v.content = container.NewStack(v.viewport, v.finder.layer,
		floating(start, middle, v.figures.panel), floating(start, end, v.frameRate.chip),
		v.followChips, floating(middle, middle, v.loading.Container))
	return v
}

func newFollowChip(key fyne.KeyName, text string, color fyne.ThemeColorName) *fyne.Container {
	return newChip(widgets.NewKeyCap(keys.Label(key)), widgets.NewText(text, look.Body, color))
}

func (v *view) Content() fyne.CanvasObject { return v.content }

func (v *view) Attach(g *overflow.Game) {
	v.game = g
	g.Listen(v.announce)
	if g.Terrain() == v.terrain {
		if v.isReady() {
			v.viewport.camera.Show(g)
		}
		return
	}
	v.terrain = g.Terrain()
	v.baking.abandon()
	v.baking = v.studio.bake(v.shell, v.terrain, func(world *scene.World) {
		v.baking = nil
		v.viewport.camera.Play(world, v.game)
	})
	if !v.isReady() {
		v.viewport.camera.Browse(nil)
	}
}

func (v *view) isReady() bool { return v.baking == nil }

func (v *view) Draw(moment play.Moment) {
	v.loading.track(v.baking, moment.Elapsed)
	v.figures.show(v.game)
	v.viewport.camera.SetFraction(moment.Fraction)
	v.frameRate.count(v.viewport.advance(moment.Elapsed), moment.Elapsed)
	v.finder.follow(v.viewport.camera)
}

func (v *view) Close() {
	v.baking.abandon()
	v.studio.returnCamera()
}

func (v *view) announce(event overflow.Event) {
	v.shell.Speaker.Play(soundOf(event))
	if event.Status == games.Playing {
		v.viewport.camera.Pop(event.Item)
	}
}

// setFollow turns auto-follow on or off. While it is off, a hint may offer it.
func (v *view) setFollow(on, hint bool) {
	v.following = on
	v.viewport.camera.SetFollow(on)
	widgets.SetVisible(v.followed, on)
	widgets.SetVisible(v.followHint, !on && hint)
}

func (v *view) toggleFrameRate() {
	v.studio.showFrameRate = !v.studio.showFrameRate
	widgets.SetVisible(v.frameRate.chip, v.studio.showFrameRate)
}

// replayView follows the snake until the watcher takes hold of the camera.
type replayView struct{ *view }

// replayFollowKey stands in for Space, which pauses a replay.
const replayFollowKey = fyne.KeyC

func newReplayView(shell *ui.Shell, s *studio) replayView {
	v := newView(shell, s, replayFollowKey)
	v.setFollow(true, true)
	v.viewport.onLook = func() { v.setFollow(false, true) }
	return replayView{v}
}

func (v replayView) KeyDown(key keys.Key) {
	switch key.Name {
	case replayFollowKey:
		v.setFollow(!v.following, true)
	case fyne.KeyF:
		v.toggleFrameRate()
	}
}
