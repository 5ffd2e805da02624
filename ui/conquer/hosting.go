package conquer

import (
	"errors"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"

	"gridcade/games/conquer"
	"gridcade/games/conquer/bot"
	"gridcade/games/conquer/client"
	"gridcade/games/conquer/host"
	"gridcade/games/conquer/server"
	"gridcade/ui/internal/focus"
	"gridcade/ui/internal/input"
	"gridcade/ui/internal/prefs"
	"gridcade/ui/widgets"
)

var hostSetting = prefs.Setting[server.Options]{Key: "conquer.host", Default: server.Options{Settings: conquer.DefaultSettings()}}

func loadHostOptions(p *prefs.Prefs) server.Options {
	if options := hostSetting.Get(p); options.Validate() == nil {
		return options
	}
	return hostSetting.Default
}

// startHosting opens a session with this player in its first seat, and shows it.
func (c common) startHosting() {
	const failure = "This computer cannot host"
	s, name := newSession(c), c.playerName()
	var err error
	if s.host, err = host.New(loadHostOptions(c.Prefs), 0); err == nil {
		s.client, err = s.host.Join(name, s.notify)
	}
	if err != nil {
		s.Close()
		c.Dialogs.ShowError(failure, err)
		return
	}
	s.id = s.host.ID()
	c.Navigator.Show(s)
	s.listening.Go(func() {
		err, addresses := c.net.listen(s.host, name), s.host.Addresses()
		s.whileOpen(func() {
			if err != nil {
				s.end(failure, err)
				return
			}
			s.addresses = addresses
			s.view.update(client.Event{})
		})
	})
}

// startMatch begins a match, from the lobby or from a result.
func (s *session) startMatch() {
	err := errors.Join(s.host.Lobby(), s.host.Start())
	// A second press may come before the news of the first.
	if err != nil && !errors.Is(err, server.ErrNotInLobby) {
		s.Dialogs.Notify("The match cannot start: " + err.Error() + ".")
	}
}

// hostControls is the host's part of the lobby: the bots, the options and Start.
type hostControls struct {
	session    *session
	options    server.Options
	form       *settingsForm
	oldClients *widgets.Switch
	start      *widgets.Button
	addBots    []*widgets.Button
}

func newHostControls(s *session) *hostControls {
	h := &hostControls{session: s, options: loadHostOptions(s.Prefs)}
	h.form = newSettingsForm(h.options.Settings, h.configure)
	h.oldClients = widgets.NewSwitch(h.options.OldClients, func(on bool) {
		if on {
			h.form.size.SetValue(server.OldClientSize)
		}
		h.configure()
	})
	h.start = widgets.NewPrimaryButton("Start", theme.MediaPlayIcon(), h.startMatch)
	for _, level := range botLevels {
		h.addBots = append(h.addBots, widgets.NewButton(level.String(), nil, func() { h.addBot(level) }))
	}
	s.boardSize = h.options.Size
	return h
}

func (h *hostControls) botButtons() fyne.CanvasObject {
	return widgets.Column(1, newNote("Add a bot").Centered(), widgets.Even(1, h.addBots[0], h.addBots[1], h.addBots[2]))
}

func (h *hostControls) optionsForm() fyne.CanvasObject {
	old := widgets.Field{Label: "Old client", Control: noted(h.oldClients, newNote("needs no ID; 8 × 8 only"))}
	return widgets.Column(1, widgets.NewForm(append(h.form.fields(), old)...), layout.NewSpacer(), h.form.target, h.start)
}

func (h *hostControls) update() {
	players := h.session.connected()
	h.form.explain(h.options.Settings, players)
	if h.start.SetEnabled(players >= conquer.MinPlayers); h.start.Disabled() {
		h.form.target.SetText("It takes two: wait for a friend, or add a bot.")
	}
	for _, button := range h.addBots {
		button.SetEnabled(players < conquer.MaxPlayers)
	}
}

// firstControl is where a gamepad's focus goes when it has no other place.
func (h *hostControls) firstControl() fyne.Focusable {
	if normal := h.addBots[1]; !normal.Disabled() {
		return normal
	}
	return h.start
}

func (h *hostControls) press(event input.Event) bool {
	switch event.Command {
	case input.AddEasyBot:
		h.addBot(bot.Easy)
	case input.AddNormalBot:
		h.addBot(bot.Normal)
	case input.AddHardBot:
		h.addBot(bot.Hard)
	case input.Play:
		h.startMatch()
	case input.Confirm:
		if at := focus.Current(); at == h.form.size.Field() || at == h.form.minutes.Field() {
			focus.Set(nil) // which only settles the number, since a start cannot be taken back
		} else {
			h.startMatch()
		}
	default:
		return false
	}
	return true
}

func (h *hostControls) addBot(level bot.Level) {
	if h.session.host.AddBot(level) != nil {
		h.session.Dialogs.Notify("There is no free seat for a bot.")
	}
}

func (h *hostControls) configure() {
	s, settings := h.session, h.form.settings()
	if settings.Size != server.OldClientSize {
		h.oldClients.SetOn(false)
	}
	options := server.Options{Settings: settings, OldClients: h.oldClients.On()}
	if s.host.Configure(options) != nil {
		return // the countdown has begun, and is about to take the form's place
	}
	h.options, s.boardSize = options, options.Size
	hostSetting.Set(s.Prefs, options)
	h.update()
}

func (h *hostControls) startMatch() {
	if h.configure(); !h.start.Disabled() {
		h.session.startMatch()
	}
}
