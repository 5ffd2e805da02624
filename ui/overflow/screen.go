package overflow

import (
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"gridcade/games/overflow"
	"gridcade/ui/internal/focus"
	"gridcade/ui/internal/hints"
	"gridcade/ui/internal/input"
	"gridcade/ui/internal/overlay"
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

	view      *view
	countdown *overlay.Countdown
	result    *overlay.Result
	name      *overlay.NameEntry // nil unless a name is being asked for
	topTen    *topTen
	pause     *widgets.Button
	pauseSlot *fyne.Container // hides the pause menu while the top ten shows
	keyBar    *hints.Legend
}

func newPlayScreen(l *loop, s *shared) *playScreen {
	p := &playScreen{
		loop: l, shared: s, mapName: s.maps.NameOf(l.Options),
		countdown: overlay.NewCountdown(l.Speaker, widgets.NewHeading("Get ready", look.Body).Centered()),
		result:    overlay.NewResult(l.Clock),
		pause:     widgets.NewButton("", theme.MediaPauseIcon(), nil),
		keyBar:    hints.NewBar(l.Input, input.Overflow),
	}
	p.topTen, p.pause.OnTapped = newTopTen(l.Scores, p.toggleTopTen), p.togglePause
	l.Controls, l.Moves = input.Overflow, moves
	l.Waiting = func() bool { return !p.view.isReady() || p.countdown.Running() || p.topTen.isOpen() }
	l.OnPause, l.OnEnd = func(bool) { p.refresh() }, p.showResult
	return p
}

func (p *playScreen) Content() fyne.CanvasObject {
	const belowSnake = 0.9
	p.view = newView(p.Services, p.shared, input.Overflow, input.Follow)
	p.View, p.pauseSlot = p.view, floating(end, middle, p.PauseMenu.Card) // beside the snake, not over it
	return newPage(p.keyBar, p.view.Content(),
		floating(start, start, widgets.NewButton("Maps", theme.NavigateBackIcon(), p.Leave)),
		floating(middle, belowSnake, p.countdown.Card), p.pauseSlot,
		floating(middle, start, widgets.AtLeast(cardWidth, 0, widgets.Column(1, p.result.Card, p.topTen.card))),
		floating(end, start, widgets.Row(1, p.pause, widgets.NewButton("", theme.HelpIcon(), p.Navigator.ShowHelp))))
}

func (p *playScreen) Open() {
	lastMap.Set(p.Prefs, p.mapName)
	p.showMode()
	if !p.Paused() {
		p.countdown.Start()
	}
	p.loop.Open()
	p.refresh()
}

// showMode sets the camera as the player has chosen, and offers what they have not tried.
func (p *playScreen) showMode() {
	p.view.setMode(chosenMode(p.Prefs), chaseChoice.Get(p.Prefs) == nil, followChoice.Get(p.Prefs) == nil)
}

func (p *playScreen) Close() {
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
		toggleMode(p.Prefs, scene.Follow)
		p.showMode()
	case command == input.Chase:
		toggleMode(p.Prefs, scene.Chase)
		p.showMode()
	case command == input.TopTen, command == input.Back && byPad && p.topTen.isOpen():
		p.toggleTopTen()
	case command == input.Pause:
		p.togglePause()
	case p.view.Press(event):
	case p.topTen.isOpen() && !p.Ended() && command != input.Back:
		return false
	case p.name != nil && (command == input.Confirm || byPad): // the key for a new game does not wait for the name
		return p.name.Press(event) || p.loop.Press(event)
	default:
		return p.loop.Press(event)
	}
	return true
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
	widgets.SetVisible(p.pauseSlot, !p.topTen.isOpen())
	widgets.SetVisible(p.view.modeSlot, !p.topTen.isOpen() && p.name == nil)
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

func (p *playScreen) hints() []hints.Hint {
	again := hints.Primary("Play again")
	switch {
	case p.topTen.isOpen() && p.Ended():
		return []hints.Hint{again, chooseHint, selectHint, hints.Of("Close", input.TopTen)}
	case p.topTen.isOpen():
		return []hints.Hint{chooseHint, selectHint, hints.Of("Close", input.TopTen)}
	case p.name != nil:
		return append(p.name.Hints(), mapsHint)
	case p.Ended():
		return []hints.Hint{again, dragHint, stickHint, zoomHint, topTenHint, mapsHint}
	case p.Paused():
		return []hints.Hint{chooseHint, selectHint, hints.Of("Resume", input.Pause), dragHint, stickHint, zoomHint, topTenHint}
	}
	return []hints.Hint{turnHint, hints.Of("Chase", input.Chase).Brief(), hints.Of("Follow", input.Follow).Brief(), dragHint, stickHint, zoomHint, pauseHint, topTenHint, mapsHint}
}
