// Package steering turns a player's commands into a game's actions, in solo
// games and in matches.
package steering

import (
	"slices"

	"gridcade/games"
	"gridcade/ui/internal/input"
)

// Move is what a command does to a game.
type Move struct {
	Press games.Action
	// Release follows when the command ends, if the move Holds.
	Release games.Action
	Holds   bool
	// Charge stands for Press if the move Charges, and was held through a countdown.
	Charge  games.Action
	Charges bool
}

// Tap makes a move of one action, as the command starts.
func Tap(action games.Action) Move { return Move{Press: action} }

// Hold makes a move of one action as the command starts, and another as it ends.
func Hold(press, release games.Action) Move { return Move{Press: press, Release: release, Holds: true} }

// Charged returns the move with another press, for when it is held through a countdown.
func (m Move) Charged(charge games.Action) Move {
	m.Charge, m.Charges = charge, true
	return m
}

// Moves maps commands to what they do.
type Moves map[input.Command]Move

// Player makes one player's moves, and remembers which of them are still held.
type Player struct {
	Moves Moves
	Apply func(games.Action)
	// Holding is the commands that still need their release, in the order of pressing.
	Holding []input.Command
}

// Press makes a command's move, and reports whether it has one. Repeats do
// nothing, because an engine repeats on its own clock.
func (p *Player) Press(event input.Event) bool {
	move, known := p.Moves[event.Command]
	if !known || event.Repeat {
		return known
	}
	p.begin(event.Command, move.Press)
	return true
}

// Charge makes the move of a command that was held through a countdown.
func (p *Player) Charge(event input.Event) {
	if move := p.Moves[event.Command]; move.Charges {
		p.begin(event.Command, move.Charge)
	} else {
		p.Press(event)
	}
}

func (p *Player) begin(command input.Command, action games.Action) {
	if p.Moves[command].Holds && !slices.Contains(p.Holding, command) {
		p.Holding = append(p.Holding, command)
	}
	p.Apply(action)
}

// Release ends a command's move, if that is held.
func (p *Player) Release(command input.Command) {
	if i := slices.Index(p.Holding, command); i >= 0 {
		p.Holding = slices.Delete(p.Holding, i, i+1)
		p.Apply(p.Moves[command].Release)
	}
}

// ReleaseAll lets go in the order of pressing, so that no earlier move takes
// over, and shifts the piece, as a later one is let go.
func (p *Player) ReleaseAll() {
	for len(p.Holding) > 0 {
		p.Release(p.Holding[0])
	}
}
