// Package bot plays one board of versus Tetris with the keys that a person has. A
// Chooser says where a piece should go, and the Driver brings it there at its pace.
package bot

import (
	"gridcade/games/tetris"
	"gridcade/internal/tetris/field"
)

// Position is the part of a View that changes only with a hold or a lock.
type Position struct {
	Cells [field.Rows][tetris.Columns]tetris.Kind // from the floor up
	Field field.Field
	// Queue has the piece in play, then the previews.
	Queue   [6]tetris.Kind
	Held    tetris.Kind
	CanHold bool
	InBag   [tetris.Z + 1]bool
	Streak  tetris.Streak
	Pieces  int
}

// View is all that a bot is shown: what a person at its seat sees or remembers.
type View struct {
	Position
	Piece       field.Piece
	Tick, Level int
	Waiting     int // rows on the meter
	// Presses counts the seat's keys that have taken effect, other than releases.
	Presses int
}

// Look returns the view of a game that is being played.
func Look(game *tetris.VersusGame, waiting, presses int) View {
	v := View{Piece: field.PieceOf(game.Piece()), Tick: game.Ticks(), Level: game.Level(), Waiting: waiting, Presses: presses}
	v.Held, v.CanHold, v.Streak, v.Pieces = game.Held(), game.CanHold(), game.Streak(), game.Pieces()
	v.Queue[0] = v.Piece.Kind
	copy(v.Queue[1:], game.Next())
	for kind := tetris.I; kind <= tetris.Z; kind++ {
		v.InBag[kind] = game.InBag(kind)
	}
	for y := range v.Cells {
		v.Cells[y] = game.Row(field.Visible - 1 - y)
		for x, kind := range v.Cells[y] {
			if kind != tetris.None {
				v.Field[x] |= 1 << y
			}
		}
	}
	return v
}

// Spare returns the kind that a hold would bring into play.
func (p *Position) Spare() tetris.Kind {
	if p.Held != tetris.None {
		return p.Held
	}
	return p.Queue[1]
}

// Start returns where a piece of a kind starts from: it is the piece in play, or it
// enters after a hold.
func (v *View) Start(kind tetris.Kind) (field.Piece, bool) {
	if kind == v.Piece.Kind {
		return v.Piece, true
	}
	if !v.CanHold || kind != v.Spare() {
		return field.Piece{}, false
	}
	return v.Field.Entry(kind)
}

// fall estimates the rows that a piece falls in some ticks. Up to level 12 gravity is
// close to the cube of the level.
func (v *View) fall(ticks int) int { return (ticks*v.Level*v.Level*v.Level + 1500) / 3000 }

// nearsStack reports whether the piece will be down to the top of the stack in some ticks.
func (v *View) nearsStack(ticks int) bool { return int(v.Piece.Y)-v.fall(ticks) < v.Field.Height() }

func (v *View) resting() bool { return v.Field.Lower(v.Piece, 1) == v.Piece }

// ghost returns the cells that a hard drop would fill.
func (v *View) ghost() field.Move { return v.Field.Lower(v.Piece, field.Rows).Resting() }
