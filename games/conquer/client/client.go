// Package client plays one seat of a Deny and Conquer session. It keeps the
// picture that the server paints, claims a pressed box on time, and rejoins
// after a drop. People's screens and bots both play through it.
package client

import (
	"cmp"
	"context"
	"errors"
	"time"

	"gridcade/games/conquer"
	"gridcade/games/conquer/internal/gameclock"
	"gridcade/games/conquer/protocol"
)

// Config says whom to join, and as whom.
type Config struct {
	Session protocol.SessionID
	Name    string
	// Dial reaches the host. If it is nil, the local networks are searched.
	Dial Dialer
	// Clock is the server's, if that is in this process and may be paused. If it
	// is nil, the client goes by real time.
	Clock *gameclock.Clock
	// Notify hears of every change, in order, on the client's own goroutine. It
	// must not block. It hears nothing of a Close.
	Notify func(State, Event)
}

// Client is a player's end of a session. Its methods may be called from any
// goroutine, and only Seated blocks.
type Client struct {
	config   Config
	commands chan command
	cancel   context.CancelFunc
	done     chan struct{}

	joinDone chan struct{} // closed once seat and refusal are set
	seat     conquer.Player
	refusal  error

	// The rest belongs to the client's goroutine.
	view view
	link *link
}

// command carries a Press or a Release to the client's goroutine.
type command struct {
	press bool
	box   conquer.Box
}

// Join starts to connect, and returns at once.
func Join(config Config) *Client {
	config.Clock = cmp.Or(config.Clock, gameclock.New())
	ctx, cancel := context.WithCancel(context.Background())
	c := &Client{
		config:   config,
		commands: make(chan command, 64),
		cancel:   cancel,
		done:     make(chan struct{}),
		joinDone: make(chan struct{}),
	}
	c.view = view{
		clock: config.Clock,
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
func (c *Client) Press(box conquer.Box) { c.enqueue(command{press: true, box: box}) }

// Release ends the press, if there is one.
func (c *Client) Release() { c.enqueue(command{}) }

// Now returns the time against which to measure a State's Deadline and Since.
// It stands still while the game is paused.
func (c *Client) Now() time.Time { return c.config.Clock.Now() }

// Close leaves the session.
func (c *Client) Close() { c.cancel() }

// Done is closed once the client has ended and left no goroutine behind.
func (c *Client) Done() <-chan struct{} { return c.done }

// Seated waits for the answer to the first attempt to join.
func (c *Client) Seated() (conquer.Player, error) {
	<-c.joinDone
	return c.seat, c.refusal
}

// enqueue never blocks: when the queue is full, the oldest command is dropped.
func (c *Client) enqueue(next command) {
	for {
		select {
		case c.commands <- next:
			return
		default:
		}
		select {
		case <-c.commands:
		default:
		}
	}
}

func (c *Client) run(ctx context.Context) {
	defer close(c.done)
	defer c.cancel()
	err := c.takeSeat(ctx)
	c.seat, c.refusal = c.view.Me, err
	close(c.joinDone)
	for err == nil {
		err = c.play(ctx)
		c.link.close()
		if errors.Is(err, ErrLost) {
			c.view.onDisconnect()
			err = c.rejoin(ctx)
		}
	}
	c.view.end(err)
}

// play runs one connection until it ends.
func (c *Client) play(ctx context.Context) error {
	claim := c.config.Clock.NewTimer()
	defer claim.Stop()
	for {
		if due, ok := c.view.claimDue(); ok {
			claim.Set(due)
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
		case next := <-c.commands:
			c.view.applyCommand(next)
		case <-claim.C:
			c.view.sendClaim()
		case <-ctx.Done():
			return ctx.Err()
		}
	}
}
