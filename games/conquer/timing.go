package conquer

import (
	"math"
	"time"
)

const (
	// HoldTime is how long a box must be held before it can be claimed.
	HoldTime = 3 * time.Second
	// ClaimGrace is how early a claim may come and still be granted on time.
	ClaimGrace = 500 * time.Millisecond

	holdExpiry  = 5 * time.Second
	forfeitTime = 15 * time.Second
	never       = time.Duration(math.MaxInt64)
)

// Advance moves the match's clock forward to now, counted from its start.
// Whatever falls due on the way happens at its own time, so the outcome does
// not depend on how often Advance is called.
func (m *Match) Advance(now time.Duration) {
	for {
		due, ok := m.NextDeadline()
		if !ok || due > now {
			break
		}
		m.now = due
		m.handleDeadline()
	}
	m.now = max(m.now, now)
}

// NextDeadline returns when the match will next change by itself, if ever.
func (m *Match) NextDeadline() (time.Duration, bool) {
	due := min(m.timeLimitDeadline(), m.forfeitDeadline())
	for _, h := range m.holds {
		due = min(due, h.deadline())
	}
	return due, !m.over && due != never
}

// TimeLeft returns what remains of the time limit, or zero if there is none.
func (m *Match) TimeLeft() time.Duration {
	return max(m.limit-m.now, 0)
}

// handleDeadline does the first thing that is due now. Holds come first, so that
// a claim at the last instant counts.
func (m *Match) handleDeadline() {
	for player, h := range m.holds {
		switch {
		case h.deadline() > m.now:
			continue
		case h.claiming:
			m.grant(Player(player))
		default:
			m.letGo(Player(player))
		}
		return
	}
	if last, count := m.presentPlayers(); count == 1 && m.forfeitDeadline() <= m.now {
		m.end(last)
		return
	}
	m.end(m.board.leader())
}

func (h hold) deadline() time.Duration {
	switch {
	case !h.active:
		return never
	case h.claiming:
		return h.since + HoldTime
	}
	return h.since + holdExpiry
}

func (m *Match) timeLimitDeadline() time.Duration {
	if m.limit == 0 {
		return never
	}
	return m.limit
}

// forfeitDeadline returns when a match that has no opponents left in it ends.
func (m *Match) forfeitDeadline() time.Duration {
	if _, count := m.presentPlayers(); count >= MinPlayers {
		return never
	}
	return m.presenceChangedAt + forfeitTime
}

// presentPlayers counts the players who are connected, and returns the last of them.
func (m *Match) presentPlayers() (last Player, count int) {
	for player, present := range m.present {
		if present {
			last, count = Player(player), count+1
		}
	}
	return last, count
}
