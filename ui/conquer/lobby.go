package conquer

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/layout"

	"gridcade/games/conquer"
	"gridcade/games/conquer/bot"
	"gridcade/games/conquer/client"
	"gridcade/ui"
	"gridcade/ui/keys"
	"gridcade/ui/look"
	"gridcade/ui/widgets"
)

var botKeys = map[fyne.KeyName]bot.Level{fyne.Key1: bot.Easy, fyne.Key2: bot.Normal, fyne.Key3: bot.Hard}

// lobby shows who is in and how others get in. The host also sets the match up here.
type lobby struct {
	ui.BaseScreen
	session    *session
	invitation *invitation
	seats      [conquer.MaxPlayers]*seatRow

	// These are the host's alone.
	panel   *hostPanel
	addBots []*widgets.Button
}

func newLobby(s *session) *lobby {
	l := &lobby{session: s, invitation: newInvitation(s)}
	for player := range conquer.Player(conquer.MaxPlayers) {
		l.seats[player] = newSeatRow(s, player)
	}
	if s.host != nil {
		l.panel = newHostPanel(s)
		for _, level := range botLevels {
			l.addBots = append(l.addBots, widgets.NewButton(level.String(), nil, func() { l.addBot(level) }))
		}
	}
	return l
}

func (l *lobby) Content() fyne.CanvasObject {
	seats := widgets.Column(1)
	for _, seat := range l.seats {
		seats.Add(seat.content())
	}
	var side fyne.CanvasObject
	hints := []widgets.Hint{widgets.Keys("Copy ID", fyne.KeyC), widgets.Keys("Leave", fyne.KeyEscape)}
	if l.panel == nil {
		waiting := widgets.NewText("Waiting for the host to start…", look.Body, look.Accented).Centered()
		side = widgets.Column(2, layout.NewSpacer(), newLegend(l.session.state.Me), waiting, layout.NewSpacer())
	} else {
		buttons := widgets.Even(1)
		for _, button := range l.addBots {
			buttons.Add(button)
		}
		seats.Objects = append(seats.Objects, layout.NewSpacer(), newNote("Add a bot").Centered(), buttons)
		side = l.panel.content()
		hints = append([]widgets.Hint{widgets.Keys("Start", fyne.KeyReturn), widgets.Keys("Add a bot", fyne.Key1, fyne.Key2, fyne.Key3)}, hints...)
	}
	body := widgets.Column(2, l.invitation.content(),
		widgets.Beside(2, widgets.AtLeast(43*look.Unit, 0, widgets.NewPanel(seats)), widgets.NewPanel(side), nil))
	return l.session.newPage("Lobby", widgets.Limit(104*look.Unit, 0, body), widgets.NewKeyBar(hints...))
}

func (l *lobby) update(client.Event) {
	l.invitation.update()
	for _, seat := range l.seats {
		seat.update()
	}
	if l.panel != nil {
		l.panel.update()
	}
	for _, button := range l.addBots {
		button.SetEnabled(l.session.present() < conquer.MaxPlayers)
	}
}

func (l *lobby) KeyDown(key keys.Key) {
	level, addsBot := botKeys[key.Position]
	switch {
	case key.Name == fyne.KeyC:
		l.invitation.copyID()
	case l.panel == nil:
	case key.Name == fyne.KeyReturn:
		l.panel.confirm()
	case addsBot:
		l.addBot(level)
	}
}

func (l *lobby) addBot(level bot.Level) {
	if err := l.session.host.AddBot(level); err != nil {
		l.session.shell.Notify("There is no free seat for a bot.")
	}
}
