package bot

import (
	"gridcade/games/conquer/client"
	"gridcade/games/conquer/protocol"
)

// Join seats a bot that goes by real time.
//
// Deprecated: Use [Play], which can share the host's clock.
func Join(dial client.Dialer, session protocol.SessionID, level Level, seed uint64) *client.Client {
	return Play(client.Config{Session: session, Dial: dial}, level, seed)
}
