// Package together is the screen of a session: it shows the lobby, each round and
// its replay in turn, and keeps the connection through them all.
package together

import (
	"encoding/json"

	"gridcade/games/replay"
	"gridcade/internal/match"
	"gridcade/internal/netplay/host"
	"gridcade/storage"
	"gridcade/ui/internal/screen"
	"gridcade/ui/internal/together/session"
)

// ShowLobby opens the present game's lobby, with a bot in the second seat. With
// invite, it is open to the network at once, and has no bot.
func ShowLobby(services screen.Services, invite bool) {
	game := services.Navigator.Game()
	s := open(services, session.LastOptions(services.Prefs, game))
	switch {
	case s == nil:
		return
	case invite:
		s.Invite(func(err error) { s.Report(err) })
	default:
		s.Report(s.Host.SetBot(host.AnySeat, match.BotChoice{Kind: session.LastBot.Get(s.Prefs)}))
	}
	Show(s)
}

// Practice is a round against bots that skips the lobby.
type Practice struct {
	Options json.RawMessage
	Bots    []replay.BotKind
	// Table is where its rounds count.
	Table storage.Table
}

// Start begins a practice of the present game.
func (p Practice) Start(services screen.Services) {
	s := open(services, p.Options)
	if s == nil {
		return
	}
	for _, kind := range p.Bots {
		s.Report(s.Host.SetBot(host.AnySeat, match.BotChoice{Kind: kind}))
	}
	s.Table = p.Table
	s.Report(s.Host.Start())
	services.Navigator.Show(newStage(s, services.Navigator.GoHome, "Menu"))
}

func open(services screen.Services, options json.RawMessage) *session.Session {
	s, err := session.Open(services, services.Navigator.Game(), host.Config{Options: options})
	if err != nil {
		services.Dialogs.ShowError("The match cannot be set up", err)
	}
	return s
}

// Show shows a session whose game is known, and closes it in the end.
func Show(s *session.Session) {
	s.Navigator.Enter(s.Game.ID)
	s.Navigator.Show(newStage(s, func() { s.Host.Abandon() }, "Lobby"))
}

// SessionOf returns the session behind a screen that Show has shown.
func SessionOf(s screen.Screen) *session.Session { return s.(*stage).session }
