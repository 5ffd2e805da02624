// Package lobby is where the seats of any game are filled, its options set, and
// people elsewhere invited.
package lobby

import (
	"slices"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"

	"gridcade/games/replay"
	"gridcade/internal/match"
	"gridcade/internal/netplay/host"
	"gridcade/internal/netplay/presence"
	"gridcade/internal/netplay/wire"
	"gridcade/ui/internal/focus"
	"gridcade/ui/internal/hints"
	"gridcade/ui/internal/input"
	"gridcade/ui/internal/say"
	"gridcade/ui/internal/screen"
	"gridcade/ui/internal/together/session"
	"gridcade/ui/look"
	"gridcade/ui/widgets"
)

type lobby struct {
	screen.Base
	session *session.Session

	cards                   [match.MaxSeats]*SeatCard
	options                 *optionsPanel
	invitation              *invitation
	keyboard, invite, start *widgets.Button
	status                  *widgets.Text
	legend                  *hints.Legend
	body                    *fyne.Container

	shown   presence.State
	plugged []bool // for each local seat, as shown
}

// New makes the lobby of a session. Its owner advances the session.
func New(s *session.Session) screen.Screen {
	l := &lobby{session: s, invitation: newInvitation(s), legend: hints.NewBar(s.Input, input.Lobby)}
	l.options = newOptionsPanel(s, l.invitation.open)
	l.keyboard = widgets.NewButton("", theme.ContentAddIcon(), func() { l.seat(input.Keyboard) })
	l.invite = widgets.NewButton(say.Text("Invite"), theme.ComputerIcon(), l.inviteOrCopy)
	l.start = widgets.NewPrimaryButton(say.Text("Start"), theme.MediaPlayIcon(), func() { s.Report(s.Host.Start()) })
	l.start.Hidden = s.Host == nil
	l.status = widgets.NewText("", look.Body-1, look.Accented).Shortened()
	l.status.Align = fyne.TextAlignTrailing
	for seat := range l.cards {
		l.cards[seat] = newSeatCard(s, seat)
	}
	return l
}

func (l *lobby) Content() fyne.CanvasObject {
	s, cards := l.session, widgets.Even(1.5)
	for _, card := range l.cards {
		cards.Add(card)
	}
	buttons := widgets.Beside(2, widgets.Row(1, l.keyboard, l.invite), l.status, nil)
	if s.Host != nil {
		buttons = widgets.Beside(2, nil, buttons, widgets.AtLeast(20*look.Unit, 0, l.start))
	}
	l.body = widgets.Column(1.5, layout.NewSpacer(), cards, widgets.Even(1.5, l.options.panel, l.invitation.panel), buttons, layout.NewSpacer())
	title := widgets.NewHeading(say.Text("%s together", s.Game.Title), look.Heading).Centered().Shortened()
	return screen.NewPage(screen.NewHeader("Leave", s.Leave, title, s.Navigator.ShowHelp), widgets.Limit(120*look.Unit, 0, l.body), l.legend)
}

func (l *lobby) Open() {
	if l.update(); l.start.Visible() {
		focus.Set(l.start)
	}
}

func (*lobby) Scheme() *input.Scheme { return input.Lobby }

func (l *lobby) Frame(time.Duration) {
	if s := l.session; s.State != l.shown || !slices.Equal(l.plugged, l.pluggedNow()) || l.invitation.isStale() {
		l.update()
	}
}

func (l *lobby) pluggedNow() (plugged []bool) {
	for _, local := range l.session.Local() {
		plugged = append(plugged, l.session.Input.IsPlugged(local.Controller.Device))
	}
	return plugged
}

func (l *lobby) update() {
	s := l.session
	l.shown, l.plugged = s.State, l.pluggedNow()
	for _, card := range l.cards {
		card.update()
	}
	l.options.update()
	l.invitation.update()

	l.keyboard.Text = say.Text("Play by keyboard")
	if slices.ContainsFunc(s.Local(), func(local screen.LocalSeat) bool { return !local.Controller.Device.IsPad() }) {
		l.keyboard.Text = say.Text("Share the keyboard")
	}
	l.keyboard.Hidden = !s.CanSeat(input.Keyboard)
	if s.IsOpen() && l.invite.Text == say.Text("Invite") {
		l.invite.Text, l.invite.Icon = say.Text("Copy ID"), theme.ContentCopyIcon()
	}
	l.start.SetEnabled(l.taken() >= match.MinSeats)
	l.status.SetText(l.describeWait())
	l.legend.Set(input.Lobby, l.hints()...)
	focus.DropHidden(l.body)
	s.Navigator.Relayout()
}

