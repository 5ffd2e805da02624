// Package bot has the bots of Snake Arena, for any surface.
package bot

import (
	"context"
	"math"

	"gridcade/games"
	"gridcade/internal/arena"
	"gridcade/internal/match"
)

// turns are a snake's choices. Of equals the first wins, so a bot does not wriggle.
var turns = [...]arena.Turn{arena.Straight, arena.Left, arena.Right}

// level is what sets one kind of bot apart.
type level struct {
	// judge scores a move to a cell that no body will be on.
	judge func(v *view, to arena.Cell) int
	// attention is the percentage of steps in which the bot looks for food.
	attention int
}

type bot struct {
	level
	dice games.Dice
	view view

	decided  situation
	turnedIn int // the step
}

// situation changes with each step, and when a rival's late input changes the last one.
type situation struct {
	steps int
	heads [match.MaxSeats]arena.Pose
}

// New makes a bot for a seat.
func New(choice match.BotChoice, seat int, seed games.Seed) match.Bot {
	b := &bot{level: level{judgeNormal, 85}, view: view{seat: seat}, turnedIn: -1}
	b.dice = (seed ^ games.Seed(seat+1)<<56).Dice()
	switch choice.Kind {
	case match.Easy:
		b.level = level{judgeEasy, 40}
	case match.Hard:
		b.level = level{judgeHard, 100}
	}
	return b
}

// Act decides in the first tick of a step, so that a turn which counts late is still
// in time. Until it has turned, it thinks again whenever the past changes.
func (b *bot) Act(_ context.Context, state *match.State) ([]games.Action, error) {
	g := arena.Of(state)
	now := situation{steps: g.Steps()}
	for seat := range g.Seats() {
		now.heads[seat] = g.Snake(seat).Head()
	}
	own := g.Snake(b.view.seat)
	if now == b.decided || now.steps == b.turnedIn || own.NextTurn() != arena.Straight {
		return nil, nil
	}
	b.decided = now
	turn := b.choose(g)
	if turn == arena.Straight {
		return nil, nil
	}
	b.turnedIn = now.steps
	return []games.Action{g.Surface().Action(own.Head().Heading(), turn)}, nil
}

func (b *bot) choose(g *arena.Game) arena.Turn {
	v := &b.view
	v.look(g, b.dice.Below(100) < b.attention)
	// Left and right change places at random, or equal bots would mirror each other to a tie.
	order := turns
	if b.dice.Below(2) == 0 {
		order[1], order[2] = order[2], order[1]
	}
	best, bestScore := arena.Straight, math.MinInt
	for _, turn := range order {
		if to, ok := v.move(v.seat, turn); ok {
			if score := b.judge(v, to); score > bestScore {
				best, bestScore = turn, score
			}
		}
	}
	return best
}

func (*bot) Pause() {}
func (*bot) Close() {}
