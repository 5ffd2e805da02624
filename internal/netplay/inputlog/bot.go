package inputlog

import (
	"context"
	"slices"
	"time"

	"gridcade/internal/match"
	"gridcade/internal/netplay/host"
)

// pauseAfter is how long a bot goes without a tick before it is told of a pause.
const pauseAfter = 250 * time.Millisecond

// bot is the host's side of a bot's goroutine.
type bot struct {
	seat     int
	turns    chan turn
	thinking bool
	// These say how much it has been given.
	inputs, clock int
}

// turn brings a bot up to date, and asks it to play as far as a tick.
type turn struct {
	inputs []match.Input
	clock  int
}

func (r *round) startBot(player host.Player) {
	b := &bot{seat: player.Seat, turns: make(chan turn, 1), clock: -1}
	r.bots = append(r.bots, b)
	setup := r.timeline.Setup()
	r.table.Go(func(ctx context.Context) {
		timeline, err := match.NewTimeline(r.rules, setup)
		if err == nil {
			mind := r.rules.Bots.New(player.Bot, b.seat, setup.Seed)
			defer mind.Close()
			err = r.runBot(ctx, b, mind, timeline)
		}
		r.table.Post(func() { // which does nothing once the round has ended
			b.thinking = false
			r.table.Failed(b.seat, err)
			r.Drop(b.seat, true)
			r.bots = slices.DeleteFunc(r.bots, func(other *bot) bool { return other == b })
		})
	})
}

func (r *round) wakeBots() {
	for _, b := range r.bots {
		if !b.thinking && b.clock < r.clock {
			b.turns <- turn{r.log[b.inputs:], r.clock}
			b.thinking, b.inputs, b.clock = true, len(r.log), r.clock
		}
	}
}

func (r *round) Busy() bool {
	return slices.ContainsFunc(r.bots, func(b *bot) bool { return b.thinking })
}

// runBot is on the bot's goroutine, so it touches the round only through Post.
func (r *round) runBot(ctx context.Context, b *bot, mind match.Bot, timeline *match.Timeline) error {
	pause := time.NewTimer(pauseAfter)
	defer pause.Stop()
	for tick := 0; ; {
		select {
		case <-ctx.Done():
			return ctx.Err()
		case <-pause.C:
			mind.Pause()
		case next := <-b.turns:
			for _, input := range next.inputs {
				timeline.Add(input)
			}
			timeline.Finalize(next.clock - openTicks)
			// A bot that has fallen behind skips the ticks at which it can no longer act.
			for tick = max(tick, next.clock-openTicks); tick <= next.clock; tick++ {
				if err := r.playTick(ctx, b.seat, mind, timeline, tick); err != nil {
					return err
				}
			}
			pause.Reset(pauseAfter)
			r.table.Post(func() {
				b.thinking = false
				r.wakeBots()
			})
		}
	}
}

func (r *round) playTick(ctx context.Context, seat int, mind match.Bot, timeline *match.Timeline, tick int) error {
	timeline.RunTo(tick)
	if _, out := timeline.State().OutAt(seat); out || timeline.State().Over() {
		mind.Pause()
		return nil
	}
	actions, err := mind.Act(ctx, timeline.State())
	if err != nil {
		return err
	}
	for _, action := range actions {
		timeline.Predict(match.Input{Tick: tick, Seat: seat, Action: action})
		r.table.Post(func() { r.take(seat, tick, action) })
	}
	return nil
}
