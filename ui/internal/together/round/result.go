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
	final   presence.State // as the round ended; people may come and go while its result shows
	seen    presence.State // as the status last followed it
	verdict overlay.Verdict
	delay   motion.Tween
	shown   func()

	rematch, watch, back *widgets.Button // a guest has no rematch, and not every game a replay
	backLabel            say.Message
	status               *widgets.Text
}

func newResult(s *session.Session, final presence.State, outcome screen.Outcome, exits Exits, shown func()) *result {
	if s.Host == nil {
		exits.BackLabel, exits.Back = "Leave", s.Leave
	}
	state := session.Shown(final)
	r := &result{
		Result: overlay.NewResult(s.Clock), session: s, final: final, shown: shown, backLabel: exits.BackLabel,
		verdict: verdictOf(state, outcome), delay: s.Clock.Tween(resultDelay),
		rematch: widgets.NewPrimaryButton(say.Text("Rematch"), theme.MediaReplayIcon(), func() { s.Report(s.Host.Rematch()) }),
		watch:   widgets.NewButton(say.Text("Watch the replay"), theme.MediaVideoIcon(), func() { exits.Watch(*outcome.Replay) }),
		back:    widgets.NewButton(say.Text(exits.BackLabel), nil, exits.Back),
		status:  widgets.NewText("", look.Small+1, look.Accented).Centered().Shortened(),
	}
	r.rematch.Hidden, r.watch.Hidden, r.status.Hidden = s.Host == nil, outcome.Replay == nil, s.Host != nil
	footer := widgets.Column(1.5, newStandings(state, outcome.Standings))
	for _, seat := range state.Seats {
		if seat.Failure != nil {
			cause := widgets.NewParagraph(say.Text("%s: %s", seat.Name, seat.Failure))
			cause.Resize(fyne.NewSize(resultWidth-4*look.Unit, 0)) // wrapped text knows its height only once it has a width
			footer.Add(cause)
		}
	}
	footer.Objects = append(footer.Objects, r.status, widgets.Even(1, r.rematch, r.watch, r.back))
	r.SetFooter(footer)
	return r
}

func verdictOf(state presence.State, outcome screen.Outcome) overlay.Verdict {
	if state.Winner == match.Tie {
		return overlay.Verdict{Title: say.Text("It's a tie"), Detail: outcome.Reason}
	}
	winner := state.Seats[state.Winner]
	verdict := overlay.Verdict{Title: say.Text("%s wins", winner.Name), Detail: outcome.Reason, Won: winner.Local}
	others := slices.Delete(state.Seats[:], state.Winner, state.Winner+1)
	if winner.Local && !slices.ContainsFunc(others, func(seat presence.Seat) bool { return seat.Local }) {
		verdict.Title = say.Text("You win!")
	}
	return verdict
}

func newStandings(state presence.State, standings []screen.Standing) fyne.CanvasObject {
	const figureWidth = 9 * look.Unit
	standings = slices.SortedStableFunc(slices.Values(standings), func(a, b screen.Standing) int { return cmp.Compare(a.Place, b.Place) })
	cell := func(text *widgets.Text, width float32) fyne.CanvasObject {
		text.Align = fyne.TextAlignTrailing
		return widgets.AtLeast(width, 0, text.Shortened())
	}
	table := widgets.Column(0.5)
	for i, standing := range standings {
		seat, labels, values := state.Seats[standing.Seat], widgets.Row(0.5), widgets.Row(0.5)
		figures := standing.Figures
		if state.Options != "" { // an older host keeps no count
			figures = append(slices.Clip(figures), screen.Figure{Label: say.Text("Wins"), Value: say.Number(seat.Wins)})
		}
		for _, figure := range figures {
			label := widgets.NewCaption(figure.Label)
			width := max(figureWidth, label.MinSize().Width+look.Unit)
			labels.Add(cell(label, width))
			values.Add(cell(widgets.NewHeading(figure.Value, look.Body), width))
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
	if s.State != r.seen {
		r.seen = s.State
		r.status.SetText(describeWait(s.State))
	}
	if r.Card.Visible() || r.delay.Running() {
		return
	}
	if r.reveal(); s.Host != nil { // a guest's late Confirm should not take them away
		r.regainFocus()
	}
}

func describeWait(state presence.State) string {
	switch {
	case state.Err != nil:
		return say.Cause(state.Err)
	case state.Automatic:
		return say.Text("The next round starts by itself.")
	}
	return say.Text("Waiting for the host…")
}

func (r *result) reveal() {
	r.Show(r.verdict)
	r.shown()
	r.session.Navigator.Relayout()
}

// regainFocus is only for a gamepad: on a keyboard, a late Space would work the button.
func (r *result) regainFocus() {
	if s := r.session; s.Input.LastDevice().IsPad() && !s.Dialogs.IsOpen() {
		buttons := []*widgets.Button{r.rematch, r.watch, r.back}
		focus.Set(buttons[slices.IndexFunc(buttons, (*widgets.Button).Visible)])
	}
}

func (r *result) hints() (shown []hints.Hint) {
	if r.rematch.Visible() {
		shown = append(shown, hints.Primary("Rematch"))
	}
	if r.watch.Visible() {
		shown = append(shown, hints.Of("Watch the replay", input.WatchReplay))
	}
	return append(shown, hints.Of(r.backLabel, input.Back))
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
