package conquer

import (
	"strings"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"gridcade/games/conquer/client"
	"gridcade/ui/conquer/internal/board"
	"gridcade/ui/conquer/internal/players"
	"gridcade/ui/conquer/internal/sidebar"
	"gridcade/ui/conquer/internal/tiles"
	"gridcade/ui/internal/hints"
	"gridcade/ui/internal/input"
	"gridcade/ui/internal/overlay"
	"gridcade/ui/look"
	"gridcade/ui/widgets"
)

var matchHints = []hints.Hint{
	hints.Directions("Move"), hints.Of("Hold", input.Hold).WithMouse("Mouse"), hints.Of("Pause", input.Pause), leaveHint,
}

// match shows one match, from its countdown to its result.
type match struct {
	session   *session
	heading   string
	board     *board.Board
	sidebar   *sidebar.Sidebar
	countdown *overlay.Countdown
	menu      *overlay.PauseMenu
	result    *result
	legend    *hints.Legend
}

func newMatch(s *session) *match {
	m := &match{
		session: s, heading: title, result: newResult(s),
		board:   board.New(s.client, &s.state, s.boardSize, s.Input, s.Clock),
		sidebar: sidebar.New(&s.state, s.Clock, s.Speaker),
		legend:  hints.NewBar(s.Input, input.Conquer, matchHints...),
	}
	you := widgets.Row(1, players.NewBadge(5, tiles.Of(s.state.Me)).Object,
		widgets.NewHeading("You are "+strings.ToLower(players.ColorNames[s.state.Me]), look.Large))
	m.countdown = overlay.NewCountdown(s.Speaker,
		widgets.Column(1, container.NewCenter(you), widgets.NewCaption("Hold a box for three seconds").Centered()))

	menuTitle := "The match goes on"
	actions := overlay.PauseActions{Resume: func() { m.setMenuOpen(false) }, Settings: s.Navigator.ShowSettings, Leave: s.leave}
	if s.practice {
		m.heading, menuTitle, actions.Restart = "Practice", "Paused", s.startPractice
	}
	m.menu = overlay.NewPauseMenu(menuTitle, actions)
	return m
}

func (m *match) Content() fyne.CanvasObject {
	const width, tallest = 36 * look.Unit, 70 * look.Unit
	side := widgets.AtLeast(width, 0, widgets.Limit(2*width, tallest, widgets.Sandwich(1, nil, m.sidebar.Panel, m.result.Card)))
	stage := widgets.NewRoomyStage(nil, m.board.Under(m.countdown.Card, m.menu.Card), side)
	return m.session.newPage("Leave", m.session.leave, m.heading, stage, m.legend)
}

// Open catches an interruption that came before there was a match to hear of it.
func (m *match) Open() {
	if !m.session.Navigator.Attended() {
		m.Interrupt()
	}
}

func (m *match) update(event client.Event) {
	s := m.session
	if size := s.state.Board.Size(); size > 0 && size != m.board.Columns {
		s.boardSize = size
		m.board.SetSize(size)
		s.Navigator.Relayout()
	}
	m.board.Animate(event)
	m.sidebar.Update(event)
	if event.Kind == client.Finished {
		m.finish()
	}
	m.result.update()
	m.showPhase()
	m.Frame(0)
}

func (m *match) finish() {
	s, now := m.session, m.session.client.Now()
	m.setMenuOpen(false)
	// A rejoin rounds the deadline to a second.
	timeIsUp := !s.state.Deadline.IsZero() && s.state.Deadline.Sub(now) <= time.Second
	s.storeResult(m.sidebar.Stop(now, timeIsUp))
	s.Input.Lock()
	m.legend.Set(m.Scheme(), m.result.show(timeIsUp)...)
	s.Navigator.Relayout()
}

// showPhase makes the countdown and the board follow the host and the menu.
func (m *match) showPhase() {
	state, count := &m.session.state, 0
	if state.Phase == client.Countdown {
		count = state.Count
	}
	m.countdown.Show(count)
	if m.menu.IsOpen() {
		m.countdown.Card.Hide()
	}
	m.board.SetActive(state.Phase == client.Playing && !state.Rejoining && !m.menu.IsOpen())
}

// setMenuOpen opens or closes the pause menu. Only Practice stops for it.
func (m *match) setMenuOpen(open bool) {
	s := m.session
	if open == m.menu.IsOpen() {
		return
	}
	m.board.LetGo()
	if s.practice {
		_ = s.host.SetPaused(open) // refused only once the session has closed
	}
	if m.menu.SetOpen(open); open {
		m.legend.Set(m.Scheme(), hints.Of("Move", input.Up, input.Down), hints.Of("Select", input.Confirm), hints.Of("Resume", input.Pause))
	} else {
		m.legend.Set(input.Conquer, matchHints...)
	}
	m.showPhase()
	s.Navigator.Relayout()
}

func (m *match) ended() bool { return m.session.state.Phase >= client.Result }

func (m *match) Scheme() *input.Scheme {
	switch {
	case m.ended():
		return input.ConquerMenus
	case m.menu.IsOpen():
		return input.Conquer.Paused()
	}
	return input.Conquer
}

func (m *match) Press(event input.Event) bool {
	switch {
	case m.ended():
		return m.result.press(event)
	case m.menu.Press(event), m.board.Steer(event):
	case event.Command == input.Pause:
		m.setMenuOpen(true)
	default:
		return false
	}
	return true
}

func (m *match) Release(event input.Event) { m.board.Release(event) }

func (m *match) Interrupt() {
	m.board.LetGo()
	if m.session.practice && !m.ended() {
		m.setMenuOpen(true)
	}
}

func (m *match) Frame(time.Duration) {
	m.board.Draw()
	m.sidebar.Draw(m.session.client.Now())
}

func (m *match) Close() { m.board.Close() }
