// Package scene is what the parts of the screen know of a round.
package scene

import (
	"time"

	"gridcade/games/conquer"
	"gridcade/internal/conquer/netgame"
	"gridcade/internal/netplay/presence"
)

// Scene is a round at one frame.
type Scene struct {
	presence.State
	netgame.View
	// Now is the session's time, which stands still during a pause.
	Now time.Time
	// You is the player at this computer, or Nobody if there are several or none.
	You conquer.Player
}

// IsLocal reports whether someone at this computer is that player.
func (s *Scene) IsLocal(player conquer.Player) bool {
	return player != conquer.Nobody && s.Seats[player].Local
}

// Free returns how many boxes nobody owns.
func (s *Scene) Free() (count int) {
	for _, owner := range s.Board.All() {
		if owner == conquer.Nobody {
			count++
		}
	}
	return count
}

// Victor returns who has won, or Nobody.
func (s *Scene) Victor() conquer.Player { return conquer.Player(s.Winner) }

// TimeIsUp reports whether the round ended by its time limit. A rejoin rounds the deadline to a second.
func (s *Scene) TimeIsUp() bool {
	return !s.Deadline.IsZero() && !s.Ended.IsZero() && s.Deadline.Sub(s.Ended) <= time.Second
}
