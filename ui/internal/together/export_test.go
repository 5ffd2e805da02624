package together

import "gridcade/ui/internal/screen"

// SettleHost waits until the host behind a session's screen, and its bots, have done all that is due.
func SettleHost(s screen.Screen) { s.(*stage).session.Presence.Settle() }
