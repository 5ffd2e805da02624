package together

import (
	"gridcade/ui/internal/screen"
	"gridcade/ui/internal/together/session"
)

// SessionOf returns the session behind a screen.
func SessionOf(s screen.Screen) *session.Session { return s.(*stage).session }

// SettleHost waits until the host behind a session's screen, and its bots, have done all that is due.
func SettleHost(s screen.Screen) { SessionOf(s).Presence.Settle() }
