// Package round is the screen of one round of any game: its countdown, its
// players' commands, its pause and its result.
package round

import (
	"image/color"
	"slices"
	"strings"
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
	"gridcade/ui/internal/seats"
	"gridcade/ui/internal/together/session"
	"gridcade/ui/look"
	"gridcade/ui/widgets"
)

// Exits is where a round leads.
type Exits struct {
	// Back is the host's way out of a round or a result, and BackLabel names it.
	Back      func()
	BackLabel string
	Watch     func(replay.File)
}

// Round implements screen.Screen. Its owner advances the session.
type Round struct {
	session  *session.Session
	exits    Exits
	local    []screen.LocalSeat
	controls *input.Scheme

	board     screen.Board
	title     *widgets.Text
	countdown *overlay.Countdown
	menu      *overlay.PauseMenu // nil while it is closed
	result    *result            // nil until the end
	cards     *fyne.Container
	legend    *hints.Legend

	active  bool // the players' commands reach the board
	plugged int  // how many of the players' devices are there
}

// New makes the screen for the round that a session is in.
func New(s *session.Session, exits Exits) *Round {
	r := &Round{
		session: s, exits: exits, local: s.Local(), controls: s.Controls(),
		title: widgets.NewHeading("", look.Large).Centered().Shortened(), cards: container.NewStack(),
	}
	if newBoard := s.Game.Matches.Board; newBoard != nil {
		r.board = newBoard(s.Services, s.Presence, r.local)
	} else {
		r.board = newRulesBoard(s)
	}
	r.countdown = overlay.NewCountdown(s.Speaker, r.whoIsWho())
	r.legend = hints.NewBar(s.Input, r.controls, r.playHints()...)
	return r
}

func (r *Round) whoIsWho() fyne.CanvasObject {
	if len(r.local) != 1 {
		return widgets.NewCaption(say.Text("Get ready")).Centered()
	}
	seat := r.local[0].Seat
	return container.NewCenter(widgets.Row(1, seats.NewBadge(3.5, seat).Object,
		widgets.NewHeading("You are "+strings.ToLower(seats.ColorName(seat)), look.Body)))
}

// playHints leaves the moves out for several players, who each have other keys.
func (r *Round) playHints() []hints.Hint {
	label := say.Message("Menu")
	if r.session.State.CanPause {
		label = "Pause"
	}
	shared := []hints.Hint{hints.Of(label, input.Pause).Brief()}
	if len(r.local) != 1 {
		return shared
	}
	return slices.Concat(r.session.Game.Matches.Hints, shared)
}

// Content implements screen.Screen.
func (r *Round) Content() fyne.CanvasObject {
	header := screen.NewHeader("Leave", r.leave, r.title, r.session.Navigator.ShowHelp)
	return screen.NewPage(header, container.NewStack(r.board.Content(), widgets.Column(0, widgets.Pad(0, 9, container.NewCenter(r.countdown.Card))), r.cards), r.legend)
}

// Open catches an interruption that came before there was a round to hear of it.
func (r *Round) Open() {
	if !r.session.Navigator.Attended() {
		r.Interrupt()
	}
}

// Paused reports whether the session's time should stand still.
func (r *Round) Paused() bool { return r.menu != nil && r.session.State.CanPause }

// Ended reports whether the round has its result.
func (r *Round) Ended() bool { return r.result != nil }

// Frame implements screen.Screen.
func (r *Round) Frame(elapsed time.Duration) {
	s := r.session
	if err := r.board.Frame(s.State, elapsed, r.Paused()); err != nil {
		s.Navigator.GoHome()
		s.Dialogs.ShowError("The round cannot be played", err)
		return
	}
	if s.State.Phase == presence.Result && r.result == nil {
		r.finish()
	}
	r.noticeUnplugging()
	r.noticeActive()
	r.showCount()
	r.showNews()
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

// showNews puts trouble in the title, where it hides no part of the game.
func (r *Round) showNews() {
	state := &r.session.State
	news := ""
	for _, seat := range state.Seats {
		if seat.Failure != "" {
			news = seat.Name + ": " + seat.Failure
		} else if seat.InRound && !seat.Connected && state.Phase == presence.Playing {
			news = seat.Name + " is not connected"
		}
	}
	switch {
	case state.Reconnecting:
		news = say.Text("Connection lost. Reconnecting…")
	case news == "" && state.Watching:
		r.setTitle("Watching "+r.session.Game.Title, look.Ink)
		return
	case news == "":
		r.setTitle(r.session.Game.Title, look.Ink)
		return
	}
	r.setTitle(news, look.Danger)
}

func (r *Round) setTitle(text string, color fyne.ThemeColorName) {
	r.title.SetText(text)
	r.title.SetColor(color)
}

func (r *Round) finish() {
	s, outcome := r.session, r.board.Outcome()
	r.closeMenu()
	storeRound(s, outcome)
	s.Input.Lock()
	r.result = newResult(s, outcome, r.exits, func() { r.legend.Set(r.Scheme(), r.result.hints()...) })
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
