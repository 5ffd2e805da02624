package client

import (
	"context"
	"errors"
	"net/netip"
	"time"

	"gridcade/games/conquer"
	"gridcade/games/conquer/discovery"
	"gridcade/games/conquer/protocol"
)

const (
	searchTime  = 3 * time.Second
	rejoinTime  = 30 * time.Second
	rejoinPause = 250 * time.Millisecond
)

// takeSeat joins as a new player, searching for the host if there is no Dial.
func (c *Client) takeSeat(ctx context.Context) error {
	if c.config.Dial == nil {
		return c.search(ctx)
	}
	return c.connect(ctx, c.config.Dial, c.joinMessage())
}

// search tries every host that advertises the start of the session ID. It tries
// them one by one, since two addresses may lead to the same host.
func (c *Client) search(ctx context.Context) error {
	var failure error = ErrNotFound
	for candidate := range discovery.Find(ctx, c.config.Session.Hint(), searchTime) {
		var err error = ErrUnreachable
		if candidate.Reachable {
			err = c.joinAt(ctx, candidate.Address)
		}
		if fromRightHost(err) {
			return err
		}
		if !errors.Is(failure, ErrWrongID) {
			failure = err
		}
	}
	// A host on this computer cannot advertise if there is no network, so try it too.
	if err := c.joinAt(ctx, netip.AddrPortFrom(netip.AddrFrom4([4]byte{127, 0, 0, 1}), protocol.DefaultPort)); fromRightHost(err) {
		return err
	}
	return failure
}

// joinAt joins at an address, and if that works keeps it for rejoining.
func (c *Client) joinAt(ctx context.Context, address netip.AddrPort) error {
	dial := TCP(address.String())
	err := c.connect(ctx, dial, c.joinMessage())
	if err == nil {
		c.config.Dial = dial
	}
	return err
}

// fromRightHost reports whether an answer can only have come from the right host.
func fromRightHost(err error) bool {
	return err == nil || errors.Is(err, ErrFull) || errors.Is(err, ErrStarted)
}

// rejoin tries for a while to get the seat back or, if it is gone, a new one.
func (c *Client) rejoin(ctx context.Context) error {
	ctx, cancel := context.WithTimeout(ctx, rejoinTime)
	defer cancel()
	for {
		select {
		case <-time.After(rejoinPause):
		case <-ctx.Done():
			return ErrLost
		}
		hello := protocol.Message{Verb: protocol.Rejoin, Word: c.view.token}
		if c.view.token == "" {
			hello = c.joinMessage()
		}
		switch err := c.connect(ctx, c.config.Dial, hello); {
		case errors.Is(err, errSeatGone) && hello.Verb == protocol.Rejoin:
			c.view.token = ""
		case errors.Is(err, ErrWrongID):
			return ErrHostQuit // another session has the address now
		case !errors.Is(err, ErrUnreachable):
			return err
		}
	}
}

func (c *Client) joinMessage() protocol.Message {
	return protocol.Message{Verb: protocol.Join, Word: string(c.config.Session), Name: c.config.Name}
}

// connect makes one attempt to be seated.
func (c *Client) connect(ctx context.Context, dial Dialer, hello protocol.Message) error {
	ctx, cancel := context.WithTimeout(ctx, protocol.JoinTimeout)
	defer cancel()
	conn, err := dial(ctx)
	if err != nil {
		return ErrUnreachable
	}
	l := newLink(conn)
	l.send(hello)
	player, err := l.awaitSeat(ctx)
	if err != nil {
		l.close()
		return err
	}
	c.link = l
	c.view.onConnect(player, hello.Verb == protocol.Rejoin)
	return nil
}

func (l *link) awaitSeat(ctx context.Context) (conquer.Player, error) {
	for {
		select {
		case m, open := <-l.messages:
			switch {
			case !open && l.failure == ErrNonsense:
				return conquer.Nobody, ErrNonsense
			case !open:
				return conquer.Nobody, ErrUnreachable
			case m.Verb == protocol.Accept:
				return m.Player, nil
			case m.Verb == protocol.Reject:
				return conquer.Nobody, rejection(m.Word)
			case m.Verb == protocol.Bye:
				return conquer.Nobody, ErrHostQuit
			case m.Verb == protocol.Ping:
				l.send(protocol.Message{Verb: protocol.Pong})
			}
		case <-ctx.Done():
			return conquer.Nobody, ErrUnreachable
		}
	}
}
