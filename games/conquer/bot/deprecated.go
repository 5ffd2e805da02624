// Package bot plays Deny and Conquer through a client.
//
// Deprecated: A host of internal/netplay/host runs its own bots, with the same strategy.
package bot

import (
	"math/rand/v2"
	"sync"
	"time"

	"gridcade/games/conquer/client"
	"gridcade/games/conquer/protocol"
	"gridcade/internal/conquer/strategy"
	"gridcade/internal/match"
)

type Level uint8

const (
	Easy Level = iota
	Normal
	Hard
)

func (l Level) String() string { return [...]string{"Easy", "Normal", "Hard"}[l] }

// Join seats a bot, which plays every match until its client is closed.
func Join(dial client.Dialer, session protocol.SessionID, level Level, seed uint64) *client.Client {
	b := &bot{strategy: strategy.New(match.Levels[level], rand.New(rand.NewPCG(seed, 0)))}
	b.mu.Lock()
	defer b.mu.Unlock()
	b.client = client.Join(client.Config{Session: session, Name: level.String() + " bot", Dial: dial, Notify: b.observe})
	return b.client
}

type bot struct {
	mu       sync.Mutex
	client   *client.Client
	strategy *strategy.Strategy
	state    client.State
	thinking bool
}

func (b *bot) observe(state client.State, event client.Event) {
	b.mu.Lock()
	defer b.mu.Unlock()
	if b.state = state; event.Kind == client.Claimed && event.Player == state.Me {
		b.strategy.Claimed(event.Robbed)
	}
	if !b.thinking && b.idle() {
		b.thinking = true
		time.AfterFunc(b.strategy.ThinkingTime(), b.move)
	}
}

// move presses a box. With none to press, the next event brings another try.
func (b *bot) move() {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.thinking = false
	if box, ok := b.strategy.Choose(b.state.Me, &b.state.Board, b.state.Holder); ok && b.idle() {
		b.client.Press(box)
	}
}

func (b *bot) idle() bool {
	return b.state.Phase == client.Playing && !b.state.Rejoining && !b.state.Seats[b.state.Me].Holding
}
