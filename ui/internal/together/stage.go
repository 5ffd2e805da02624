package together

import (
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"gridcade/games/replay"
	"gridcade/internal/netplay/presence"
	"gridcade/ui/internal/background"
	"gridcade/ui/internal/focus"
	"gridcade/ui/internal/input"
	"gridcade/ui/internal/pictures"
	"gridcade/ui/internal/say"
	"gridcade/ui/internal/screen"
	"gridcade/ui/internal/together/lobby"
	"gridcade/ui/internal/together/round"
	"gridcade/ui/internal/together/session"
	"gridcade/ui/internal/viewer"
)

// stage implements screen.Screen by passing everything on to what is in front.
type stage struct {
	session *session.Session
	exits   round.Exits
	holder  *fyne.Container

	front     screen.Screen
	round     *round.Round // nil in the lobby
	roundName string
	attended  bool
}

func newStage(s *session.Session, back func(), backLabel say.Message) *stage {
	st := &stage{session: s, holder: container.NewStack()}
	st.exits = round.Exits{Back: back, BackLabel: backLabel, Watch: st.watch}
	st.front = screen.Base{}
	return st
}

func (st *stage) Content() fyne.CanvasObject   { return st.holder }
func (st *stage) Open()                        { st.Frame(0) }
func (st *stage) Scheme() *input.Scheme        { return st.front.Scheme() }
func (st *stage) Press(event input.Event) bool { return st.front.Press(event) }
func (st *stage) Release(event input.Event)    { st.front.Release(event) }
func (st *stage) Interrupt()                   { st.front.Interrupt() }

// ConfirmLeaving implements screen.Guarded.
func (st *stage) ConfirmLeaving(leave func()) { st.session.ConfirmLeaving(leave) }

// Seat implements screen.Seating.
func (st *stage) Seat(event input.Event) bool {
	seating, ok := st.front.(screen.Seating)
	return ok && seating.Seat(event)
}

// Reword implements screen.Rewording. The session goes on as it is.
func (st *stage) Reword() {
	if st.round == nil {
		st.closeAll()
		st.show(lobby.New(st.session))
		return
	}
	if st.round.Reword(); st.front == st.round {
		st.round.Open()
	} else if replay, ok := st.front.(screen.Rewording); ok {
		replay.Reword()
	}
	st.front.Frame(0)
}

func (st *stage) Frame(elapsed time.Duration) {
	s := st.session
	if st.round != nil && st.round.Paused() {
		s.Advance(0)
	} else {
		s.Advance(elapsed)
	}
	if attended := s.Navigator.Attended(); attended != st.attended {
		st.attended = attended
		s.SendHandling() // the settings may have been open
	}
	switch state := s.State; {
	case state.Phase == presence.Ended && st.round != nil && st.round.Ended(): // the result stays up
	case state.Phase == presence.Ended:
		s.Navigator.GoHome()
		s.Dialogs.ShowError("The session is over", state.Err)
		return
	case state.Phase == presence.Lobby && (st.round != nil || st.holder.Objects == nil):
		st.closeAll()
		st.show(lobby.New(s))
	case state.Phase > presence.Lobby && (st.round == nil || state.Round != st.roundName || st.round.Ended() && state.Phase < presence.Result):
		st.closeAll()
		st.round, st.roundName = round.New(s, st.exits), state.Round
		st.show(st.round)
	}
	st.front.Frame(elapsed)
}

func (st *stage) show(next screen.Screen) {
	st.session.Dialogs.CloseAll() // nobody should miss the start of a round behind one
	focus.Set(nil)
	st.front, st.holder.Objects = next, []fyne.CanvasObject{next.Content()}
	pictures.FreeSince(pictures.Start)
	st.holder.Refresh()
	next.Open()
}

// watch shows the replay in front of the result, until the player or the host moves on.
func (st *stage) watch(file replay.File) {
	s, ended := st.session, st.round
	background.Run(s.Tasks, func() (viewer.Recording, error) { return viewer.OfMatch(s.Services, s.Game.Matches, file) },
		func(recording viewer.Recording, err error) {
			switch {
			case st.front != ended:
			case err != nil:
				s.Dialogs.ShowError(screen.CannotWatch, err)
			default:
				st.show(viewer.New(s.Services, recording, func() {
					st.front.Close()
					st.show(ended)
				}))
			}
		})
}

func (st *stage) closeAll() {
	if st.round != nil && st.front != st.round {
		st.round.Close()
	}
	st.front.Close()
	st.front, st.round = screen.Base{}, nil
}

func (st *stage) Close() {
	st.closeAll()
	st.session.Close()
}
