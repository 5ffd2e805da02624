// Package host is a session of Deny and Conquer on this computer, with its bots.
//
// Deprecated: Use internal/netplay/host, which serves every game. Everything here
// forwards to it.
package host

import (
	"errors"
	"net/netip"

	"gridcade/games/conquer"
	"gridcade/games/conquer/bot"
	"gridcade/games/conquer/client"
	"gridcade/games/conquer/server"
	"gridcade/internal/match"
	"gridcade/internal/netplay/host"
)

type Host struct {
	*server.Server
	players []*client.Client // those seated by Join
}

func New(options server.Options, autoStart int) (*Host, error) {
	s, err := server.New(options, autoStart)
	if err != nil {
		return nil, err
	}
	return &Host{Server: s}, nil
}

// Practice starts a match between one person, in seat 0, and one to three bots.
func Practice(settings conquer.Settings, name string, bots []bot.Level, notify func(client.State, client.Event)) (*Host, *client.Client, error) {
	h, err := New(server.Options{Settings: settings}, 0)
	if err != nil {
		return nil, nil, err
	}
	player, err := h.Join(name, notify)
	for _, level := range bots {
		if err == nil {
			err = h.AddBot(level)
		}
	}
	if err == nil {
		err = h.Start()
	}
	if err != nil {
		h.Close()
		return nil, nil, err
	}
	return h, player, nil
}

func (h *Host) Join(name string, notify func(client.State, client.Event)) (*client.Client, error) {
	player := client.Join(client.Config{Session: h.ID(), Name: name, Dial: h.Dial, Notify: notify})
	if _, err := player.Seated(); err != nil {
		return nil, err
	}
	h.players = append(h.players, player)
	return player, nil
}

func (h *Host) AddBot(level bot.Level) error {
	switch err := h.SetBot(host.AnySeat, match.BotChoice{Kind: match.Levels[level]}); {
	case errors.Is(err, host.ErrNoSeat):
		return client.ErrFull
	case errors.Is(err, host.ErrNotInLobby):
		return client.ErrStarted
	default:
		return err
	}
}

func (h *Host) IsBot(seat conquer.Player) bool {
	player, _ := h.Player(int(seat))
	return player.IsBot()
}

func (h *Host) RemoveBot(seat conquer.Player) {
	if h.IsBot(seat) {
		_ = h.Remove(int(seat)) // refused only once the session has closed
	}
}

func (h *Host) Listen(address, name string) (netip.AddrPort, error) { return h.Invite(address, name) }

func (h *Host) Close() {
	h.Server.Close()
	for _, player := range h.players {
		player.Close()
	}
}
