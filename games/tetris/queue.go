package tetris

import "gridcade/games"

const maxPreviews = 5

// queue deals pieces from shuffled bags of all seven.
type queue struct {
	dice  games.Dice
	bag   [7]Kind
	inBag int // how many pieces are left in it
	next  [maxPreviews]Kind
}

func newQueue(seed games.Seed) queue {
	q := queue{dice: seed.Dice()}
	for i := range q.next {
		q.next[i] = q.drawFromBag()
	}
	return q
}

func (q *queue) pop() Kind {
	kind := q.next[0]
	copy(q.next[:], q.next[1:])
	q.next[maxPreviews-1] = q.drawFromBag()
	return kind
}

func (q *queue) drawFromBag() Kind {
	if q.inBag == 0 {
		q.bag, q.inBag = [...]Kind{I, J, L, O, S, T, Z}, len(q.bag)
	}
	i := q.dice.Below(q.inBag)
	kind := q.bag[i]
	q.inBag--
	q.bag[i] = q.bag[q.inBag]
	return kind
}
