package tetris

import "gridcade/games"

// shownGarbage is how many rows of garbage Dig keeps on the board.
const shownGarbage = 9

// pit is the garbage of a game of Dig. In other modes it is empty.
type pit struct {
	buried int // rows that have yet to rise
	shown  int // rows on the board
	holes  games.Dice
	hole   int // of the last row to rise
}

func newPit(seed games.Seed, rows int) pit {
	// The holes must not follow the rolls that deal the pieces.
	p := pit{buried: rows, holes: (^seed).Dice()}
	p.hole = p.holes.Below(Columns)
	return p
}

// topUp raises rows until enough show, and reports whether the stack had room.
func (p *pit) topUp(b *board) bool {
	for p.buried > 0 && p.shown < shownGarbage {
		p.buried--
		p.shown++
		p.hole = (p.hole + p.holes.Between(1, Columns-1)) % Columns
		if !b.raise(p.hole) {
			return false
		}
	}
	return true
}

// dig takes note of the rows of garbage that a lock has filled.
func (p *pit) dig(b *board) {
	for y := b.height - p.shown; y < b.height; y++ {
		if b.row(y).full() {
			p.shown--
		}
	}
}
