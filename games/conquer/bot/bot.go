// Package bot plays Deny and Conquer through the same client, and so by the
// same protocol and rules, as a person.
package bot

import (
	"math/rand/v2"
	"sync"
	"time"

	"gridcade/games/conquer/client"
	"gridcade/games/conquer/protocol"
)

// bot decides on a timer, and learns from its client's goroutine.
type bot struct {
	mu       sync.Mutex
	client   *client.Client
	strategy strategy
	state    client.State
	next     *time.Timer // the coming move, or nil while a hold is under way
}

// Join seats a bot, which plays every match until its client is closed. The
// seed decides its choices.
func Join(dial client.Dialer, session protocol.SessionID, level Level, seed uint64) *client.Client {
	b := &bot{strategy: strategy{level: level, random: rand.New(rand.NewPCG(seed, 0))}}
	b.mu.Lock()
	defer b.mu.Unlock()
	b.client = client.Join(client.Config{Session: session, Name: level.String() + " bot", Dial: dial, Notify: b.observe})
	return b.client
}

func (b *bot) observe(state client.State, event client.Event) {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.state = state
	b.strategy.learn(&state, event)
	if b.next == nil && b.idle() {
		b.next = time.AfterFunc(b.strategy.pause(), b.move)
	}
}

// move presses a box. With none to press, the next event brings another try.
func (b *bot) move() {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.next = nil
	if !b.idle() {
		return
	}
	if box, ok := b.strategy.choose(&b.state); ok {
		b.client.Press(box)
	}
}

func (b *bot) idle() bool {
	return b.state.Phase == client.Playing && !b.state.Rejoining && !b.state.Seats[b.state.Me].Holding
}
