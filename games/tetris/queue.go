package tetris

import "gridcade/games"

const maxPreviews = 5

// queue deals pieces from shuffled bags of all seven.
type queue struct {
	dice games.Dice
	bag  [7]Kind
	left int // in the bag
	next [maxPreviews]Kind
}

func newQueue(seed games.Seed) queue {
	q := queue{dice: seed.Dice()}
	for i := range q.next {
		q.next[i] = q.draw()
	}
	return q
}

func (q *queue) take() Kind {
	kind := q.next[0]
	copy(q.next[:], q.next[1:])
	q.next[maxPreviews-1] = q.draw()
	return kind
}

func (q *queue) draw() Kind {
	if q.left == 0 {
		q.bag, q.left = [...]Kind{I, J, L, O, S, T, Z}, len(q.bag)
	}
	i := q.dice.Below(q.left)
	kind := q.bag[i]
	q.left--
	q.bag[i] = q.bag[q.left]
	return kind
}
