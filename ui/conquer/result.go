package conquer

import (
	"fmt"

	"fyne.io/fyne/v2"

	"gridcade/games/conquer"
	"gridcade/games/conquer/client"
	"gridcade/ui/conquer/internal/players"
	"gridcade/ui/conquer/internal/tiles"
	"gridcade/ui/internal/focus"
	"gridcade/ui/internal/hints"
	"gridcade/ui/internal/input"
	"gridcade/ui/internal/overlay"
	"gridcade/ui/look"
	"gridcade/ui/widgets"
)

// result says who won and why, and offers what comes next.
type result struct {
	*overlay.Result
	session         *session
	primary, second *widgets.Button // nil for a guest
	secondCommand   input.Command
	waiting         *widgets.Text // for a guest
}

func newResult(s *session) *result {
	r := &result{Result: overlay.NewResult(s.Clock), session: s}
	switch {
	case s.practice:
		r.primary = widgets.NewPrimaryButton("Play again", nil, s.startPractice)
		r.second, r.secondCommand = widgets.NewButton("Options", nil, s.showOptions), input.Options
	case s.host != nil:
		r.primary = widgets.NewPrimaryButton("Lobby", nil, func() { _ = s.host.Lobby() }) // refused only once a rematch has begun
		r.second, r.secondCommand = widgets.NewButton("Rematch", nil, s.startMatch), input.Restart
	default:
		r.waiting = widgets.NewText("Waiting for the host…", look.Small+1, look.Accented).Centered().Shortened()
		r.SetFooter(r.waiting)
		return r
	}
	r.SetFooter(r.Buttons(r.primary, r.second))
	return r
}

// show displays the verdict, and returns the hints that go with it.
func (r *result) show(timeIsUp bool) []hints.Hint {
	state := &r.session.state
	r.Show(overlay.Verdict{Title: headline(state), Detail: reason(state, timeIsUp), Won: state.Winner == state.Me, Emblem: newEmblem(state)})
	if r.primary == nil {
		return []hints.Hint{leaveHint}
	}
	if r.session.Input.LastDevice().IsPad() { // on a keyboard, a late Hold would work a focused button
		focus.Set(r.primary)
	}
	return []hints.Hint{selectHint, hints.Primary(r.primary.Text), hints.Of(r.second.Text, r.secondCommand), leaveHint}
}

func (r *result) update() {
	if s := r.session; r.second != nil {
		r.second.SetEnabled(s.connected() >= conquer.MinPlayers)
	} else if s.state.Err != nil {
		r.waiting.SetText(s.state.Err.Error())
	}
}

func (r *result) press(event input.Event) bool {
	switch {
	case r.primary == nil:
		return false
	case event.Proceeds():
		r.primary.OnTapped()
	case event.Command == r.secondCommand && !r.second.Disabled():
		r.second.OnTapped()
	default:
		return false
	}
	return true
}

func headline(state *client.State) string {
	const room = 27 * look.Unit
	switch state.Winner {
	case conquer.Nobody:
		return "It's a tie"
	case state.Me:
		return "You win!"
	}
	if byName := state.Seats[state.Winner].Name + " wins"; widgets.NewHeading(byName, look.Heading).MinSize().Width <= room {
		return byName
	}
	return players.ColorNames[state.Winner] + " wins"
}

// newEmblem shows the mark of the winner, or of those who tied.
func newEmblem(state *client.State) fyne.CanvasObject {
	row, most := widgets.Row(0.5), 0
	for player := range conquer.Player(conquer.MaxPlayers) {
		most = max(most, state.Board.Count(player))
	}
	for player := range conquer.Player(conquer.MaxPlayers) {
		tied := state.Winner == conquer.Nobody && state.Seats[player].InMatch && state.Board.Count(player) == most
		if tied || player == state.Winner {
			row.Add(players.NewBadge(3.5, tiles.Of(player)).Object)
		}
	}
	return row
}

// reason works out why the match has just ended, which the protocol does not say.
func reason(state *client.State, timeIsUp bool) string {
	free := false
	for _, owner := range state.Board.All() {
		free = free || owner == conquer.Nobody
	}
	switch {
	case state.MissedEnd:
		return "It ended while you were away."
	case state.Winner != conquer.Nobody && state.Board.Count(state.Winner) >= state.Target:
		return fmt.Sprintf("First to %d boxes.", state.Target)
	case !free:
		return "Every box is claimed."
	case timeIsUp:
		return "Time is up."
	}
	return "Everyone else dropped out."
}
