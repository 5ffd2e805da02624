package round

import (
	"cmp"
	"slices"
	"strconv"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"gridcade/internal/match"
	"gridcade/internal/netplay/presence"
	"gridcade/ui/internal/focus"
	"gridcade/ui/internal/hints"
	"gridcade/ui/internal/input"
	"gridcade/ui/internal/motion"
	"gridcade/ui/internal/overlay"
	"gridcade/ui/internal/say"
	"gridcade/ui/internal/screen"
	"gridcade/ui/internal/seats"
	"gridcade/ui/internal/together/session"
	"gridcade/ui/look"
	"gridcade/ui/widgets"
)

const (
	resultWidth = 76 * look.Unit
	// resultDelay lets everyone see how the round ended before the panel covers it.
	resultDelay = 900 * time.Millisecond
)

// result shows each seat's place and figures, and offers what comes next.
type result struct {
	*overlay.Result
	session *session.Session
	verdict overlay.Verdict
	delay   motion.Tween
	shown   func()

	rematch, watch, back *widgets.Button // a guest has no rematch, and not every game a replay
	status               *widgets.Text
}

func newResult(s *session.Session, outcome screen.Outcome, exits Exits, shown func()) *result {
	r := &result{
		Result: overlay.NewResult(s.Clock), session: s, shown: shown,
		verdict: verdictOf(s, outcome), delay: s.Clock.Tween(resultDelay),
		rematch: widgets.NewPrimaryButton(say.Text("Rematch"), theme.MediaReplayIcon(), func() { s.Report(s.Host.Rematch()) }),
		watch:   widgets.NewButton(say.Text("Watch the replay"), theme.MediaVideoIcon(), func() { exits.Watch(*outcome.Replay) }),
		back:    widgets.NewButton(exits.BackLabel, nil, exits.Back),
		status:  widgets.NewText("", look.Small+1, look.Accented).Centered().Shortened(),
	}
	if s.Host == nil {
		r.back.Text, r.back.OnTapped = say.Text("Leave"), s.Leave
	}
	r.rematch.Hidden, r.watch.Hidden, r.status.Hidden = s.Host == nil, outcome.Replay == nil, s.Host != nil
	footer := widgets.Column(1.5, newStandings(s.State, outcome.Standings))
	for _, seat := range s.State.Seats {
		if seat.Failure != "" {
			cause := widgets.NewParagraph(seat.Name + ": " + seat.Failure)
			cause.Resize(fyne.NewSize(resultWidth-4*look.Unit, 0)) // wrapped text knows its height only once it has a width
			footer.Add(cause)
		}
	}
	footer.Objects = append(footer.Objects, r.status, widgets.Even(1, r.rematch, r.watch, r.back))
	r.SetFooter(footer)
	return r
}

func verdictOf(s *session.Session, outcome screen.Outcome) overlay.Verdict {
	winner := s.State.Winner
	if winner == match.Tie {
		return overlay.Verdict{Title: say.Text("It's a tie"), Detail: outcome.Reason}
	}
	seat := s.State.Seats[winner]
	verdict := overlay.Verdict{Title: seat.Name + " wins", Detail: outcome.Reason, Won: seat.Local}
	if seat.Local && len(s.Local()) == 1 {
		verdict.Title = say.Text("You win!")
	}
	return verdict
}

func newStandings(state presence.State, standings []screen.Standing) fyne.CanvasObject {
	const figureWidth = 9 * look.Unit
	standings = slices.SortedStableFunc(slices.Values(standings), func(a, b screen.Standing) int { return cmp.Compare(a.Place, b.Place) })
	cell := func(text *widgets.Text) fyne.CanvasObject {
		text.Align = fyne.TextAlignTrailing
		return widgets.AtLeast(figureWidth, 0, text.Shortened())
	}
	table := widgets.Column(0.5)
	for i, standing := range standings {
		seat, labels, values := state.Seats[standing.Seat], widgets.Row(0.5), widgets.Row(0.5)
		figures := standing.Figures
		if state.Options != "" { // an older host keeps no count
			figures = append(slices.Clip(figures), screen.Figure{Label: say.Text("Wins"), Value: strconv.Itoa(seat.Wins)})
		}
		for _, figure := range figures {
			labels.Add(cell(widgets.NewCaption(figure.Label)))
			values.Add(cell(widgets.NewHeading(figure.Value, look.Body)))
		}
		if i == 0 {
			table.Add(widgets.Beside(0, nil, &fyne.Container{}, labels))
		}
		place := widgets.AtLeast(2*look.Unit, 0, widgets.NewHeading(strconv.Itoa(standing.Place), look.Large).Centered())
		name := widgets.NewText(seat.Name, look.Body+1, look.Ink).Shortened()
		table.Add(widgets.Beside(1, widgets.Row(1, place, seats.NewBadge(3.5, standing.Seat).Object), name, values))
	}
	return widgets.Pad(1, 0, table)
}

func (r *result) frame() {
	s := r.session
	switch {
	case s.State.Err != nil:
		r.status.SetText(s.State.Err.Error())
	case s.State.Automatic:
		r.status.SetText(say.Text("The next round starts by itself."))
	default:
		r.status.SetText(say.Text("Waiting for the host…"))
	}
	if r.Card.Visible() || r.delay.Running() {
		return
	}
	r.Show(r.verdict)
	r.shown()
	s.Navigator.Relayout()
	if s.Host != nil && s.Input.LastDevice().IsPad() && !s.Dialogs.IsOpen() { // on a keyboard, a late Space would work it
		focus.Set(r.rematch)
	}
}

func (r *result) hints() (shown []hints.Hint) {
	if r.rematch.Visible() {
		shown = append(shown, hints.Primary(say.Message(r.rematch.Text)))
	}
	if r.watch.Visible() {
		shown = append(shown, hints.Of(say.Message(r.watch.Text), input.WatchReplay))
	}
	return append(shown, hints.Of(say.Message(r.back.Text), input.Back))
}

// press takes nothing before the panel shows, since a gamepad's Confirm and Back also play.
func (r *result) press(event input.Event) bool {
	switch {
	case !r.Card.Visible():
	case event.Proceeds() && r.rematch.Visible():
		r.rematch.OnTapped()
	case event.Command == input.WatchReplay && r.watch.Visible():
		r.watch.OnTapped()
	case event.Command == input.Back:
		r.back.OnTapped()
	default:
		return false
	}
	return true
}
