// Package server hosts one session of Deny and Conquer.
//
// Deprecated: Use internal/netplay/host, which serves every game. Everything here
// forwards to it.
package server

import (
	"cmp"

	"gridcade/games/conquer"
	"gridcade/internal/conquer/netgame"
	"gridcade/internal/netplay/host"
)

const OldClientSize = netgame.OldClientSize

var (
	ErrClosed     = host.ErrClosed
	ErrNotInLobby = host.ErrNotInLobby
	ErrTooFew     = host.ErrTooFew
)

type Options struct {
	conquer.Settings
	OldClients bool
}

func (o Options) Validate() error { return o.current().Check() }

func (o Options) current() netgame.Options {
	options := netgame.OptionsOf(o.Settings)
	options.OldClients = o.OldClients
	return options
}

type Server struct{ *host.Host }

// New opens a session in its lobby. With autoStart seats, unless that is zero, games
// follow one another whenever all are filled.
func New(options Options, autoStart int) (*Server, error) {
	if err := options.Validate(); err != nil {
		return nil, err
	}
	h, err := host.New(netgame.Game().Game, host.Config{
		Options: options.current().JSON(), OldClients: options.OldClients, Places: autoStart, Automatic: autoStart != 0, KeepBots: true,
	})
	if err != nil {
		return nil, err
	}
	return &Server{h}, nil
}

func (s *Server) Configure(options Options) error {
	if err := options.Validate(); err != nil {
		return err
	}
	return cmp.Or(s.SetOptions(options.current().JSON(), true), s.AdmitOldClients(options.OldClients, true))
}

func (s *Server) Unseat(player conquer.Player) { _ = s.Disconnect(int(player)) } // a free seat stays free
