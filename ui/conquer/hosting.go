package conquer

import (
	"errors"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"

	"gridcade/games/conquer"
	"gridcade/games/conquer/client"
	"gridcade/games/conquer/host"
	"gridcade/games/conquer/server"
	"gridcade/ui"
	"gridcade/ui/widgets"
)

var hostSetting = ui.Setting[server.Options]{Key: "conquer.host", Default: server.Options{Settings: conquer.DefaultSettings()}}

func loadHostOptions(shell *ui.Shell) server.Options {
	if options := hostSetting.Get(shell); options.Validate() == nil {
		return options
	}
	return hostSetting.Default
}

// hostSession opens a session with this player in its first seat, and shows it.
func hostSession(shell *ui.Shell, net network) {
	s, name := newSession(shell), shell.PlayerName()
	var err error
	if s.host, err = host.New(loadHostOptions(shell), 0); err != nil {
		s.failToHost(err)
		return
	}
	if s.client, err = s.host.Join(name, s.notify); err != nil {
		s.host.Close()
		s.failToHost(err)
		return
	}
	s.id = s.host.ID()
	shell.Show(s)
	s.listening.Go(func() {
		err := net.listen(s.host, name)
		addresses := s.host.Addresses()
		shell.Do(func() {
			switch {
			case s.closed:
			case err != nil:
				s.failToHost(err)
			default:
				s.addresses = addresses
				s.view.update(client.Event{})
			}
		})
	})
}

func (s *session) failToHost(err error) {
	s.shell.GoHome()
	s.shell.ShowError("This computer cannot host", err)
}

// start begins a match, from the lobby or from a result.
func (s *session) start() {
	err := errors.Join(s.host.Lobby(), s.host.Start())
	// A second press may come before the news of the first.
	if err != nil && !errors.Is(err, server.ErrNotInLobby) {
		s.shell.Notify("The match cannot start: " + err.Error() + ".")
	}
}

// hostPanel is the host's part of the lobby: the options and Start.
type hostPanel struct {
	session    *session
	options    server.Options
	form       *settingsForm
	oldClients *widgets.Switch
	start      *widgets.Button
}

func newHostPanel(s *session) *hostPanel {
	p := &hostPanel{session: s, options: loadHostOptions(s.shell)}
	p.form = newSettingsForm(p.options.Settings, p.configure)
	p.oldClients = widgets.NewSwitch(p.options.OldClients, func(on bool) {
		if on {
			p.form.size.SetValue(server.OldClientSize)
		}
		p.configure()
	})
	p.start = widgets.NewPrimaryButton("Start", theme.MediaPlayIcon(), p.startMatch)
	s.boardSize = p.options.Size
	return p
}

func (p *hostPanel) content() fyne.CanvasObject {
	old := widgets.Field{Label: "Old client", Control: noted(p.oldClients, newNote("needs no ID; 8 × 8 only"))}
	return widgets.Column(1, widgets.NewForm(append(p.form.fields(), old)...), layout.NewSpacer(), p.form.target, p.start)
}

func (p *hostPanel) update() {
	players := p.session.present()
	p.form.explain(p.options.Settings, players)
	p.start.SetEnabled(players >= conquer.MinPlayers)
	if p.start.Disabled() {
		p.form.target.SetText("It takes two: wait for a friend, or add a bot.")
	}
}

func (p *hostPanel) configure() {
	s, settings := p.session, p.form.settings()
	if settings.Size != server.OldClientSize {
		p.oldClients.SetOn(false)
	}
	options := server.Options{Settings: settings, OldClients: p.oldClients.On()}
	if s.host.Configure(options) != nil {
		return // the countdown has begun, and is about to take the form's place
	}
	p.options, s.boardSize = options, options.Size
	hostSetting.Set(s.shell, options)
	p.update()
}

// confirm is Enter. In a number it only settles that, since a start cannot be taken back.
func (p *hostPanel) confirm() {
	shell := p.session.shell
	if focused := shell.Window.Canvas().Focused(); focused == p.form.size.Field() || focused == p.form.minutes.Field() {
		shell.Focus(nil)
		return
	}
	p.startMatch()
}

func (p *hostPanel) startMatch() {
	if p.configure(); !p.start.Disabled() {
		p.session.start()
	}
}
