// Package conquer holds the rules of Deny and Conquer. A Match reads no clock
// and does no I/O: its caller tells it the time and passes on its events.
package conquer

import (
	"time"

	"gridcade/internal/phrase"
)

// The limits of a match.
const (
	MinPlayers   = 2
	MaxPlayers   = 4
	MinSize      = 4
	MaxSize      = 12
	MaxTimeLimit = 24 * time.Hour
)

// Goal says how many boxes win.
type Goal string

// The goals.
const (
	Share    Goal = "share"    // one nth of the board, for n players
	Majority Goal = "majority" // more than half of the board
)

// Settings are the host's choices for a match.
type Settings struct {
	Size      int // boxes a side
	Goal      Goal
	TimeLimit time.Duration // zero for none
}

// DefaultSettings returns the settings that a host starts from.
func DefaultSettings() Settings {
	return Settings{Size: 8, Goal: Share, TimeLimit: 5 * time.Minute}
}

// Validate names the first setting that is out of range.
func (s Settings) Validate() error {
	switch {
	case s.Size < MinSize || s.Size > MaxSize:
		return phrase.Errorf("the board's size must be from %d to %d, not %d", MinSize, MaxSize, s.Size)
	case s.Goal != Share && s.Goal != Majority:
		return phrase.Errorf("the goal must be %s or %s, not %q", Share, Majority, s.Goal)
	case s.TimeLimit < 0 || s.TimeLimit > MaxTimeLimit:
		return phrase.Errorf("the time limit must be from 0 (none) to 24 hours")
	}
	return nil
}

// Target returns how many boxes win a match that starts with so many players.
func (s Settings) Target(players int) int {
	boxes := s.Size * s.Size
	if s.Goal == Majority {
		return boxes/2 + 1
	}
	return (boxes + players - 1) / players
}
