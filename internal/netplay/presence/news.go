package presence

import (
	"cmp"
	"errors"
	"slices"
	"time"

	"gridcade/internal/netplay/host"
	"gridcade/internal/netplay/wire"
)

// news is what a guest's connection hands to the window.
type news struct {
	to      *Player
	message wire.Message
	at      time.Time
	// opened, unless nil, is a connection that the host has accepted.
	opened  *link
	resumed bool // it carries on from an earlier one
	// err is why the connection ended. It is being made again unless that is final.
	err   error
	final bool
	// failure, unless nil, is from this window's own host, and comes with no message.
	failure *host.Failure
}

// Wake is signalled when a guest has news, for a caller that has no frames.
func (p *Presence) Wake() <-chan struct{} { return p.route.wake }

// takeNews stops at a Result, so that the window sees it.
func (p *Presence) takeNews() {
	if p.host != nil {
		p.letters = append(p.letters, p.host.Letters()...)
	}
	for range maxNews {
		next, ok := p.nextNews()
		if !ok {
			return
		}
		before := p.Lead().picture.Phase
		if next.to != nil && next.to.Err() == nil {
			next.to.take(next)
		}
		if before != Result && p.Lead().picture.Phase == Result {
			break
		}
	}
	if p.route != nil {
		p.route.signal()
	}
}

func (p *Presence) nextNews() (news, bool) {
	if p.route != nil {
		select {
		case next := <-p.route.inbox:
			return next, true
		default:
		}
	}
	if len(p.letters) == 0 {
		return news{}, false
	}
	letter := p.letters[0]
	p.letters = p.letters[1:]
	next := news{message: letter.Message, at: letter.At, err: farewell(letter.Message), final: true, failure: letter.Failure}
	if i := slices.IndexFunc(p.connected, func(player *Player) bool { return player.local == letter.To }); i >= 0 {
		next.to = p.connected[i]
	}
	return next, true
}

func (p *Player) take(next news) {
	switch {
	case next.failure != nil:
		p.picture.Seats[next.failure.Seat].Failure = next.failure.Cause
	case next.opened != nil:
		p.link, p.picture.resumed = next.opened, next.resumed
	case next.err != nil && next.final:
		p.end(next.err)
	case next.err != nil:
		p.link = nil
		if p.picture.lose(); p.presence.play != nil {
			p.presence.play.Lost(p)
		}
	default:
		if err := p.hear(next.message, next.at); errors.Is(err, ErrUnknownGame) {
			p.end(err)
		} else if err != nil {
			p.end(ErrNonsense)
		}
	}
}

func (p *Player) hear(m wire.Message, at time.Time) error {
	w := p.presence
	switch {
	case p.picture.greeted:
		if err := p.picture.apply(m, w.game); err != nil {
			return err
		}
	case m.Verb != wire.Accept:
		p.picture.greeting = append(p.picture.greeting, m)
		return nil
	default:
		if err := p.picture.open(m, p.verb == wire.Watch); err != nil {
			return err
		}
		if err := w.learnGame(p); err != nil {
			return err
		}
		p.sendOptions()
	}
	return w.play.Hear(p, m, at)
}

func (p *Presence) learnGame(from *Player) error {
	id := from.picture.Game
	if cmp.Or(p.game.ID, id) != id {
		return ErrNonsense
	}
	if p.play != nil {
		return nil
	}
	i := slices.IndexFunc(p.config.Games, func(game Game) bool { return game.ID == id })
	if i < 0 {
		return ErrUnknownGame
	}
	p.game = p.config.Games[i]
	p.play = p.game.NewPlay(p)
	return nil
}
