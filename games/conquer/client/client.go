// Package client plays one seat of a Deny and Conquer session. It keeps the
// picture that the server paints, claims a pressed box on time, and rejoins
// after a drop. People's screens and bots both play through it.
package client

import (
	"context"
	"errors"
	"time"

	"gridcade/games/conquer"
	"gridcade/games/conquer/protocol"
)

// Config says whom to join, and as whom.
type Config struct {
	Session protocol.SessionID
	Name    string
	// Dial reaches the host. If it is nil, the local networks are searched.
	Dial Dialer
	// Notify hears of every change, in order, on the client's own goroutine. It
	// must not block. It hears nothing of a Close.
	Notify func(State, Event)
}

// Client is a player's end of a session. Its methods may be called from any
// goroutine, and only Seated and Done's channel ever wait.
type Client struct {
	config  Config
	intents chan intent
	cancel  context.CancelFunc
	done    chan struct{}

	answered chan struct{} // closed once seat and refusal are set
	seat     conquer.Player
	refusal  error

	// The rest belongs to the client's goroutine.
	view view
	link *link
}

// intent is a press on a box, or else the end of one.
type intent struct {
	press bool
	box   conquer.Box
}

// Join starts to connect, and returns at once.
func Join(config Config) *Client {
	ctx, cancel := context.WithCancel(context.Background())
	c := &Client{
		config:   config,
		intents:  make(chan intent, 64),
		cancel:   cancel,
		done:     make(chan struct{}),
		answered: make(chan struct{}),
	}
	c.view = view{
		round: protocol.FirstRound(),
		send:  func(m protocol.Message) { c.link.send(m) },
		notify: func(state State, event Event) {
			if ctx.Err() == nil {
				config.Notify(state, event)
			}
		},
	}
	go c.run(ctx)
	return c
}

// Press holds a box, and claims it in due time unless Release comes first.
func (c *Client) Press(box conquer.Box) { c.intend(intent{press: true, box: box}) }

// Release ends the press, if there is one.
func (c *Client) Release() { c.intend(intent{}) }

// Close leaves the session.
func (c *Client) Close() { c.cancel() }

// Done is closed once the client has ended and left no goroutine behind.
func (c *Client) Done() <-chan struct{} { return c.done }

// Seated waits for the answer to the first attempt to join.
func (c *Client) Seated() (conquer.Player, error) {
	<-c.answered
	return c.seat, c.refusal
}

// intend never blocks: when the queue is full, the oldest intent gives way.
func (c *Client) intend(next intent) {
	for {
		select {
		case c.intents <- next:
			return
		default:
		}
		select {
		case <-c.intents:
		default:
		}
	}
}

func (c *Client) run(ctx context.Context) {
	defer close(c.done)
	defer c.cancel()
	err := c.join(ctx)
	c.seat, c.refusal = c.view.Me, err
	close(c.answered)
	for err == nil {
		err = c.play(ctx)
		c.link.close()
		if errors.Is(err, ErrLost) {
			c.view.lose()
			err = c.rejoin(ctx)
		}
	}
	c.view.end(err)
}

// play runs one connection until it ends.
func (c *Client) play(ctx context.Context) error {
	claim := time.NewTimer(0)
	defer claim.Stop()
	for {
		if due, ok := c.view.claimDue(); ok {
			claim.Reset(time.Until(due))
		} else {
			claim.Stop()
		}
		select {
		case m, open := <-c.link.messages:
			if !open {
				return c.link.failure
			}
			if err := c.view.apply(m); err != nil {
				return err
			}
		case next := <-c.intents:
			c.view.follow(next)
		case <-claim.C:
			c.view.claim()
		case <-ctx.Done():
			return ctx.Err()
		}
	}
}
