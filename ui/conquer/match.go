package conquer

import (
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"gridcade/games/conquer"
	"gridcade/games/conquer/client"
	"gridcade/ui"
	"gridcade/ui/keys"
	"gridcade/ui/look"
	"gridcade/ui/widgets"
)

// match shows one match, from its countdown to its result.
type match struct {
	ui.BaseScreen
	session *session
	board   *board
	cover   *fyne.Container // over the board: the countdown or the result
	hints   *fyne.Container
	clock   *clock
	target  *widgets.Figure
	racers  [conquer.MaxPlayers]*racer
	news    *news
	report  *fyne.Container // the news, and then the result: beside the board, which it leaves in sight
	result  *result         // nil until there is one
}

func newMatch(s *session) *match {
	m := &match{
		session: s, board: newBoard(s), clock: newClock(s.shell.Speaker), news: newNews(),
		cover: container.NewCenter(), hints: container.NewStack(widgets.NewKeyBar(matchKeys()...)),
		target: widgets.NewFigure("Target"),
	}
	m.target.Align = fyne.TextAlignTrailing
	m.target.SetText("–")
	for player := range conquer.Player(conquer.MaxPlayers) {
		m.racers[player] = newRacer(player, player == s.state.Me)
	}
	return m
}

func (m *match) Content() fyne.CanvasObject {
	racers := widgets.Column(1)
	for _, racer := range m.racers {
		racers.Add(racer.object)
	}
	figures := widgets.Even(1, m.clock.object, m.target)
	m.report = container.NewStack(m.news.object)
	side := widgets.NewPanel(widgets.Sandwich(2, widgets.Column(1, figures, racers), m.report, nil))
	const width, tallest = 34 * look.Unit, 70 * look.Unit
	sized := widgets.AtLeast(width, 0, widgets.Limit(2*width, tallest, side))
	heading := title
	if m.session.practice {
		heading = "Practice"
	}
	return m.session.newPage(heading, widgets.NewRoomyStage(nil, newArena(m.board, m.cover), sized), m.hints)
}

func (m *match) update(event client.Event) {
	s := m.session
	state := &s.state
	if size := state.Board.Size(); size > 0 && size != m.board.Columns {
		s.boardSize = size
		m.board.setSize(size)
		s.stage.Refresh()
	}
	if state.Target > 0 {
		m.target.SetNumber(state.Target)
	}
	m.board.update(event)
	m.clock.update(state)
	m.news.update(state, event)
	for _, racer := range m.racers {
		racer.update(state)
	}
	m.updateCover(event)
}

func (m *match) updateCover(event client.Event) {
	s := m.session
	switch {
	case event.Kind == client.Counted:
		m.setCover(newCountdown(&s.state))
	case s.state.Phase == client.Playing && len(m.cover.Objects) > 0:
		m.setCover()
	case event.Kind == client.Finished:
		table := matchTable
		if s.practice {
			table = practiceTable
		}
		storeResult(s.shell, table, s.state, m.clock.stop(&s.state))
		s.shell.LockKeys()
		m.result = newResult(s)
		m.hints.Objects = []fyne.CanvasObject{widgets.NewKeyBar(m.result.hints...)}
		m.hints.Refresh()
		m.report.Objects[0] = m.result.object
		m.setCover()
	case m.result != nil:
		m.result.update()
	}
}

func (m *match) setCover(objects ...fyne.CanvasObject) {
	m.cover.Objects = objects
	m.session.stage.Refresh()
}

func (m *match) Frame(elapsed time.Duration) {
	m.board.frame(elapsed)
	m.news.age(elapsed)
	for _, racer := range m.racers {
		racer.bar.glide(elapsed)
	}
	m.clock.update(&m.session.state)
	if m.result != nil {
		m.result.age += elapsed
	}
}

func (m *match) KeyDown(key keys.Key) {
	if m.result != nil {
		m.result.keyDown(key)
	} else {
		m.board.keyDown(key)
	}
}

func (m *match) KeyUp(key keys.Key) { m.board.keyUp(key) }
func (m *match) Interrupt()         { m.board.release() }

// arena is the board with whatever covers it.
type arena struct {
	widget.BaseWidget
	board *board
	cover fyne.CanvasObject
}

func newArena(board *board, cover fyne.CanvasObject) *arena {
	a := &arena{board: board, cover: cover}
	a.ExtendBaseWidget(a)
	return a
}

func (a *arena) Fit(space fyne.Size) fyne.Size { return a.board.Fit(space) }

func (a *arena) CreateRenderer() fyne.WidgetRenderer {
	return widget.NewSimpleRenderer(container.NewStack(a.board, a.cover))
}
