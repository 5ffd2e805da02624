package conquer

import "iter"

// Player is a seat's number, from 0 to MaxPlayers-1.
type Player int

// Nobody owns a free box, and wins a tie.
const Nobody Player = -1

// Box is a place on the board, counted from 0.
type Box struct {
	Row, Col int
}

// Board records who owns each box. It is a plain value: copy it and compare it
// freely. The zero Board has no boxes.
type Board struct {
	size   int
	owners [MaxSize][MaxSize]int8 // the player plus one, so that zero is Nobody
	counts [MaxPlayers]int
}

// NewBoard returns a board of free boxes, at most MaxSize a side.
func NewBoard(size int) Board {
	return Board{size: size}
}

// Size returns the number of boxes a side.
func (b *Board) Size() int { return b.size }

// Contains reports whether the box is on the board.
func (b *Board) Contains(box Box) bool {
	return box.Row >= 0 && box.Row < b.size && box.Col >= 0 && box.Col < b.size
}

// Owner returns who has claimed a box of the board, or Nobody.
func (b *Board) Owner(box Box) Player {
	return Player(b.owners[box.Row][box.Col]) - 1
}

// Count returns how many boxes the player owns.
func (b *Board) Count(player Player) int { return b.counts[player] }

// Give makes the player the owner of a box of the board.
func (b *Board) Give(box Box, player Player) {
	if robbed := b.Owner(box); robbed != Nobody {
		b.counts[robbed]--
	}
	b.owners[box.Row][box.Col] = int8(player + 1)
	b.counts[player]++
}

// All yields every box with its owner, row by row.
func (b *Board) All() iter.Seq2[Box, Player] {
	return func(yield func(Box, Player) bool) {
		for i := range b.size * b.size {
			box := Box{i / b.size, i % b.size}
			if !yield(box, b.Owner(box)) {
				return
			}
		}
	}
}

func (b *Board) full() bool {
	claimed := 0
	for _, count := range b.counts {
		claimed += count
	}
	return claimed == b.size*b.size
}

// leader returns who owns the most boxes, or Nobody if several do.
func (b *Board) leader() Player {
	leader, most := Nobody, 0
	for player, count := range b.counts {
		if count > most {
			leader, most = Player(player), count
		} else if count == most {
			leader = Nobody
		}
	}
	return leader
}
