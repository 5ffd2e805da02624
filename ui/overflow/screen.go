package overflow

import (
	"slices"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"gridcade/games/overflow"
	"gridcade/ui/internal/focus"
	"gridcade/ui/internal/hints"
	"gridcade/ui/internal/input"
	"gridcade/ui/internal/overlay"
	"gridcade/ui/internal/say"
	"gridcade/ui/internal/solo"
	"gridcade/ui/internal/steering"
	"gridcade/ui/look"
	"gridcade/ui/overflow/internal/scene"
	"gridcade/ui/widgets"
)

var moves = steering.Moves{input.Left: steering.Tap(overflow.Left), input.Right: steering.Tap(overflow.Right)}

// playScreen is a game, from the countdown to the result.
type playScreen struct {
	*loop
	shared  *shared
	mapName string
	outcome solo.Outcome

	view       *view
	countdown  *overlay.Countdown
	result     *overlay.Result
	resultSlot *fyne.Container
	headIsHigh bool               // as the game ended
	name       *overlay.NameEntry // nil unless a name is being asked for
	topTen     *topTen
	pause      *widgets.Button
	pauseSlot  *fyne.Container // hides the pause menu while the top ten shows
	keyBar     *hints.Legend
	invitation *fyne.Container
}

func newPlayScreen(l *loop, s *shared) *playScreen {
	p := &playScreen{
		loop: l, shared: s, mapName: s.maps.NameOf(l.Options),
		countdown: overlay.NewCountdown(l.Speaker, widgets.NewHeading(say.Text("Get ready"), look.Body).Centered()),
		result:    overlay.NewResult(l.Clock),
		pause:     widgets.NewButton("", theme.MediaPauseIcon(), nil).Labelled(say.Text("Pause")),
		keyBar:    hints.NewBar(l.Input, input.Overflow),
	}
	p.topTen, p.pause.OnTapped = newTopTen(l.Scores, p.toggleTopTen), p.togglePause
	l.Controls, l.Moves = input.Overflow, moves
	l.Waiting = func() bool { return !p.view.isReady() || p.countdown.Running() || p.topTen.isOpen() }
	l.OnPause, l.OnEnd = func(bool) { p.refresh() }, p.showResult
	return p
}

func (p *playScreen) Content() fyne.CanvasObject {
	p.view = newView(p.Services, p.shared, input.Overflow, input.Follow)
	p.View, p.pauseSlot = p.view, floating(end, middle, p.PauseMenu.Card) // beside the snake, not over it
	p.view.keys = func() hints.Sheet { return soloKeys(p.view.mode) }
	p.invitation = newInvitation(p.Input, func() {
		focus.Set(nil)
		p.toggleMode(scene.Chase)
	})
	p.view.chips.Objects = slices.Insert(p.view.chips.Objects, 0, fyne.CanvasObject(p.invitation))
	p.resultSlot = floating(middle, start, widgets.AtLeast(cardWidth, 0, widgets.Column(1, p.result.Card, p.topTen.card)))
	return newPage(p.keyBar, p.view.Content(),
		floating(start, start, widgets.NewButton(say.Text("Maps"), theme.NavigateBackIcon(), p.leave)),
		floating(middle, start, p.countdown.Card), p.pauseSlot,
		p.resultSlot,
		floating(end, start, widgets.Row(1, p.pause, newHelpButton(p.Navigator))))
}

func (p *playScreen) Open() {
	lastMap.Set(p.Prefs, p.mapName)
	if !p.Paused() {
		p.countdown.Start()
	}
	p.loop.Open()
	p.refresh()
}

// showMode sets the camera as the player has chosen, and offers what they have not tried.
func (p *playScreen) showMode() {
	untried := chaseChoice.Get(p.Prefs) == nil
	inviting := untried && !invited.Get(p.Prefs) && !p.Paused() && !p.Ended() // it would be under their cards
	widgets.SetVisible(p.invitation, inviting)
	p.view.setMode(chosenMode(p.Prefs), untried && !inviting, followChoice.Get(p.Prefs) == nil)
}

func (p *playScreen) toggleMode(mode scene.Mode) {
	toggleMode(p.Prefs, mode)
	p.refresh()
}

func (p *playScreen) Close() {
	if p.Ticks() >= invitationTicks {
		invited.Set(p.Prefs, true)
	}
	p.keepName()
	p.loop.Close()
}

func (p *playScreen) Frame(elapsed time.Duration) {
	p.loop.Frame(elapsed)
	p.countdown.Advance(elapsed, !p.view.isReady() || p.Paused() || p.topTen.isOpen())
}

func (p *playScreen) Scheme() *input.Scheme {
	if p.topTen.isOpen() && !p.Ended() {
		return input.Overflow.Paused()
	}
	return p.loop.Scheme()
}

func (p *playScreen) Press(event input.Event) bool {
	switch command, byPad := event.Command, event.Device.IsPad(); {
	case command == input.Follow:
		p.toggleMode(scene.Follow)
	case command == input.Chase:
		p.toggleMode(scene.Chase)
	case command == input.TopTen, command == input.Back && byPad && p.topTen.isOpen():
		p.toggleTopTen()
	case command == input.Pause:
		p.togglePause()
	case p.view.Press(event):
	case p.topTen.isOpen() && !p.Ended() && command != input.Back:
		return false
	case p.name != nil && (command == input.Confirm || byPad && event.Proceeds()):
		p.name.Submit()
	case p.name != nil && (command == input.Back || command == input.Play): // neither waits for the name
		p.skipName()
		return p.loop.Press(event)
	default:
		return p.loop.Press(event)
	}
	return true
}

func (p *playScreen) leave() {
	p.skipName()
	p.Leave()
}

func (p *playScreen) togglePause() {
	p.showTopTen(false)
	p.TogglePause()
}

func (p *playScreen) toggleTopTen() { p.showTopTen(!p.topTen.isOpen()) }

func (p *playScreen) showTopTen(show bool) {
	if show {
		p.topTen.load(p.mapName, p.shared.tables.ofGame(p.Options), p.outcome.Result)
	}
	widgets.SetVisible(p.topTen.card, show)
	p.refresh()
	p.placeFocus()
}

// refresh fits the cards and the hints to the state of the game.
func (p *playScreen) refresh() {
	p.showMode()
	widgets.SetVisible(p.pauseSlot, !p.topTen.isOpen())
	widgets.SetVisible(p.view.modeSlot, !p.topTen.isOpen() && p.name == nil && !p.headIsHigh)
	p.placeResult()
	for _, chip := range []*modeChip{p.view.chase, p.view.follow} {
		chip.key.Set(p.Scheme(), chip.cap)
	}
	p.keyBar.Set(p.Scheme(), p.hints()...)
	p.Navigator.Relayout()
}

func (p *playScreen) placeFocus() {
	switch {
	case p.topTen.isOpen():
		p.topTen.takeFocus(p.Input.LastDevice())
	case p.name != nil:
		p.name.Focus()
	case p.Ended():
		focus.Start(p.result.Card)
	case p.Paused():
		p.PauseMenu.SetOpen(true)
	}
}
