package tetris

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"

	"gridcade/games"
	"gridcade/ui/internal/say"
	"gridcade/ui/look"
	"gridcade/ui/widgets"
)

// state is a word for how the game stands, and the colours that go with it.
type state struct {
	word      say.Message
	face, ink fyne.ThemeColorName
}

var (
	playingState = state{"playing (a game's state)", look.Raised, look.Ink}
	pausedState  = state{"paused (a game's state)", look.Accented, look.OnAccent}
	lostState    = state{"game over (a game's state)", look.Danger, look.OnAccent}
	wonState     = state{"finished (a game's state)", look.Success, look.OnAccent}
)

// status says how the game stands, and pauses or resumes it on a click. It never
// takes the focus, since keys and gamepads have a command for that.
type status struct {
	widget.BaseWidget
	onTapped func() // nil in a replay
	state    state
}

func newStatus() *status {
	s := &status{state: playingState}
	s.ExtendBaseWidget(s)
	return s
}

func (s *status) show(game games.Status, paused bool) {
	now := playingState
	switch {
	case game == games.Over:
		now = lostState
	case game == games.Won:
		now = wonState
	case paused:
		now = pausedState
	}
	if now != s.state {
		s.state = now
		s.Refresh()
	}
}

func (s *status) Tapped(*fyne.PointEvent) {
	if s.onTapped != nil {
		s.onTapped()
	}
}

func (s *status) Cursor() desktop.Cursor {
	if s.onTapped == nil || s.state == lostState || s.state == wonState {
		return desktop.DefaultCursor
	}
	return desktop.PointerCursor
}

func (s *status) CreateRenderer() fyne.WidgetRenderer {
	face, word := widgets.NewSurface(look.Raised), widgets.NewHeading("", look.Body+1).Centered()
	return (&widgets.Renderer{
		Widget: s,
		Parts:  []fyne.CanvasObject{face, word},
		Least:  func() fyne.Size { return fyne.NewSize(0, 5*look.Unit) },
		Arrange: func(size fyne.Size) {
			face.Resize(size)
			word.Resize(size)
		},
		Update: func() { face.Color, word.Color, word.Text = s.state.face, s.state.ink, say.Text(s.state.word) },
	}).Ready()
}
