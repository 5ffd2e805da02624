package conquer

import (
	"iter"
	"time"
)

// Match is one game, from an empty board to its result. Actions happen at the
// time last given to Advance. Once it is over, nothing changes it.
type Match struct {
	board  Board
	target int
	limit  time.Duration
	now    time.Duration
	over   bool
	events []Event

	holds   [MaxPlayers]hold
	present [MaxPlayers]bool
	// presenceChangedAt is when a player last dropped or returned.
	presenceChangedAt time.Duration
}

// hold is the box that a player is holding down. No two active holds share a box.
type hold struct {
	active   bool
	box      Box
	since    time.Duration
	claiming bool // a claim came a little early, and waits for HoldTime
}

// NewMatch starts a match between two or more players, with valid settings.
func NewMatch(settings Settings, players []Player) *Match {
	m := &Match{
		board:  NewBoard(settings.Size),
		target: settings.Target(len(players)),
		limit:  settings.TimeLimit,
	}
	for _, player := range players {
		m.present[player] = true
	}
	return m
}

// Board returns who owns what.
func (m *Match) Board() Board { return m.board }

// Target returns how many boxes win.
func (m *Match) Target() int { return m.target }

// Holds yields every held box with its holder.
func (m *Match) Holds() iter.Seq2[Box, Player] {
	return func(yield func(Box, Player) bool) {
		for player, h := range m.holds {
			if h.active && !yield(h.box, Player(player)) {
				return
			}
		}
	}
}

// Events returns what has happened since it was last called, in order. The
// slice is valid until the match next changes.
func (m *Match) Events() []Event {
	events := m.events
	m.events = m.events[:0]
	return events
}

// Hold takes hold of a box, and lets go of the player's previous one.
func (m *Match) Hold(player Player, box Box) {
	if m.over || m.holder(box) == player {
		return
	}
	if !m.board.Contains(box) || m.holder(box) != Nobody || m.board.Owner(box) == player {
		m.report(Denied, box, player)
		return
	}
	m.letGo(player)
	m.holds[player] = hold{active: true, box: box, since: m.now}
	m.report(Held, box, player)
}

// Release lets go of the box, if the player holds it.
func (m *Match) Release(player Player, box Box) {
	if m.holder(box) == player {
		m.letGo(player)
	}
}

// Claim asks for a box that the player has held for long enough.
func (m *Match) Claim(player Player, box Box) {
	if m.over {
		return
	}
	early := m.holds[player].since + HoldTime - m.now
	switch {
	case m.holder(box) != player || early > ClaimGrace:
		m.report(Denied, box, player)
	case early > 0:
		m.holds[player].claiming = true
	default:
		m.grant(player)
	}
}

// Drop notes that a player has lost the connection, and with it the hold.
func (m *Match) Drop(player Player) {
	m.letGo(player)
	m.setPresent(player, false)
}

// Return notes that a dropped player is connected again.
func (m *Match) Return(player Player) {
	m.setPresent(player, true)
}

func (m *Match) setPresent(player Player, present bool) {
	if m.present[player] != present {
		m.present[player], m.presenceChangedAt = present, m.now
	}
}

func (m *Match) holder(box Box) Player {
	for held, player := range m.Holds() {
		if held == box {
			return player
		}
	}
	return Nobody
}

func (m *Match) letGo(player Player) {
	if h := m.holds[player]; h.active {
		m.holds[player] = hold{}
		m.report(Released, h.box, player)
	}
}

func (m *Match) grant(player Player) {
	box := m.holds[player].box
	m.holds[player] = hold{}
	m.board.Give(box, player)
	m.report(Claimed, box, player)
	if m.board.Count(player) >= m.target {
		m.end(player)
	} else if m.board.full() {
		m.end(m.board.leader())
	}
}

func (m *Match) end(winner Player) {
	m.over = true
	clear(m.holds[:])
	m.report(Won, Box{}, winner)
}

func (m *Match) report(kind EventKind, box Box, player Player) {
	m.events = append(m.events, Event{kind, box, player})
}
