package round

import (
	"gridcade/internal/netplay/presence"
	"gridcade/internal/netplay/wire"
	"gridcade/ui/internal/focus"
	"gridcade/ui/internal/hints"
	"gridcade/ui/internal/input"
	"gridcade/ui/internal/overlay"
	"gridcade/ui/internal/say"
)

// Scheme implements screen.Screen.
func (r *Round) Scheme() *input.Scheme {
	switch {
	case r.result != nil:
		return input.RoundResult
	case r.menu != nil:
		return r.controls.Paused()
	}
	return r.controls
}

// seatOf lets someone who is alone at this computer play with any device.
func (r *Round) seatOf(event input.Event) int {
	for _, local := range r.local {
		if len(r.local) == 1 || local.Controller == event.Controller() {
			return local.Seat
		}
	}
	return wire.NoSeat
}

// Press implements screen.Screen.
func (r *Round) Press(event input.Event) bool {
	switch {
	case r.result != nil:
		return r.result.press(event)
	case r.menu != nil:
		return r.menu.Press(event)
	case event.Command == input.Pause, event.Command == input.Back && len(r.local) > 1: // one stray Esc must not end a sofa's round
		r.openMenu()
	case event.Command == input.Back:
		r.leave()
	default:
		return r.board.Press(r.seatOf(event), event)
	}
	return true
}

// Release implements screen.Screen.
func (r *Round) Release(event input.Event) {
	if !r.session.Input.IsHeldBy(event.Controller(), event.Command) {
		r.board.Release(r.seatOf(event), event.Command)
	}
}

// Interrupt implements screen.Screen. Only a round with nobody elsewhere stops for it.
func (r *Round) Interrupt() {
	r.active = false
	r.board.SetActive(false)
	if r.session.State.CanPause && r.result == nil {
		r.openMenu()
	}
}

func (r *Round) noticeUnplugging() {
	before := r.plugged
	r.plugged = 0
	for _, local := range r.local {
		if r.session.Input.IsPlugged(local.Controller.Device) {
			r.plugged++
		}
	}
	if r.plugged < before && r.session.State.CanPause {
		r.Interrupt()
	}
}

// noticeActive takes up the directions that are held as play starts or resumes.
func (r *Round) noticeActive() {
	s := r.session
	active := s.State.Phase == presence.Playing && !s.State.Reconnecting && r.menu == nil && !s.Dialogs.IsOpen()
	if active == r.active {
		return
	}
	r.active = active
	if r.board.SetActive(active); !active {
		return
	}
	held := s.Input.Held()
	for _, event := range held {
		if event.Command.IsDirection() {
			r.board.Press(r.seatOf(event), event)
		}
	}
	for _, event := range held { // last, since a move would end it
		if event.Command == input.Hold && s.Game.Matches.Board != nil {
			r.board.Press(r.seatOf(event), event)
		}
	}
}

func (r *Round) openMenu() {
	if r.menu != nil {
		return
	}
	s, title := r.session, say.Text("The match goes on")
	actions := overlay.PauseActions{Resume: r.closeMenu, Settings: s.Navigator.ShowSettings, Leave: r.leave}
	if s.State.CanPause {
		title, actions.Restart = say.Text("Paused"), r.restart
	}
	r.menu = overlay.NewPauseMenu(title, actions)
	r.noticeActive()
	r.showCard(r.overField(r.menu.Card))
	r.menu.SetOpen(true)
	r.legend.Set(r.Scheme(), hints.Of("Move (the focus)", input.Up, input.Down), hints.Of("Select", input.Confirm), hints.Of("Resume", input.Pause).Brief())
	s.Navigator.Relayout()
}

func (r *Round) closeMenu() {
	if r.menu == nil {
		return
	}
	if r.menu = nil; !r.session.Dialogs.IsOpen() {
		focus.Set(nil)
	}
	r.showCard()
	r.legend.Set(r.controls, r.playHints()...)
	r.noticeActive()
}

func (r *Round) restart() {
	if s := r.session; s.State.CanPause { // a watcher may have come since the menu opened
		s.Host.Abandon()
		s.Report(s.Host.Start())
	}
}

func (r *Round) leave() {
	if s := r.session; s.Host != nil && (s.State.CanPause || r.result != nil) {
		r.exits.Back()
	} else {
		s.Leave()
	}
}
