package host

import (
	"gridcade/games/conquer"
	"gridcade/games/conquer/bot"
	"gridcade/games/conquer/client"
	"gridcade/games/conquer/server"
)

// Practice starts a match between one person, in seat 0, and one to three bots.
// It opens no socket, so the host's SetPaused can pause it.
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
