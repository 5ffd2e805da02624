// Package round is the screen of one round of any game: its countdown, its
// players' commands, its pause and its result.
package round

import (
	"image/color"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"

	"gridcade/games/replay"
	"gridcade/internal/netplay/presence"
	"gridcade/ui/internal/hints"
	"gridcade/ui/internal/input"
	"gridcade/ui/internal/overlay"
	"gridcade/ui/internal/say"
	"gridcade/ui/internal/screen"
	"gridcade/ui/internal/together/session"
	"gridcade/ui/look"
	"gridcade/ui/widgets"
)

// Exits is where a round leads.
type Exits struct {
	// Back is the host's way out of a round or a result, and BackLabel names it.
	Back      func()
	BackLabel say.Message
	Watch     func(replay.File)
}

// Round implements screen.Screen and screen.Rewording. Its owner advances the session.
type Round struct {
	session  *session.Session
	exits    Exits
	local    []screen.LocalSeat
	controls *input.Scheme
	// seen is the session as the words last followed it, and shown is that with its names translated.
	seen, shown presence.State

	page      *fyne.Container
	board     screen.Board
	title     *widgets.Text
	countdown *overlay.Countdown
	menu      *overlay.PauseMenu // nil while it is closed
	result    *result            // nil until the end
	cards     *fyne.Container
	legend    *hints.Legend

	active  bool // the players' commands reach the board
	out     bool // the only player here is out
	plugged int  // how many of the players' devices are there
}

// New makes the screen for the round that a session is in.
func New(s *session.Session, exits Exits) *Round {
	r := &Round{session: s, exits: exits, local: s.Local(), controls: s.Controls(), page: container.NewStack()}
	if newBoard := s.Game.Matches.Board; newBoard != nil {
		r.board = newBoard(s.Services, s.Presence, r.local)
	} else {
		r.board = newRulesBoard(s)
	}
	r.makePage()
	return r
}

func (r *Round) makePage() {
	s := r.session
	r.title, r.cards = widgets.NewHeading("", look.Large).Centered().Shortened(), container.NewStack()
	r.countdown = overlay.NewCountdown(s.Speaker, r.whoIsWho())
	r.legend = hints.NewBar(s.Input, r.controls, r.playHints()...)
	r.followState()
	header := screen.NewHeader("Leave", r.leave, r.title, s.Navigator.ShowHelp)
	body := container.NewStack(r.board.Content(), r.countdownSlot(), r.cards)
	r.page.Objects = []fyne.CanvasObject{screen.NewPage(header, body, r.legend)}
}

// Content implements screen.Screen. It may be asked for again, as after a replay.
func (r *Round) Content() fyne.CanvasObject { return r.page }

// Open catches an interruption that came before there was a round to hear of it.
func (r *Round) Open() {
	switch {
	case r.result != nil:
		r.result.regainFocus()
	case !r.session.Navigator.Attended():
		r.Interrupt()
	}
}

// Reword implements screen.Rewording.
func (r *Round) Reword() {
	r.board.Reword()
	r.makePage()
	r.page.Refresh()
	switch {
	case r.result != nil:
		final := r.result.final
		_ = r.board.Frame(session.Shown(final), 0, false) // it has shown this state before
		r.showResult(final, r.board.Outcome())
		r.result.reveal()
	case r.menu != nil:
		r.menu = nil
		r.openMenu()
	}
}

// Paused reports whether the session's time should stand still.
func (r *Round) Paused() bool { return r.menu != nil && r.session.State.CanPause }

// Ended reports whether the round has its result.
func (r *Round) Ended() bool { return r.result != nil }

// Frame implements screen.Screen.
func (r *Round) Frame(elapsed time.Duration) {
	s := r.session
	if s.State != r.seen {
		r.followState()
	}
	if err := r.board.Frame(r.shown, elapsed, r.Paused()); err != nil {
		s.Navigator.GoHome()
		s.Dialogs.ShowError("The round cannot be played", err)
		return
	}
	if s.State.Phase == presence.Result && r.result == nil {
		r.finish()
	}
	r.noticeUnplugging()
	r.noticeActive()
	r.noticeOut()
	r.showCount()
	if r.result != nil {
		r.result.frame()
	}
}

func (r *Round) showCount() {
	count := 0
	if state := r.session.State; state.Phase == presence.Countdown {
		count = state.Count
	}
	if r.menu != nil && count > 0 {
		widgets.SetVisible(r.countdown.Card, false)
	} else {
		r.countdown.Show(count)
	}
}

func (r *Round) finish() {
	s, outcome := r.session, r.board.Outcome()
	r.closeMenu()
	storeRound(s, outcome)
	s.Input.Lock()
	r.showResult(s.State, outcome)
}

func (r *Round) showResult(final presence.State, outcome screen.Outcome) {
	r.result = newResult(r.session, final, outcome, r.exits, func() { r.legend.Set(r.Scheme(), r.result.hints()...) })
	ground := look.Color(look.Ground)
	veil := canvas.NewRectangle(color.NRGBA{R: ground.R, G: ground.G, B: ground.B, A: 150})
	r.showCard(veil, widgets.Limit(resultWidth, 0, r.result.Card))
	r.legend.Set(r.Scheme())
}

func (r *Round) showCard(card ...fyne.CanvasObject) {
	r.cards.Objects = card
	r.cards.Refresh()
}

// Close implements screen.Screen.
func (r *Round) Close() { r.board.Close() }
