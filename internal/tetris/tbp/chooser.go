// Package tbp is a frontend of the Tetris Bot Protocol: it lets somebody else's
// program choose a bot's moves. The program is talked to from other goroutines, so
// nothing that it does or fails to do holds up a round.
package tbp

import (
	"context"
	"time"

	"gridcade/internal/tetris/bot"
	"gridcade/internal/tetris/field"
)

// Pace is a program's pieces a second, unless it is given another.
const Pace = 2

// Chooser implements bot.Chooser. It starts its program when it is first shown a view.
type Chooser struct {
	path    string
	silence time.Duration // for which the program may owe an answer

	wish    wish
	moves   []field.Move // for the wish's position
	wishes  chan wish    // holds only the latest
	answers chan answer  // likewise

	stop   context.CancelFunc
	ended  chan struct{}
	result error // is set before ended is closed
}

// wish is what the round wants of the program.
type wish struct {
	turn           int // counts the positions
	position       bot.Position
	wanted, paused bool
}

type answer struct {
	turn  int
	moves []field.Move
}

// New returns a chooser that runs the program at a path.
func New(path string) *Chooser {
	return &Chooser{path: path, silence: 5 * time.Second, wishes: make(chan wish, 1), answers: make(chan answer, 1)}
}

// Choose implements bot.Chooser. It never waits.
func (c *Chooser) Choose(v *bot.View, wanted bool) ([]field.Move, error) {
	if c.ended == nil {
		c.start()
	}
	next := c.wish
	// A hold is part of a move, and so makes no new position.
	if next.turn == 0 || v.Pieces != next.position.Pieces || v.Field != next.position.Field {
		next, c.moves = wish{turn: next.turn + 1, position: v.Position}, nil
	}
	if c.moves != nil {
		return c.moves, nil
	}
	next.wanted, next.paused = next.wanted || wanted, false
	c.want(next)

	select {
	case a := <-c.answers:
		if a.turn == next.turn {
			c.moves = a.moves
		}
		return c.moves, nil
	case <-c.ended:
		return nil, c.result
	default:
		return nil, nil
	}
}

// Pause stops the program's thinking, which may have no bound.
func (c *Chooser) Pause() {
	next := c.wish
	next.paused = true
	c.want(next)
}

// Close returns once the program is gone.
func (c *Chooser) Close() {
	if c.ended != nil {
		c.stop()
		<-c.ended
	}
}

func (c *Chooser) start() {
	var ctx context.Context
	ctx, c.stop = context.WithCancel(context.Background())
	c.ended = make(chan struct{})
	go func() {
		defer close(c.ended)
		c.result = c.converse(ctx)
	}()
}

func (c *Chooser) want(w wish) {
	if w != c.wish {
		c.wish = w
		replace(c.wishes, w)
	}
}

// replace sends on a channel of capacity one, which has no other sender.
func replace[T any](latest chan T, value T) {
	select {
	case <-latest:
	default:
	}
	latest <- value
}
