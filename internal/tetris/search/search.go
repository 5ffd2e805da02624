// Package search chooses the moves of the built-in bots. It looks ahead through the
// previews, keeping a fixed number of the best positions after each piece, so its
// choices do not depend on the computer's speed.
package search

import (
	"slices"

	"gridcade/games"
	"gridcade/games/tetris"
	"gridcade/internal/tetris/attack"
	"gridcade/internal/tetris/bot"
	"gridcade/internal/tetris/field"
)

// Chooser implements bot.Chooser.
type Chooser struct {
	style      *Style
	dice       games.Dice
	finder     field.Finder
	beam, next []node // best first
	choice     [1]field.Move
}

// node is a position that some moves lead to.
type node struct {
	position
	first field.Move
	moves int
	// Rows on the meter, and rows that will have risen. Nobody knows the holes of
	// those, so they count only as height.
	waiting, risen int
	earned         int // by the moves
	score          int // with what the position promises
}

type position struct {
	field  field.Field
	spare  tetris.Kind
	streak tetris.Streak
}

// New returns a chooser whose whims follow from the seed.
func New(style *Style, seed games.Seed) *Chooser {
	return &Chooser{
		style: style, dice: seed.Dice(),
		beam: make([]node, 0, style.width), next: make([]node, 0, style.width),
	}
}

// Choose implements bot.Chooser. It answers at once, with one move.
func (c *Chooser) Choose(v *bot.View, _ bool) ([]field.Move, error) {
	// An empty hold offers the same choice as one that has the first preview in it.
	queue := v.Queue[1:]
	root := node{position: position{v.Field, v.Spare(), v.Streak}, waiting: v.Waiting}
	if v.Held == tetris.None {
		queue = queue[1:]
	}

	c.next = c.next[:0]
	c.expand(&root, v.Piece, root.spare)
	if spare, ok := v.Start(root.spare); ok && c.style.holds && spare != v.Piece {
		c.expand(&root, spare, v.Piece.Kind)
	}
	for depth := 0; len(c.next) > 0; depth++ {
		c.beam, c.next = c.next, c.beam[:0]
		if depth < min(c.style.previews, len(queue)) {
			c.lookAhead(queue[depth])
		}
	}
	c.choice[0] = c.beam[0].first
	return c.choice[:], nil
}

// Pause implements bot.Chooser.
func (*Chooser) Pause() {}

// Close implements bot.Chooser.
func (*Chooser) Close() {}

func (c *Chooser) lookAhead(kind tetris.Kind) {
	for i := range c.beam {
		n := &c.beam[i]
		piece, enters := n.field.Entry(kind)
		if !enters {
			continue
		}
		c.expand(n, piece, n.spare)
		if spare, ok := n.field.Entry(n.spare); ok && n.spare != kind {
			c.expand(n, spare, kind)
		}
	}
}

// expand tries every move of a piece.
func (c *Chooser) expand(parent *node, piece field.Piece, spare tetris.Kind) {
	w := &c.style.weights
	for _, landing := range c.finder.Landings(&parent.field, piece) {
		if landing.Soft && !c.style.softDrops {
			break
		}
		n := *parent
		n.spare = spare
		cleared := n.field.Lock(landing.Move, &n.streak)
		rows := attack.Rows(cleared)
		n.waiting = max(0, n.waiting-rows)
		if cleared.Lines == 0 {
			rise := min(n.waiting, attack.MaxRise)
			n.waiting, n.risen = n.waiting-rise, n.risen+rise
		}
		// Sooner counts for more, or a good move could be put off for ever.
		n.earned += w.ofMove(landing, cleared, rows)*(32-n.moves)/32 + w.ofDanger(&n)
		if n.moves++; n.moves == 1 {
			n.first = landing.Move
			n.earned += c.dice.Below(c.style.whim)
		}
		n.score = n.earned + w.ofPosition(&n.position)
		c.keep(&n)
	}
}

// keep puts a node among the best, unless as good a way to its position is there.
func (c *Chooser) keep(n *node) {
	last := c.style.width - 1
	if len(c.next) > last && n.score <= c.next[last].score {
		return
	}
	at := 0
	for i := range c.next {
		other := &c.next[i]
		better := other.score >= n.score
		if other.position == n.position {
			if better {
				return
			}
			c.next = slices.Delete(c.next, i, i+1)
			break
		}
		if better {
			at++
		}
	}
	c.next = slices.Insert(c.next[:min(len(c.next), last)], at, *n)
}
