package overflow

import (
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"

	"gridcade/games/overflow"
	"gridcade/storage"
	"gridcade/ui"
	"gridcade/ui/keys"
	"gridcade/ui/look"
	"gridcade/ui/play"
	"gridcade/ui/widgets"
)

// followChoice is nil until the player has tried auto-follow.
var followChoice = ui.Setting[*bool]{Key: "overflow.follow"}

// playScreen is a game, from the countdown to the result.
type playScreen struct {
	*loop
	studio *studio
	view   *view

	countdown   *countdown
	pauseButton *widgets.Button
	pauseCard   *fyne.Container // shows while the player has paused, not the top ten
	topTen      *topTen
	result      *resultCard
	cards       *fyne.Container
}

func newPlayScreen(l *loop, s *studio) *playScreen {
	p := &playScreen{loop: l, studio: s, view: newView(l.Shell, s, fyne.KeySpace), topTen: newTopTen(l.Shell)}
	p.countdown = newCountdown(l.Shell.Speaker, !l.Paused())
	p.pauseButton = widgets.NewButton("", theme.MediaPauseIcon(), p.togglePause)
	p.pauseCard = newChip(widgets.Pad(1, 0, widgets.NewHeading("Paused", look.Heading)), layout.NewSpacer(),
		widgets.NewPrimaryButton("Resume", theme.MediaPlayIcon(), p.togglePause))
	p.pauseCard.Hidden = !l.Paused()
	p.result = newResultCard(p)

	l.View, l.Waiting, l.OnEnd = p.view, p.isWaiting, p.showResult
	l.Bindings = play.Bindings{
		fyne.KeyLeft: play.Tap(overflow.Left), fyne.KeyA: play.Tap(overflow.Left),
		fyne.KeyRight: play.Tap(overflow.Right), fyne.KeyD: play.Tap(overflow.Right),
	}
	choice := followChoice.Get(l.Shell)
	p.view.setFollow(choice != nil && *choice, choice == nil)
	return p
}

func (p *playScreen) Content() fyne.CanvasObject {
	const belowSnake = 0.8
	keyBar := widgets.NewKeyBar(turnHint(), widgets.Keys("Follow", fyne.KeySpace), dragHint(), zoomHint(),
		widgets.Keys("Pause", fyne.KeyP), widgets.Keys("Top ten", fyne.KeyR), widgets.Keys("Maps", fyne.KeyEscape))
	p.cards = floating(middle, start, widgets.Column(1, p.pauseCard, p.result.panel, p.topTen.panel))
	return newPage(keyBar, p.view.Content(),
		newBackButton("Maps", p.Shell.GoHome), floating(middle, belowSnake, p.countdown.card), p.cards,
		floating(end, start, widgets.Row(1, p.pauseButton, newHelpButton(p.Shell))))
}

func (p *playScreen) Open() {
	lastMap.Set(p.Shell, p.Options.Map)
	p.loop.Open()
}

func (p *playScreen) Close() {
	p.result.keepName()
	p.loop.Close()
}

func (p *playScreen) isWaiting() bool { return !p.view.isReady() || p.countdown.isRunning() }

func (p *playScreen) Frame(elapsed time.Duration) {
	p.loop.Frame(elapsed)
	p.countdown.advance(elapsed, p.view.isReady() && !p.Paused())
}

func (p *playScreen) KeyDown(key keys.Key) {
	if !p.isWaiting() && p.Steer(key) {
		return
	}
	switch key.Name {
	case fyne.KeySpace:
		follow := !p.view.following
		followChoice.Set(p.Shell, &follow)
		p.view.setFollow(follow, false)
	case fyne.KeyP:
		p.togglePause()
	case fyne.KeyR:
		p.showTopTen(!p.topTen.panel.Visible())
	case fyne.KeyF:
		p.view.toggleFrameRate()
	case fyne.KeyReturn:
		p.confirm()
	case fyne.KeyF5:
		p.playAgain()
	case fyne.KeyEscape, fyne.KeyF4:
		p.Shell.GoHome()
	}
}

// confirm works whichever primary button is showing.
func (p *playScreen) confirm() {
	switch {
	case p.pauseCard.Visible():
		p.togglePause()
	case p.result.isAsking():
		p.result.popup.Submit()
	default:
		p.playAgain()
	}
}

func (p *playScreen) playAgain() {
	if p.Ended() {
		p.studio.solo().Play(p.Shell, play.RandomSeed(), p.Options)
	}
}

func (p *playScreen) Interrupt() {
	if !p.pauseCard.Visible() {
		p.togglePause()
	}
}

func (p *playScreen) togglePause() {
	if p.Ended() {
		return
	}
	if p.pauseCard.Visible() {
		p.topTen.panel.Hide()
	}
	widgets.SetVisible(p.pauseCard, !p.pauseCard.Visible())
	p.obeyCards()
}

func (p *playScreen) showTopTen(show bool) {
	if show {
		p.topTen.load(p.Options.Map, storage.Result{ID: p.result.outcome.Result.ID})
	}
	widgets.SetVisible(p.topTen.panel, show)
	p.obeyCards()
}

// obeyCards pauses the game for as long as either card is up.
func (p *playScreen) obeyCards() {
	p.SetPaused(p.pauseCard.Visible() || p.topTen.panel.Visible())
	p.cards.Refresh()
}

func (p *playScreen) showResult() {
	p.pauseButton.Disable()
	p.result.show(p.Engine())
	p.WhenStored(func(outcome play.Outcome) {
		if p.Shell.Screen() == p {
			p.result.showRank(outcome)
		}
	})
}
