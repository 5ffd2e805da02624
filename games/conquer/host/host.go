// Package host puts together what hosting takes: a server, its bots, a socket
// and an advertisement. Until Listen is called it opens no socket; Practice
// is a host that never listens.
package host

import (
	"context"
	"math/rand/v2"
	"net/netip"
	"sync"

	"gridcade/games/conquer"
	"gridcade/games/conquer/bot"
	"gridcade/games/conquer/client"
	"gridcade/games/conquer/server"
)

// Host is a session on this computer. Use it from one goroutine. Only Close
// ever waits for the network.
type Host struct {
	*server.Server
	bots    [conquer.MaxPlayers]*client.Client
	players []*client.Client // those seated by Join

	address         netip.AddrPort
	stopAdvertising context.CancelFunc
	advertising     sync.WaitGroup
}

// New opens a session in its lobby. See server.New for autoStart.
func New(options server.Options, autoStart int) (*Host, error) {
	s, err := server.New(options, autoStart)
	if err != nil {
		return nil, err
	}
	return &Host{Server: s, stopAdvertising: func() {}}, nil
}

// Join seats the person at this computer.
func (h *Host) Join(name string, notify func(client.State, client.Event)) (*client.Client, error) {
	player := client.Join(client.Config{Session: h.ID(), Name: name, Dial: h.Dial, Clock: h.Clock(), Notify: notify})
	if _, err := player.Seated(); err != nil {
		return nil, err
	}
	h.players = append(h.players, player)
	return player, nil
}

// AddBot seats a bot in the first free seat.
func (h *Host) AddBot(level bot.Level) error {
	player := bot.Play(client.Config{Session: h.ID(), Dial: h.Dial, Clock: h.Clock()}, level, rand.Uint64())
	seat, err := player.Seated()
	if err == nil {
		h.bots[seat] = player
	}
	return err
}

// IsBot reports whether one of this host's bots has the seat.
func (h *Host) IsBot(seat conquer.Player) bool { return h.bots[seat] != nil }

// RemoveBot makes the bot in the seat leave, if there is one.
func (h *Host) RemoveBot(seat conquer.Player) {
	if player := h.bots[seat]; player != nil {
		h.bots[seat] = nil
		h.Unseat(seat) // so that the seat is free by the time we return
		player.Close()
	}
}

// Close ends the session and tells the other players so. It takes up to half a
// second if one of them is slow to hang up.
func (h *Host) Close() {
	h.stopAdvertising()
	h.Server.Close()
	for seat := range conquer.Player(conquer.MaxPlayers) {
		h.RemoveBot(seat)
	}
	for _, player := range h.players {
		player.Close()
	}
	h.advertising.Wait()
}
