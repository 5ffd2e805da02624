package server

import (
	"errors"

	"gridcade/games/conquer/internal/gameclock"
)

var errNetworked = errors.New("a session that is open to the network cannot be paused")

// Clock returns the clock on which the session's games run. A client in this
// process takes it as its Config.Clock, and so pauses with the server.
func (s *Server) Clock() *gameclock.Clock { return s.clock }

// SetPaused stops the session's clock, or lets it go on. Pings go on meanwhile,
// so nobody drops. Once Listen has been called it refuses to pause, since the
// protocol has no way to tell other computers.
func (s *Server) SetPaused(paused bool) error {
	return s.request(func() error {
		if paused && s.networked {
			return errNetworked
		}
		s.clock.SetPaused(paused)
		return nil
	})
}
