package conquer

import (
	"sync"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"gridcade/games/conquer"
	"gridcade/games/conquer/client"
	"gridcade/games/conquer/host"
	"gridcade/games/conquer/protocol"
	"gridcade/ui/internal/focus"
	"gridcade/ui/internal/input"
	"gridcade/ui/internal/pictures"
	"gridcade/ui/internal/screen"
	"gridcade/ui/look"
	"gridcade/ui/widgets"
)

// session is the screen of one seat, from the lobby through any number of
// matches. It owns the connection, and the server if there is one here, so
// however the player leaves it they end with it.
type session struct {
	common
	id       protocol.SessionID
	client   *client.Client
	host     *host.Host // nil for a guest
	practice bool
	// answered, for a guest, is told once whether there is a seat.
	answered func(error)

	listening sync.WaitGroup
	addresses []string
	boardSize int // of the last match, or the host's choice for the next

	state            client.State
	view             view
	stage, rejoining *fyne.Container
	// staleFocus says that a control of the last view may still have the focus,
	// which cannot be taken from it while a dialog is open.
	staleFocus bool
	closed     bool
}

// view is what a session shows in one phase: the lobby or a match.
type view interface {
	screen.Screen
	// update shows the session's state, which the event has just changed.
	update(client.Event)
}

// blankView stands in until the first news comes.
type blankView struct{ screen.Base }

func (blankView) update(client.Event) {}

func newSession(c common) *session {
	words := widgets.NewHeading("Connection lost. Reconnecting…", look.Large).Centered()
	rejoining := widgets.Pad(0, 1, widgets.Column(0, container.NewCenter(widgets.NewCard(look.Danger, widgets.Pad(3, 0.75, words)))))
	rejoining.Hide()
	return &session{common: c, boardSize: conquer.DefaultSettings().Size, view: blankView{}, stage: container.NewStack(), rejoining: rejoining}
}

func (s *session) Content() fyne.CanvasObject { return container.NewStack(s.stage, s.rejoining) }

func (s *session) Open()                     { s.Prefs.SetPlayerName(s.playerName()) }
func (s *session) Scheme() *input.Scheme     { return s.view.Scheme() }
func (s *session) Release(event input.Event) { s.view.Release(event) }
func (s *session) Interrupt()                { s.view.Interrupt() }

func (s *session) Press(event input.Event) bool {
	if s.view.Press(event) {
		return true
	}
	if event.Command == input.Back {
		s.leave()
	}
	return event.Command == input.Back
}

func (s *session) Frame(elapsed time.Duration) {
	if s.staleFocus && s.Navigator.Attended() {
		s.staleFocus = false
		focus.Set(nil)
	}
	s.view.Frame(elapsed)
}

// Close hangs up. The app waits for that before it ends, so guests get their goodbye.
func (s *session) Close() {
	s.closed = true
	s.view.Close()
	if s.client != nil {
		s.client.Close()
	}
	if s.host != nil {
		s.Tasks.Complete(func() {
			s.listening.Wait()
			s.host.Close()
		})
	}
}

// whileOpen runs f on the main goroutine, unless the session has closed by then.
func (s *session) whileOpen(f func()) {
	s.Tasks.Do(func() {
		if !s.closed {
			f()
		}
	})
}

// notify is called by the client, on its own goroutine.
func (s *session) notify(state client.State, event client.Event) {
	s.whileOpen(func() { s.update(state, event) })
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
		s.end("The session is over", state.Err)
		return
	}
	if s.practice && state.Phase == client.Lobby {
		return // Practice is there only while its bots sit down
	}
	s.state = state
	switch now := state.Phase; {
	case now == client.Ended: // the result stays up
	case now == before.Phase && state.Me == before.Me: // a late rejoin gets a new seat, and so a new view
	case now == client.Lobby:
		s.show(&lobby{session: s})
	case before.Phase <= client.Lobby || now < before.Phase:
		s.show(newMatch(s))
	}
	s.view.update(event)
	widgets.SetVisible(s.rejoining, state.Rejoining)
	if effect := soundOf(&state, event); effect != nil {
		s.Speaker.Play(effect)
	}
}

func (s *session) show(next view) {
	s.view.Close()
	s.view, s.staleFocus = next, true
	s.stage.Objects = []fyne.CanvasObject{next.Content()}
	pictures.FreeSince(pictures.Start)
	s.stage.Refresh()
	next.Open()
}

func (s *session) end(what string, cause error) {
	s.Navigator.GoHome()
	s.Dialogs.ShowError(what, cause)
}

func (s *session) leave() { s.ConfirmLeaving(s.Navigator.GoHome) }

// ConfirmLeaving implements screen.Guarded. It asks when leaving costs other people.
func (s *session) ConfirmLeaving(leave func()) {
	playing := s.state.Phase == client.Countdown || s.state.Phase == client.Playing
	switch {
	case s.host != nil && s.hasGuests():
		s.Dialogs.Ask("End the session?", "You are the host. If you leave, it ends for everyone.", "End session", leave)
	case s.host == nil && playing:
		s.Dialogs.Ask("Leave the match?", "It goes on without you, and you cannot come back to it.", "Leave match", leave)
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

func (s *session) connected() (players int) {
	for _, seat := range s.state.Seats {
		if seat.Connected {
			players++
		}
	}
	return players
}
