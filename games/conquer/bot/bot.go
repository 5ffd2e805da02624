// Package bot plays Deny and Conquer through the same client, and so by the
// same protocol and rules, as a person.
package bot

import (
	"cmp"
	"math/rand/v2"
	"sync"

	"gridcade/games/conquer/client"
	"gridcade/games/conquer/internal/gameclock"
)

// bot decides on a timer, and learns from its client's goroutine.
type bot struct {
	mu       sync.Mutex
	client   *client.Client
	strategy strategy
	state    client.State
	nextMove *gameclock.Timer
	thinking bool // nextMove is set
}

// Play seats a bot, which plays every match until its client is closed. The
// config's Name and Notify are the bot's to set. The seed decides its choices.
func Play(config client.Config, level Level, seed uint64) *client.Client {
	b := &bot{strategy: strategy{level: level, random: rand.New(rand.NewPCG(seed, 0))}}
	config.Name, config.Notify = level.String()+" bot", b.observe
	config.Clock = cmp.Or(config.Clock, gameclock.New())
	b.nextMove = config.Clock.NewFuncTimer(b.move)
	b.mu.Lock()
	defer b.mu.Unlock()
	b.client = client.Join(config)
	return b.client
}

func (b *bot) observe(state client.State, event client.Event) {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.state = state
	b.strategy.learn(&state, event)
	if !b.thinking && b.idle() {
		b.thinking = true
		b.nextMove.Set(b.client.Now().Add(b.strategy.thinkingTime()))
	}
}

// move presses a box. With none to press, the next event brings another try.
func (b *bot) move() {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.thinking = false
	b.nextMove.Stop() // so that the clock keeps nothing of a bot that has left
	if !b.idle() {
		return
	}
	if box, ok := b.strategy.chooseBox(&b.state); ok {
		b.client.Press(box)
	}
}

func (b *bot) idle() bool {
	return b.state.Phase == client.Playing && !b.state.Rejoining && !b.state.Seats[b.state.Me].Holding
}
