package presence

import (
	"context"
	"errors"
	"net/netip"
	"time"

	"gridcade/internal/netplay/discovery"
	"gridcade/internal/netplay/gameclock"
	"gridcade/internal/netplay/wire"
)

const (
	searchTime  = 3 * time.Second
	rejoinTime  = 30 * time.Second
	rejoinPause = 250 * time.Millisecond
	// maxNews is how many messages may wait for a frame, and how many a frame takes.
	maxNews = 4096
)

// Config says whom a guest joins, and as whom.
type Config struct {
	Session wire.SessionID
	// Dial reaches the host. If it is nil, the local networks are searched.
	Dial Dialer
	// Games are those that this window can play.
	Games []Game
	// People each ask for a seat, in this order. None means one with no name.
	People []Person
	// Watch asks for no seat. The first person gives the watcher's name.
	Watch bool
	// JoinOnly speaks as a client from before PLAY.
	JoinOnly bool
}

// Person is someone who wants a seat.
type Person struct {
	Name string
	// Token, from Player.Token, asks for an earlier seat back. If that is gone, any will do.
	Token string
}

// route is what a guest's connections share: the way to the host, and that to the window.
type route struct {
	inbox chan news
	wake  chan struct{}
	// lastTurn is closed once the newest player has had an answer. Players join in turn,
	// so that seats go in order and only the first searches.
	lastTurn chan struct{}
	// These belong to the player whose turn it is.
	dial     Dialer
	notFound error
}

func newRoute(dial Dialer) *route {
	r := &route{inbox: make(chan news, maxNews), wake: make(chan struct{}, 1), lastTurn: make(chan struct{}), dial: dial}
	close(r.lastTurn)
	return r
}

func (r *route) signal() {
	select {
	case r.wake <- struct{}{}:
	default:
	}
}

// caller keeps one player connected, on a goroutine of its own.
type caller struct {
	player *Player
	config Config
	clock  *gameclock.Clock
	route  *route
	dial   Dialer
	token  string
}

func (p *Presence) call(player *Player, token string) {
	c := &caller{player: player, config: p.config, clock: p.clock, route: p.route, token: token}
	previous, turn := p.route.lastTurn, make(chan struct{})
	p.route.lastTurn = turn
	var ctx context.Context
	ctx, player.hangUp = context.WithCancel(p.closing)
	p.running.Go(func() {
		<-previous
		l, err := c.takeSeat(ctx)
		close(turn)
		for err == nil {
			if err = c.listen(ctx, l); errors.Is(err, ErrLost) {
				c.tell(ctx, news{err: err})
				l, err = c.rejoin(ctx)
			}
		}
		c.tell(ctx, news{err: err, final: true})
	})
}

// tell waits for room, so a host cannot talk faster than the window listens.
func (c *caller) tell(ctx context.Context, next news) {
	next.to, next.at = c.player, c.clock.Now()
	select {
	case c.route.inbox <- next:
		c.route.signal()
	case <-ctx.Done():
	}
}

func (c *caller) takeSeat(ctx context.Context) (l *link, err error) {
	if c.dial = c.route.dial; c.dial != nil {
		return c.enter(ctx)
	}
	if c.route.notFound != nil {
		return nil, c.route.notFound
	}
	if l, err = c.search(ctx); fromRightHost(err) {
		c.route.dial = c.dial
	} else if ctx.Err() == nil {
		c.route.notFound = err
	}
	return l, err
}

// search tries every host that advertises the start of the session ID. It tries
// them one by one, since two addresses may lead to the same host.
func (c *caller) search(ctx context.Context) (*link, error) {
	var failure error = ErrNotFound
	for candidate := range discovery.Find(ctx, c.config.Session.Hint(), searchTime) {
		var l *link
		var err error = ErrUnreachable
		if candidate.Reachable {
			l, err = c.enterAt(ctx, candidate.Address)
		}
		if fromRightHost(err) {
			return l, err
		}
		if !errors.Is(failure, ErrWrongID) {
			failure = err
		}
	}
	// A host on this computer cannot advertise if there is no network, so try it too.
	if l, err := c.enterAt(ctx, netip.AddrPortFrom(netip.AddrFrom4([4]byte{127, 0, 0, 1}), wire.DefaultPort)); fromRightHost(err) {
		return l, err
	}
	return nil, failure
}

func (c *caller) enterAt(ctx context.Context, address netip.AddrPort) (*link, error) {
	c.dial = TCP(address.String())
	return c.enter(ctx)
}

// fromRightHost reports whether an answer can only have come from the right host.
func fromRightHost(err error) bool {
	return err == nil || errors.Is(err, ErrFull) || errors.Is(err, ErrStarted)
}

// rejoin tries for a while to get back in.
func (c *caller) rejoin(ctx context.Context) (*link, error) {
	ctx, cancel := context.WithTimeout(ctx, rejoinTime)
	defer cancel()
	for {
		select {
		case <-time.After(rejoinPause):
		case <-ctx.Done():
			return nil, ErrLost
		}
		switch l, err := c.enter(ctx); {
		case errors.Is(err, ErrWrongID):
			return nil, ErrHostQuit // another session has the address now
		case !errors.Is(err, ErrUnreachable) && !errors.Is(err, ErrNoWatching):
			return l, err
		}
	}
}

// enter asks for the player's seat back or, if there is none, for a new one.
func (c *caller) enter(ctx context.Context) (*link, error) {
	if c.token != "" {
		if l, err := c.connect(ctx, wire.Rejoin.With().And(c.token)); !errors.Is(err, errSeatGone) {
			return l, err
		}
	}
	hello := func(verb wire.Verb) wire.Message {
		return verb.With().And(string(c.config.Session)).And(*c.player.name.Load())
	}
	switch {
	case c.player.verb == wire.Watch:
		return c.connect(ctx, hello(wire.Watch))
	case c.config.JoinOnly:
		return c.connect(ctx, hello(wire.Join))
	}
	return c.connect(ctx, hello(wire.Play), hello(wire.Join)) // a host ignores one or the other
}
