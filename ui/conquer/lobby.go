package conquer

import (
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"

	"gridcade/games/conquer"
	"gridcade/games/conquer/client"
	"gridcade/ui/conquer/internal/players"
	"gridcade/ui/conquer/internal/tiles"
	"gridcade/ui/internal/focus"
	"gridcade/ui/internal/hints"
	"gridcade/ui/internal/input"
	"gridcade/ui/internal/screen"
	"gridcade/ui/look"
	"gridcade/ui/widgets"
)

// lobby shows who is in and how others get in. The host also sets the match up here.
type lobby struct {
	screen.Base
	session    *session
	invitation *invitation
	seats      [conquer.MaxPlayers]seatRow
	controls   *hostControls // nil for a guest
}

type seatRow struct {
	badge  *players.Badge
	name   *widgets.Text
	remove *widgets.Button
}

func (l *lobby) Content() fyne.CanvasObject {
	s, seats := l.session, widgets.Column(1)
	for player := range conquer.Player(conquer.MaxPlayers) {
		seats.Add(l.newSeatRow(player))
	}
	var side fyne.CanvasObject
	sheet := []hints.Hint{selectHint, hints.Of("Copy ID", input.CopyID), leaveHint}
	if s.host == nil {
		waiting := widgets.NewText("Waiting for the host to start…", look.Body, look.Accented).Centered()
		side = widgets.Column(2, layout.NewSpacer(), players.NewLegend(s.state.Me), waiting, layout.NewSpacer())
	} else {
		l.controls = newHostControls(s)
		seats.Objects = append(seats.Objects, layout.NewSpacer(), l.controls.botButtons())
		side = l.controls.optionsForm()
		sheet = append([]hints.Hint{hints.Primary("Start the match"), hints.Of("Add a bot", input.AddEasyBot, input.AddNormalBot, input.AddHardBot)}, sheet...)
	}
	l.invitation = newInvitation(s.id, s.host != nil)
	body := widgets.Column(2, l.invitation.panel,
		widgets.Beside(2, widgets.AtLeast(43*look.Unit, 0, widgets.NewPanel(seats)), widgets.NewPanel(side), nil))
	return s.newPage("Leave", s.leave, "Lobby", widgets.Limit(104*look.Unit, 0, body), hints.NewBar(s.Input, l.Scheme(), sheet...))
}

func (l *lobby) newSeatRow(player conquer.Player) fyne.CanvasObject {
	row := seatRow{
		badge:  players.NewBadge(5, tiles.Of(player)),
		name:   widgets.NewText("", look.Body+2, look.Ink).Shortened(),
		remove: widgets.NewQuietButton("", theme.CancelIcon(), func() { l.session.host.RemoveBot(player) }),
	}
	l.seats[player] = row
	end := container.NewStack(row.remove)
	if player == l.session.state.Me {
		end.Add(players.NewYouTag())
	}
	return widgets.Beside(1.5, row.badge.Object, row.name, widgets.AtLeast(5*look.Unit, 0, end))
}

func (l *lobby) update(client.Event) {
	s := l.session
	l.invitation.showAddresses(s.addresses)
	for player := range conquer.Player(conquer.MaxPlayers) {
		seat, row, color := s.state.Seats[player], l.seats[player], look.Ink
		if !seat.Taken {
			seat.Name, color = "Free seat", look.Quiet
		}
		row.badge.Show(player, seat.Taken)
		row.name.SetText(seat.Name)
		row.name.SetColor(color)
		widgets.SetVisible(row.remove, seat.Taken && s.host != nil && s.host.IsBot(player))
	}
	if l.controls != nil {
		l.controls.update()
	}
	focus.DropHidden(s.stage)
}

// Frame keeps a gamepad's focus in sight, as controls come and go with the seats.
func (l *lobby) Frame(time.Duration) {
	if s := l.session; l.controls != nil && s.Input.LastDevice().IsPad() && s.Navigator.Attended() && focus.Current() == nil {
		focus.Set(l.controls.firstControl())
	}
}

func (*lobby) Scheme() *input.Scheme { return input.Lobby }

func (l *lobby) Press(event input.Event) bool {
	if event.Command == input.CopyID {
		l.invitation.copy.OnTapped()
		return true
	}
	return l.controls != nil && l.controls.press(event)
}
