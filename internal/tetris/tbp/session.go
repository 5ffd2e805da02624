package tbp

import (
	"context"
	"slices"
	"time"

	"gridcade/games/tetris"
	"gridcade/internal/phrase"
	"gridcade/internal/tetris/bot"
	"gridcade/internal/tetris/field"
)

// askAgain is the wait after an empty suggestion, which can mean "not ready".
const askAgain = 15 * time.Millisecond

// session keeps a running program in step with a round.
type session struct {
	program *program
	silence time.Duration

	thinking   bool
	told       wish
	offers     []offer   // for the position told
	emptySince time.Time // zero unless the last suggestion was empty
}

// converse runs the program until it fails or ctx ends.
func (c *Chooser) converse(ctx context.Context) error {
	p, err := launch(c.path)
	if err != nil {
		return err
	}
	defer p.end()
	s := &session{program: p, silence: c.silence}
	if _, err := s.await(ctx, infoType); err != nil {
		return err
	}
	p.send(request{Type: "rules", Randomizer: sevenBag})
	if _, err := s.await(ctx, readyType); err != nil {
		return err
	}

	var w wish
	var retry <-chan time.Time
	for {
		select {
		case w = <-c.wishes:
		case <-retry:
		case r := <-p.replies:
			if r.err != nil {
				return r.err
			}
			continue
		case <-ctx.Done():
			return ctx.Err()
		}
		if s.follow(w); w.paused || !w.wanted || len(s.offers) > 0 {
			continue
		}
		moves, err := s.suggest(ctx)
		switch {
		case err != nil:
			return err
		case len(moves) == 0:
			retry = time.After(askAgain)
		default:
			replace(c.answers, answer{w.turn, moves})
		}
	}
}

// follow tells the program what has changed.
func (s *session) follow(w wish) {
	if s.thinking && !w.paused && (w.turn == s.told.turn || s.play(&w.position)) {
		s.told = w
		return
	}
	// The protocol has no message for garbage, or for a move that went wrong.
	if s.thinking {
		s.program.send(request{Type: "stop"})
	}
	s.told, s.thinking, s.offers = w, !w.paused, nil
	if w.paused {
		s.emptySince = time.Time{}
	} else {
		s.program.send(startRequest(&w.position))
	}
}

// play reports the move that led to a position, if one of the program's did.
func (s *session) play(now *bot.Position) bool {
	for _, o := range s.offers {
		if joined, led := leadsTo(&s.told.position, o.move, now); led {
			s.program.send(request{Type: "play", Move: &o.spelling})
			for _, kind := range joined {
				s.program.send(request{Type: "new_piece", Piece: kind})
			}
			s.offers = nil
			return true
		}
	}
	return false
}

// leadsTo reports whether a move, and nothing else, turns one position into another,
// and returns the pieces that joined the queue.
func leadsTo(before *bot.Position, m field.Move, after *bot.Position) (joined []tetris.Kind, led bool) {
	held, used := before.Held, 1
	if m.Kind != before.Queue[0] {
		if held == tetris.None {
			used++
		}
		held = before.Queue[0]
	}
	f, streak := before.Field, before.Streak
	if m.Kind != before.Queue[0] && m.Kind != before.Spare() || !f.Fits(m.Piece) {
		return nil, false
	}
	f.Lock(m, &streak)
	kept := len(after.Queue) - used
	return after.Queue[kept:], f == after.Field && streak == after.Streak && held == after.Held &&
		after.Pieces == before.Pieces+1 && slices.Equal(before.Queue[used:], after.Queue[:kept])
}

func (s *session) suggest(ctx context.Context) (moves []field.Move, err error) {
	s.program.send(request{Type: "suggest"})
	r, err := s.await(ctx, suggestionType)
	if err != nil {
		return nil, err
	}
	s.offers = r.offers
	for _, o := range s.offers {
		moves = append(moves, o.move)
	}
	switch {
	case len(moves) > 0:
		s.emptySince = time.Time{}
	case s.emptySince.IsZero():
		s.emptySince = time.Now()
	case time.Since(s.emptySince) > s.silence:
		return nil, phrase.Errorf("the bot program offered no move for %v seconds", s.silence.Seconds())
	}
	return moves, nil
}

// await returns the next reply of a type. Others do not break the silence.
func (s *session) await(ctx context.Context, want messageType) (reply, error) {
	silent := time.After(s.silence)
	for {
		select {
		case r := <-s.program.replies:
			if r.err != nil || r.kind == want {
				return r, r.err
			}
		case <-silent:
			return reply{}, phrase.Errorf("the bot program was silent for %v seconds, when its %q message was due", s.silence.Seconds(), want)
		case <-ctx.Done():
			return reply{}, ctx.Err()
		}
	}
}
