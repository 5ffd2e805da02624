package round

import (
	"slices"

	"fyne.io/fyne/v2"

	"gridcade/internal/match"
	"gridcade/internal/netplay/presence"
	"gridcade/ui/internal/hints"
	"gridcade/ui/internal/input"
	"gridcade/ui/internal/say"
	"gridcade/ui/internal/seats"
	"gridcade/ui/internal/together/session"
	"gridcade/ui/look"
	"gridcade/ui/widgets"
)

var youAre = [match.MaxSeats]say.Message{"You are red", "You are green", "You are blue", "You are yellow"}

func (r *Round) whoIsWho() fyne.CanvasObject {
	if len(r.local) != 1 {
		return widgets.NewCaption(say.Text("Get ready")).Centered()
	}
	seat := r.local[0].Seat
	return widgets.Center(widgets.Row(1, seats.NewBadge(3.5, seat).Object, widgets.NewHeading(say.Text(youAre[seat]), look.Body)))
}

// playHints leaves the moves out for a player who is out, and for several, who each have other keys.
func (r *Round) playHints() []hints.Hint {
	label := say.Message("Menu")
	if r.session.State.CanPause {
		label = "Pause"
	}
	shared := []hints.Hint{hints.Of(label, input.Pause).Brief()}
	if len(r.local) != 1 || r.out {
		return shared
	}
	return slices.Concat(r.session.Game.Matches.Hints, shared)
}

// noticeOut works both ways, since a rival's late input may bring the player back in.
func (r *Round) noticeOut() {
	if out := len(r.local) == 1 && r.board.IsOut(r.local[0].Seat); out != r.out {
		if r.out = out; r.menu == nil && r.result == nil {
			r.legend.Set(r.controls, r.playHints()...)
		}
	}
}

// followState puts trouble in the title, where it hides no part of the game.
func (r *Round) followState() {
	s := r.session
	r.seen, r.shown = s.State, session.Shown(s.State)
	title, color := s.Game.Title, look.Ink
	if trouble := describeTrouble(r.shown); trouble != "" {
		title, color = trouble, look.Danger
	} else if s.State.Watching {
		title = say.Text("Watching %s", title)
	}
	r.title.SetText(title)
	r.title.SetColor(color)
}

func describeTrouble(state presence.State) string {
	if state.Reconnecting {
		return say.Text("Connection lost. Reconnecting…")
	}
	for _, seat := range slices.Backward(state.Seats[:]) {
		switch {
		case seat.Failure != nil:
			return say.Text("%s has stopped working", seat.Name) // the result has room for why
		case seat.InRound && !seat.Connected && state.Phase == presence.Playing:
			return say.Text("%s is not connected", seat.Name)
		}
	}
	return ""
}
