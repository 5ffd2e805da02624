package match

import (
	"context"
	"encoding/json"
	"time"

	"gridcade/games"
	"gridcade/games/replay"
)

// Contest is a round among bots, with no window.
type Contest struct {
	Rules   *Rules
	Options json.RawMessage
	Bots    []BotChoice
	// Failed is told why a bot has lost its seat. It may be nil.
	Failed func(seat int, cause error)
}

// Play runs one round as fast as the bots think, and returns it at its end. With
// built-in bots, a seed always gives the same round. While a program is in, the round
// keeps to real time, since that is what a program thinks in.
func (c Contest) Play(ctx context.Context, seed games.Seed) (*Timeline, error) {
	options, err := c.Rules.TidyOptions(c.Options)
	if err != nil {
		return nil, err
	}
	setup := replay.File{Format: replay.MatchFormat, Game: c.Rules.ID, Seed: seed, Options: options}
	for _, choice := range c.Bots {
		setup.Seats = append(setup.Seats, replay.Seat{Name: string(BotName(choice.Kind)), Bot: choice.Kind})
	}
	t, err := NewTimeline(c.Rules, setup)
	if err != nil {
		return nil, err
	}
	bots := make([]Bot, len(c.Bots))
	for seat, choice := range c.Bots {
		bots[seat] = c.Rules.Bots.New(choice, seat, seed)
		defer bots[seat].Close()
	}
	clock := time.NewTicker(games.Duration(1))
	defer clock.Stop()
	for tick := 0; !t.now.over && ctx.Err() == nil; tick++ {
		if c.hasProgramIn(t.now) {
			<-clock.C
		}
		for seat, bot := range bots {
			c.ask(ctx, bot, seat, t)
		}
		t.RunTo(tick + 1)
	}
	return t, ctx.Err()
}

func (c Contest) hasProgramIn(state *State) bool {
	for seat, choice := range c.Bots {
		if _, out := state.OutAt(seat); !out && choice.Path != "" {
			return true
		}
	}
	return false
}

func (c Contest) ask(ctx context.Context, bot Bot, seat int, t *Timeline) {
	if _, out := t.now.OutAt(seat); out {
		bot.Pause()
		return
	}
	actions, err := bot.Act(ctx, t.now)
	if err != nil && ctx.Err() == nil {
		if actions = []games.Action{Quit}; c.Failed != nil {
			c.Failed(seat, err)
		}
	}
	for _, action := range actions {
		t.Add(Input{Tick: t.clock, Seat: seat, Action: action})
	}
}
