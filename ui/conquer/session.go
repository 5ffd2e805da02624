package conquer

import (
	"sync"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"

	"gridcade/games/conquer"
	"gridcade/games/conquer/client"
	"gridcade/games/conquer/host"
	"gridcade/games/conquer/protocol"
	"gridcade/ui"
	"gridcade/ui/keys"
	"gridcade/ui/look"
	"gridcade/ui/widgets"
)

// session is the screen of one seat, from the lobby through any number of
// matches. It owns the connection, and the server if there is one here, so
// however the player leaves it they end with it.
type session struct {
	shell    *ui.Shell
	id       protocol.SessionID
	client   *client.Client
	host     *host.Host // nil for a guest
	practice bool
	// answered, for a guest, is told once whether there is a seat.
	answered func(error)

	listening sync.WaitGroup
	addresses []string
	boardSize int // of the last match, or the host's choice for the next

	state     client.State
	view      view
	stage     *fyne.Container
	rejoining fyne.CanvasObject
	// staleFocus says that a control of the last view may still have the keys.
	staleFocus bool
	closed     bool
}

// view is what a session shows in one phase: the lobby or a match.
type view interface {
	ui.Screen
	// update shows the session's state, which the event has just changed.
	update(client.Event)
}

// blankView stands in until the first news comes.
type blankView struct{ ui.BaseScreen }

func (blankView) Content() fyne.CanvasObject { return &fyne.Container{} }
func (blankView) update(client.Event)        {}

func newSession(shell *ui.Shell) *session {
	return &session{
		shell: shell, boardSize: conquer.DefaultSettings().Size,
		view: blankView{}, stage: container.NewStack(), rejoining: newRejoiningBanner(),
	}
}

func newRejoiningBanner() fyne.CanvasObject {
	surface := widgets.NewSurface(look.Raised)
	surface.Outline = look.Danger
	words := widgets.NewHeading("Connection lost. Reconnecting…", look.Large).Centered()
	banner := widgets.Pad(0, 1, widgets.Column(0,
		container.NewCenter(container.NewStack(surface, widgets.Pad(3, 0.75, words))), layout.NewSpacer()))
	banner.Hide()
	return banner
}

func (s *session) Content() fyne.CanvasObject { return container.NewStack(s.stage, s.rejoining) }

func (s *session) Open()              {}
func (s *session) KeyUp(key keys.Key) { s.view.KeyUp(key) }
func (s *session) Interrupt()         { s.view.Interrupt() }

func (s *session) Frame(elapsed time.Duration) {
	if s.staleFocus && s.shell.Attended() { // under a dialog, the focus is out of reach
		s.staleFocus = false
		s.shell.Focus(nil)
	}
	s.view.Frame(elapsed)
}

func (s *session) KeyDown(key keys.Key) {
	if key.Name == fyne.KeyEscape {
		s.leave()
	} else {
		s.view.KeyDown(key)
	}
}

// Close hangs up. The app waits for that before it ends, so guests get their goodbye.
func (s *session) Close() {
	s.closed = true
	if s.client == nil {
		return
	}
	s.client.Close()
	s.shell.Go(func() {
		if s.host != nil {
			s.listening.Wait()
			s.host.Close()
		}
	})
}

// notify is the client's way in, from its own goroutine.
func (s *session) notify(state client.State, event client.Event) {
	s.shell.Do(func() {
		if !s.closed {
			s.update(state, event)
		}
	})
}

func (s *session) update(state client.State, event client.Event) {
	if answered := s.answered; answered != nil {
		s.answered = nil
		if answered(state.Err); s.closed {
			return
		}
	}
	before := s.state
	if state.Phase == client.Ended && before.Phase != client.Result {
		s.shell.GoHome()
		s.shell.ShowError("The session is over", state.Err)
		return
	}
	s.state = state
	s.chooseView(&before)
	s.view.update(event)
	widgets.SetVisible(s.rejoining, state.Rejoining)
	if effect := soundOf(&state, event); effect != nil && (!s.practice || state.Phase != client.Lobby) {
		s.shell.Speaker.Play(effect)
	}
}

func (s *session) chooseView(before *client.State) {
	switch now := s.state.Phase; {
	case now == client.Ended:
	case now == before.Phase && s.state.Me == before.Me: // a late rejoin gets a new seat
	case now == client.Lobby:
		if !s.practice { // which only passes through
			s.show(newLobby(s))
		}
	case before.Phase <= client.Lobby || now < before.Phase:
		s.show(newMatch(s))
	}
}

func (s *session) show(next view) {
	s.view, s.staleFocus = next, true
	s.stage.Objects = []fyne.CanvasObject{next.Content()}
	s.stage.Refresh()
}

func (s *session) leave() { s.ConfirmLeaving(s.shell.GoHome) }

// ConfirmLeaving implements ui.Guarded. It asks when leaving costs other people.
func (s *session) ConfirmLeaving(leave func()) {
	playing := s.state.Phase == client.Countdown || s.state.Phase == client.Playing
	switch {
	case s.host != nil && s.hasGuests():
		s.shell.Ask("End the session?", "You are the host. If you leave, it ends for everyone.", "End session", leave)
	case s.host == nil && playing:
		s.shell.Ask("Leave the match?", "It goes on without you, and you cannot come back to it.", "Leave match", leave)
	default:
		leave()
	}
}

func (s *session) hasGuests() bool {
	for i, seat := range s.state.Seats {
		if player := conquer.Player(i); seat.Connected && player != s.state.Me && !s.host.IsBot(player) {
			return true
		}
	}
	return false
}

// present counts the players who are connected.
func (s *session) present() (players int) {
	for _, seat := range s.state.Seats {
		if seat.Connected {
			players++
		}
	}
	return players
}

func (s *session) newPage(heading string, body, hints fyne.CanvasObject) fyne.CanvasObject {
	return ui.NewPage(s.shell.NewHeader("Leave", s.leave, newTitle(heading)), body, hints)
}
