package overflow

import (
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"

	"gridcade/games/overflow"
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
	studio  *studio
	view    *view
	mapName string

	countdown   *countdown
	pauseButton *widgets.Button
	pauseCard   *fyne.Container // shows while the player has paused, not the top ten
	topTen      *topTen
	result      *resultCard
	cards       *fyne.Container
	keyBar      *fyne.Container
}

func newPlayScreen(l *loop, s *studio) *playScreen {
	p := &playScreen{loop: l, studio: s, view: newView(l.Shell, s, fyne.KeySpace)}
	p.topTen = newTopTen(l.Shell, func() { p.showTopTen(false) })
	p.mapName = s.nameOf(l.Options)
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
	p.keyBar = container.NewStack(newPlayKeyBar())
	p.cards = floating(middle, start, widgets.Column(1, p.pauseCard, p.result.panel, p.topTen.panel))
	return newPage(p.keyBar, p.view.Content(),
		newBackButton("Maps", p.Shell.GoHome), floating(middle, belowSnake, p.countdown.card), p.cards,
		floating(end, start, widgets.Row(1, p.pauseButton, newHelpButton(p.Shell))))
}

func (p *playScreen) Open() {
	lastMap.Set(p.Shell, p.mapName)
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
		p.topTen.load(p.mapName, p.result.outcome.Result)
	}
	widgets.SetVisible(p.topTen.panel, show)
	p.obeyCards()
}

// obeyCards pauses the game for as long as either card is up.
func (p *playScreen) obeyCards() {
	p.SetPaused(p.pauseCard.Visible() || p.topTen.panel.Visible())
	if !p.result.isAsking() {
		p.Shell.Focus(nil) // A control that has gone out of sight would keep the keys.
	}
	widgets.SetVisible(p.view.followChips, !p.topTen.panel.Visible())
	p.cards.Refresh()
}

func (p *playScreen) showKeys(bar fyne.CanvasObject) {
	p.keyBar.Objects[0] = bar
	p.keyBar.Refresh()
}

func (p *playScreen) showResult() {
	p.pauseButton.Disable()
	p.showKeys(newEndKeyBar())
	p.result.show(p.Engine())
	p.WhenStored(func(outcome play.Outcome) {
		if p.Shell.Screen() == p {
			p.result.showRank(outcome)
		}
	})
}
