// Package client plays one seat of a Deny and Conquer session, on a goroutine of its own.
//
// Deprecated: Use internal/netplay/presence, which serves every game. Everything here
// forwards to it.
package client

import (
	"context"
	"fmt"
	"time"

	"gridcade/games/conquer"
	"gridcade/internal/conquer/netgame"
	"gridcade/internal/netplay/presence"
	"gridcade/internal/netplay/wire"
)

type (
	Dialer    = presence.Dialer
	Error     = presence.Error
	Phase     = presence.Phase
	Event     = netgame.Event
	EventKind = netgame.EventKind
)

const (
	ErrAddress, ErrNotFound, ErrUnreachable = presence.ErrAddress, presence.ErrNotFound, presence.ErrUnreachable
	ErrWrongID, ErrFull, ErrStarted         = presence.ErrWrongID, presence.ErrFull, presence.ErrStarted
	ErrRefused, ErrHostQuit                 = presence.ErrRefused, presence.ErrHostQuit
	ErrLost, ErrNonsense                    = presence.ErrLost, presence.ErrNonsense

	Connecting, Lobby, Countdown = presence.Connecting, presence.Lobby, presence.Countdown
	Playing, Result, Ended       = presence.Playing, presence.Result, presence.Ended

	Changed, Joined, Left, Counted, Started   = netgame.Changed, netgame.Joined, netgame.Left, netgame.Counted, netgame.Started
	Held, Released, Claimed, Denied, Finished = netgame.Held, netgame.Released, netgame.Claimed, netgame.Denied, netgame.Finished
)

func TCP(address string) Dialer { return presence.TCP(address) }

func ParseAddress(text string) (string, error) { return presence.ParseAddress(text) }

type State struct {
	Phase     Phase
	Rejoining bool
	Err       error

	Me    conquer.Player
	Seats [conquer.MaxPlayers]Seat
	Count int

	Board    conquer.Board
	Target   int
	Deadline time.Time

	Winner    conquer.Player
	MissedEnd bool
	MatchKey  string
}

type Seat struct {
	Name                      string
	Taken, Connected, InMatch bool

	Holding bool
	Box     conquer.Box
	Since   time.Time
}

func (s *State) Holder(box conquer.Box) conquer.Player {
	for player, seat := range s.Seats {
		if seat.Holding && seat.Box == box {
			return conquer.Player(player)
		}
	}
	return conquer.Nobody
}

type Config struct {
	Session wire.SessionID
	Name    string
	// Dial reaches the host. If it is nil, the local networks are searched.
	Dial Dialer
	// Notify hears of every change, in order, on the client's own goroutine. It
	// must not block. It hears nothing of a Close.
	Notify func(State, Event)
}

// Client's methods may be called from any goroutine, and only Seated blocks.
type Client struct {
	commands chan func()
	cancel   context.CancelFunc
	answered chan struct{} // closed once seat and refusal are set
	seat     conquer.Player
	refusal  error

	// The rest belongs to the client's goroutine.
	presence *presence.Presence
	play     *netgame.Play
	state    State
}

// Join starts to connect, and returns at once.
func Join(config Config) *Client {
	ctx, cancel := context.WithCancel(context.Background())
	c := &Client{commands: make(chan func(), 64), cancel: cancel, answered: make(chan struct{})}
	report := func(event Event) {
		if c.state.Phase != Ended && ctx.Err() == nil {
			c.update()
			config.Notify(c.state, event)
		}
	}
	game := netgame.Game()
	game.NewPlay = func(*presence.Presence) presence.Play { return c.play }
	c.presence = presence.Join(presence.Config{
		Session: config.Session, Dial: config.Dial, JoinOnly: true,
		Games: []presence.Game{game}, People: []presence.Person{{Name: config.Name}},
	})
	c.play = netgame.NewPlay(c.presence)
	c.play.OnEvent = report
	go func() {
		defer c.presence.Close()
		defer cancel()
		c.run(ctx)
		report(Event{Robbed: conquer.Nobody})
	}()
	return c
}

func (c *Client) run(ctx context.Context) {
	c.followWhile(ctx, func(phase Phase) bool { return phase == Connecting })
	if c.seat, c.refusal = max(0, conquer.Player(c.presence.Lead().Seat())), c.presence.State().Err; ctx.Err() != nil {
		c.refusal = ErrUnreachable
	}
	close(c.answered)
	c.followWhile(ctx, func(phase Phase) bool { return phase != Ended })
}

func (c *Client) followWhile(ctx context.Context, holds func(Phase) bool) {
	for holds(c.presence.Advance(0).Phase) {
		if !c.wait(ctx) {
			return
		}
	}
}

// wait returns when there may be something to do, and reports whether to go on.
func (c *Client) wait(ctx context.Context) bool {
	var claim <-chan time.Time
	if due, ok := c.play.ClaimDue(int(c.state.Me)); ok {
		claim = time.After(time.Until(due))
	}
	select {
	case command := <-c.commands:
		command()
	case <-c.presence.Wake():
	case <-claim:
	case <-ctx.Done():
	}
	return ctx.Err() == nil
}

func (c *Client) update() {
	session, view, me := c.presence.State(), c.play.View(), c.state.Me
	if seat := c.presence.Lead().Seat(); seat != wire.NoSeat {
		me = conquer.Player(seat)
	}
	c.state = State{
		Phase: session.Phase, Rejoining: session.Reconnecting, Err: session.Err, Me: me, Count: session.Count,
		Board: view.Board, Target: view.Target, Deadline: view.Deadline, Winner: conquer.Player(session.Winner), MissedEnd: view.MissedEnd,
	}
	if !view.Ended.IsZero() {
		c.state.MatchKey = session.Round
	}
	for i, seat := range session.Seats {
		grip := view.Grips[i]
		if seat.InRound && seat.Name == "" {
			seat.Name = fmt.Sprint("Player ", i)
		}
		c.state.Seats[i] = Seat{seat.Name, seat.Taken, seat.Connected, seat.InRound, grip.Holding, grip.Box, grip.Since}
	}
}

// Press holds a box, and claims it in due time unless Release comes first.
func (c *Client) Press(box conquer.Box) { c.enqueue(func() { c.play.Press(int(c.state.Me), box) }) }

func (c *Client) Release() { c.enqueue(func() { c.play.Release(int(c.state.Me)) }) }

// enqueue never blocks: when the queue is full, the oldest command is dropped.
func (c *Client) enqueue(command func()) {
	for {
		select {
		case c.commands <- command:
			return
		default:
		}
		select {
		case <-c.commands:
		default:
		}
	}
}

func (c *Client) Close() { c.cancel() }

func (c *Client) Done() <-chan struct{} { return c.presence.Done() }

// Seated waits for the answer to the first attempt to join.
func (c *Client) Seated() (conquer.Player, error) {
	<-c.answered
	return c.seat, c.refusal
}