func (l *lobby) taken() (count int) {
	for _, seat := range l.session.State.Seats {
		if seat.Taken {
			count++
		}
	}
	return count
}

func (l *lobby) mayAddBot() bool { return l.session.Host != nil && l.taken() < l.session.State.Places }

func (l *lobby) describeWait() string {
	switch s := l.session; {
	case s.State.Reconnecting:
		return say.Text("Connection lost. Reconnecting…")
	case s.State.Automatic:
		return say.Text("It starts when every seat is taken.")
	case s.Host == nil:
		return say.Text("Waiting for the host to start…")
	case l.start.Disabled():
		return say.Text("It takes two.")
	}
	return ""
}

func (l *lobby) hints() []hints.Hint {
	s, shown := l.session, []hints.Hint{hints.Of("Select", input.Confirm).PadOnly()}
	if s.Host != nil {
		shown = append(shown, hints.Primary("Start"))
	}
	if l.mayAddBot() {
		shown = append(shown, hints.Of("Add a bot", input.AddEasyBot, input.AddNormalBot, input.AddHardBot))
	}
	if l.keyboard.Visible() {
		shown = append(shown, hints.Of("Keyboard", input.SeatKeyboard))
	}
	if s.IsOpen() {
		shown = append(shown, hints.Of("Copy ID", input.CopyID))
	} else {
		shown = append(shown, hints.Of("Invite", input.Invite))
	}
	return append(shown, hints.Of("Leave", input.Back))
}

// Seat implements screen.Seating. The last person's Back leaves the lobby instead.
func (l *lobby) Seat(event input.Event) bool {
	s := l.session
	switch seat := s.SeatOf(event.Controller()); {
	case !event.Device.IsPad():
		return false
	case event.Command == input.Confirm && s.CanSeat(event.Device) && l.hasRoom():
		l.seat(event.Device)
	case event.Command == input.Back && seat != wire.NoSeat && len(s.Local()) > 1:
		s.Unseat(seat)
	case event.Command == input.Back && seat == wire.NoSeat && len(s.Local()) > 1: // as from one who has just left their seat
	default:
		return false
	}
	return true
}

func (l *lobby) hasRoom() bool {
	state := l.session.State
	return slices.ContainsFunc(state.Seats[:state.Places], func(seat presence.Seat) bool { return !seat.Taken || seat.Bot != "" })
}

func (l *lobby) seat(device input.Device) {
	if l.session.CanSeat(device) {
		l.session.Seat(device)
		l.update()
	}
}

var botCommands = map[input.Command]replay.BotKind{input.AddEasyBot: match.Easy, input.AddNormalBot: match.Normal, input.AddHardBot: match.Hard}

func (l *lobby) Press(event input.Event) bool {
	s := l.session
	switch bot, addsBot := botCommands[event.Command]; {
	case addsBot && l.mayAddBot():
		setBot(s, host.AnySeat, match.BotChoice{Kind: bot})
	case event.Command == input.SeatKeyboard:
		l.seat(input.Keyboard)
	case event.Command == input.Invite, event.Command == input.CopyID && s.IsOpen():
		l.inviteOrCopy()
	case event.Proceeds() && s.Host != nil:
		l.start.OnTapped()
	case event.Command == input.Back:
		s.Leave()
	default:
		return false
	}
	return true
}

func (l *lobby) inviteOrCopy() {
	s := l.session
	if !s.IsOpen() {
		l.invitation.open()
		return
	}
	fyne.CurrentApp().Clipboard().SetContent(string(s.Presence.ID()))
	l.invite.Icon = theme.ConfirmIcon()
	l.invite.SetText(say.Text("Copied"))
}
