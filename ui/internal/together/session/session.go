// Package session is a window's part in a match, for the screens that show it: the
// connection, and which person at this computer plays with what.
package session

import (
	"encoding/json"
	"errors"
	"time"

	"gridcade/games/replay"
	"gridcade/internal/match"
	"gridcade/internal/netplay/host"
	"gridcade/internal/netplay/presence"
	"gridcade/storage"
	"gridcade/ui/internal/background"
	"gridcade/ui/internal/prefs"
	"gridcade/ui/internal/say"
	"gridcade/ui/internal/screen"
	"gridcade/ui/internal/seats"
)

// Session lasts from the lobby through any number of rounds.
type Session struct {
	screen.Services
	Presence *presence.Presence
	// Host is nil for a guest.
	Host *host.Host
	// Game is known once State has left presence.Connecting.
	Game  screen.Game
	State presence.State
	// Table is where the rounds count.
	Table storage.Table
	// Addresses is how others reach this host, once it has invited them.
	Addresses []string

	people  []*person
	catalog screen.Catalog
	tokens  *tokenKeeper // nil for a host
	invited bool
	closed  bool
}

// Open hosts a session with no socket. Whoever opened it has the first seat.
func Open(services screen.Services, game screen.Game, config host.Config) (*Session, error) {
	p, err := presence.Open(game.Matches.Network(), config)
	if err != nil {
		return nil, err
	}
	s := &Session{Services: services, Presence: p, Host: p.Host(), Game: game, Table: game.Matches.Wins}
	s.Seat(services.Input.LastDevice())
	return s, nil
}

func optionsSetting(game screen.Game) prefs.Setting[json.RawMessage] {
	return prefs.Setting[json.RawMessage]{Key: string(game.ID) + ".match"}
}

// LastOptions returns the options that a game's lobby last had, or none if they no
// longer work, as when their map has gone.
func LastOptions(p *prefs.Prefs, game screen.Game) json.RawMessage {
	options := optionsSetting(game).Get(p)
	if options == nil && game.Matches.FirstOptions != nil {
		options = game.Matches.FirstOptions(p)
	}
	options, _ = game.Matches.Network().TidyOptions(options)
	return options
}

// SetOptions changes the match's options, and remembers them.
func (s *Session) SetOptions(options json.RawMessage, eject bool) error {
	err := s.Host.SetOptions(options, eject)
	if err == nil {
		optionsSetting(s.Game).Set(s.Prefs, options)
	}
	return err
}

// LastBot is the built-in bot that the player last chose.
var LastBot = prefs.Setting[replay.BotKind]{Key: "bot", Default: match.Easy}

// Advance lets time pass, and takes in the news.
func (s *Session) Advance(elapsed time.Duration) {
	before := s.State
	if s.State = s.Presence.Advance(elapsed); s.State == before {
		return
	}
	if game, known := s.catalog.Find(s.State.Game); known && s.Game.ID == "" && game.Matches != nil {
		s.Game, s.Table = game, game.Matches.Wins
	}
	s.greet(before)
	s.dropRefused()
	s.SendHandling()
	if s.tokens != nil {
		s.tokens.keep(s.Presence.Players())
	}
	if s.State.Phase == presence.Countdown && before.Phase != presence.Countdown {
		s.rememberNames()
	}
}

// Shown returns a state with the seats' names as the player should see them.
func Shown(state presence.State) presence.State {
	for i, seat := range state.Seats {
		state.Seats[i].Name = seats.Name(seat.Name, seat.Bot)
	}
	return state
}

// IsOpen reports whether people elsewhere can join.
func (s *Session) IsOpen() bool { return s.Host == nil || s.invited }

// CheckShareable says why people elsewhere cannot play with some options, if they cannot.
func (s *Session) CheckShareable(options json.RawMessage) error {
	if check := s.Game.Matches.CheckShareable; check != nil {
		return check(options)
	}
	return nil
}

// Invite opens the session to the network, and then calls done.
func (s *Session) Invite(done func(error)) {
	if err := s.CheckShareable(s.State.Options.JSON()); err != nil || s.IsOpen() {
		done(err)
		return
	}
	s.invited = true
	address, name := "", s.State.Seats[0].Name
	if s.LoopbackOnly {
		address = "127.0.0.1:0"
	}
	background.Run(s.Tasks, func() ([]string, error) {
		_, err := s.Host.Invite(address, name)
		return s.Host.Addresses(), err
	}, func(addresses []string, err error) {
		if s.Addresses, s.invited = addresses, err == nil; !s.closed {
			done(err)
		}
	})
}

// Report tells the player why the host refused something. A request that a
// countdown overtook needs no words.
func (s *Session) Report(err error) {
	if err != nil && !errors.Is(err, host.ErrNotInLobby) {
		s.Dialogs.Announce("That cannot be done: %s.", err)
	}
	s.Advance(0)
}

// ConfirmLeaving calls leave, but asks first if that costs other people their game.
func (s *Session) ConfirmLeaving(leave func()) {
	inRound := s.State.Phase == presence.Countdown || s.State.Phase == presence.Playing
	switch {
	case s.Host != nil && !s.State.CanPause:
		s.Dialogs.Ask(say.Text("End the session?"), say.Text("You are the host. If you leave, it ends for everyone."), say.Text("End session"), leave)
	case s.Host == nil && inRound && !s.State.Watching:
		s.Dialogs.Ask(say.Text("Leave the match?"), say.Text("It goes on without you, and you cannot come back to this round."), say.Text("Leave match"), leave)
	default:
		leave()
	}
}

// Leave goes back to the game's first screen, if the player is sure.
func (s *Session) Leave() { s.ConfirmLeaving(s.Navigator.GoHome) }

// Close hangs up. The app waits for that before it ends, so the others get their goodbye.
func (s *Session) Close() {
	s.closed = true
	s.Presence.Close()
	if s.tokens != nil {
		s.tokens.close(s.State.Phase > presence.Connecting && s.Game.ID != "")
	}
	s.Tasks.Complete(func() { <-s.Presence.Done() })
}
