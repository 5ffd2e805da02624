// Package presence is one window's part in a session, of any game, as host or as
// guest. It is for one goroutine, which it never keeps waiting for the network.
//
//	game := inputlog.Game(rules)                  // Deny and Conquer has its own
//	p, err := presence.Open(game, host.Config{})  // a guest calls presence.Join
//	ada := p.AddPlayer("Ada")                     // and so for each pad
//	p.Host().SetBot(host.AnySeat, match.BotChoice{Kind: match.Hard})
//	p.Host().Start()
//	state := p.Advance(elapsed)                   // once a frame; 0 to pause
//	if f := inputlog.FollowerOf(p); f != nil {    // a new one for each round
//		f.Do(ada.Seat(), action)
//		draw(f.Timeline().State())
//	}
//	p.Close()
package presence

import (
	"context"
	"slices"
	"sync"
	"time"

	"gridcade/internal/netplay/gameclock"
	"gridcade/internal/netplay/host"
	"gridcade/internal/netplay/wire"
)

// Game is a game as both its host and its windows know it.
type Game struct {
	host.Game
	// Begins is the verb that starts a round.
	Begins  wire.Verb
	NewPlay func(*Presence) Play
}

// Play is a game's own part of a Presence. It follows the rounds.
type Play interface {
	// Hear takes each message for a player, once Player.Sees shows it. An error
	// means that the host is talking nonsense.
	Hear(to *Player, m wire.Message, at time.Time) error
	// Lost says that a player's connection has ended, for good if it has an Err.
	Lost(*Player)
	// Advance catches up with Presence.Now.
	Advance()
}

// Presence holds a connection for each of a window's players, or one for a watcher.
type Presence struct {
	config Config
	clock  *gameclock.Clock
	host   *host.Host // nil for a guest
	route  *route     // nil for a host

	game Game
	play Play // nil until the game is known
	// connected is never empty. The first tells the State. At a host that one is a
	// watcher, so the window goes on whoever leaves their seat.
	connected []*Player
	letters   []host.Letter

	closing context.Context
	cancel  context.CancelFunc
	running sync.WaitGroup
	done    chan struct{}
}

func newPresence(config Config, clock *gameclock.Clock) *Presence {
	p := &Presence{config: config, clock: clock, done: make(chan struct{})}
	p.closing, p.cancel = context.WithCancel(context.Background())
	return p
}

// Open hosts a new session, with every seat free and no socket. Its time passes by
// Advance for as long as nobody is there from elsewhere.
func Open(game Game, config host.Config) (*Presence, error) {
	config.ByFrames = true
	h, err := host.New(game.Game, config)
	if err != nil {
		return nil, err
	}
	p := newPresence(Config{Session: h.ID(), Games: []Game{game}}, h.Clock())
	p.host = h
	p.add(wire.Watch, Person{})
	return p, nil
}

// Join starts to connect to a session elsewhere, and returns at once.
func Join(config Config) *Presence {
	p := newPresence(config, gameclock.New())
	p.route = newRoute(config.Dial)
	people := config.People
	if len(people) == 0 {
		people = []Person{{}}
	}
	if config.Watch {
		p.add(wire.Watch, Person{Name: people[0].Name})
		return p
	}
	for _, person := range people {
		p.add(wire.Play, person)
	}
	return p
}

// ID returns the session's ID.
func (p *Presence) ID() wire.SessionID { return p.config.Session }

// Host returns the session's controls, or nil for a guest.
func (p *Presence) Host() *host.Host { return p.host }

// Play returns the game's own part, or nil while the game is not known.
func (p *Presence) Play() Play { return p.play }

// Now returns the session's time, which stands still during a pause.
func (p *Presence) Now() time.Time { return p.clock.Now() }

// AddPlayer asks for a seat for one more person. At a host the answer is there at once.
func (p *Presence) AddPlayer(name string) *Player { return p.add(wire.Play, Person{Name: name}) }

// Players returns this window's players who have a seat or wait for one, oldest first.
func (p *Presence) Players() []*Player {
	return slices.DeleteFunc(slices.Clone(p.connected), func(player *Player) bool {
		return player.verb == wire.Watch || player.Err() != nil
	})
}

// PlayerAt returns this window's player in a seat, or nil.
func (p *Presence) PlayerAt(seat int) *Player {
	for _, player := range p.connected {
		if seat != wire.NoSeat && player.Seat() == seat {
			return player
		}
	}
	return nil
}

// Lead returns the player or watcher through whom the window sees the session.
func (p *Presence) Lead() *Player { return p.connected[0] }

// Advance lets a frame's time pass and takes in the news. Every Result is returned
// at least once, however soon the host moves on.
func (p *Presence) Advance(elapsed time.Duration) State {
	if p.closing.Err() != nil {
		return p.State()
	}
	if p.host != nil {
		p.host.Step(elapsed)
	}
	p.takeNews()
	if p.play != nil {
		p.play.Advance()
	}
	return p.State()
}

// State returns the session as the last Advance left it.
func (p *Presence) State() State {
	state := p.Lead().Sees()
	state.CanPause, state.Watching = p.host != nil && p.host.Step(0), true
	for _, player := range p.connected {
		state.Reconnecting = state.Reconnecting || player.picture.Reconnecting
		state.Watching = state.Watching && player.verb == wire.Watch
		if seat := player.Seat(); seat != wire.NoSeat {
			state.Seats[seat].Local = true
		}
	}
	return state
}

// Settle waits until this window's host and its bots have done all that is due, and
// takes in the news. It is for tests, and a guest's need synctest.Wait before it.
func (p *Presence) Settle() State {
	if p.host != nil {
		p.host.Settle()
		p.Advance(0) // which may send a move that has fallen due
		p.host.Settle()
	}
	return p.Advance(0)
}

// Close leaves the session, and at a host ends it for everyone. It returns at once.
// To leave a round without keeping its rivals waiting, first quit each seat.
func (p *Presence) Close() {
	if p.closing.Err() != nil {
		return
	}
	p.cancel()
	go func() {
		if p.host != nil {
			p.host.Close()
		}
		p.running.Wait()
		close(p.done)
	}()
}

// Done is closed after Close, once the goodbyes are out and no goroutine is left.
func (p *Presence) Done() <-chan struct{} { return p.done }
