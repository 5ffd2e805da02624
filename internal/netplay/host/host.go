// Package host runs one session of any game: its lobby, its seats and its rounds.
//
// One goroutine owns the session. Each connection has a reader, which hands
// messages to that owner, and a writer behind a bounded queue, so the owner never
// waits for the network. No socket is open until Invite.
package host

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"net/netip"
	"sync"
	"time"

	"gridcade/games"
	"gridcade/internal/match"
	"gridcade/internal/netplay/gameclock"
	"gridcade/internal/netplay/wire"
)

const (
	pingInterval = 2 * time.Second
	maxJobs      = 1024
)

// Config is what is settled when a session opens.
type Config struct {
	// Options are the first round's. None means the game's defaults.
	Options json.RawMessage
	// Places is how many seats there are. Zero means four.
	Places int
	// Automatic starts a round whenever every place is taken, and ten seconds after a result.
	Automatic bool
	// KeepBots turns a person away who would otherwise take a bot's seat. Automatic implies it.
	KeepBots bool
	// OldClients admits the game's first-generation client, whom the options must suit.
	OldClients bool
	// Seed is the first round's, and each later one adds 1. If it is nil, each is random.
	Seed *games.Seed
	// ByFrames lets only Step move the clock, for as long as nobody is there from elsewhere.
	ByFrames bool
	// Observe, unless nil, is told what happens, in order, on a goroutine of its own.
	Observe func(Event)
}

// Host is a running session. Its methods may be called from any goroutine, and only
// Close waits for the network.
type Host struct {
	id      wire.SessionID
	game    Game
	clock   *gameclock.Clock
	jobs    chan job
	waiting waitingList
	mailbox mailbox

	// Only the owner touches these.
	session  *session
	address  netip.AddrPort
	settling []chan struct{}

	closing   context.Context
	cancel    context.CancelFunc
	ownerDone chan struct{}
	running   sync.WaitGroup
}

// job is work for the owner. It happens at the time when it was asked for, so a
// clock that leaps cannot overtake it.
type job struct {
	at time.Time
	do func()
}

// New opens a session in its lobby, with every seat free.
func New(game Game, config Config) (*Host, error) {
	var err error
	if config.Options, err = game.TidyOptions(config.Options); err != nil {
		return nil, err
	}
	config.Places = cmp.Or(config.Places, match.MaxSeats)
	if config.Places < match.MinSeats || config.Places > match.MaxSeats {
		return nil, fmt.Errorf("a game has %d to %d players, not %d", match.MinSeats, match.MaxSeats, config.Places)
	}
	h := &Host{id: wire.NewSessionID(), game: game, clock: gameclock.New(), jobs: make(chan job, maxJobs), ownerDone: make(chan struct{})}
	h.closing, h.cancel = context.WithCancel(context.Background())
	h.clock.SetPaused(config.ByFrames)
	h.session = newSession(h, config)
	h.running.Go(h.session.tellObserver)
	h.running.Go(h.own)
	return h, nil
}

// ID returns the session ID that players must give.
func (h *Host) ID() wire.SessionID { return h.id }

// Clock returns the clock on which the countdown and the rounds run.
func (h *Host) Clock() *gameclock.Clock { return h.clock }

// Step moves the clock on by a frame, and reports whether it does go by frames.
func (h *Host) Step(elapsed time.Duration) bool {
	stepped := h.clock.Step(elapsed)
	if stepped && elapsed > 0 {
		h.post(func() {})
	}
	return stepped
}

// Settle waits until the host and its bots have done all that is due. It is for tests.
func (h *Host) Settle() {
	settled := make(chan struct{})
	h.post(func() { h.settling = append(h.settling, settled) })
	h.await(settled)
}

// Close says goodbye to everyone, and returns when all the host's goroutines have
// ended: at once, unless a peer is slow to hang up.
func (h *Host) Close() {
	h.cancel()
	h.running.Wait()
}

// own is the owner goroutine: it runs the jobs and the timers, one at a time.
func (h *Host) own() {
	defer close(h.ownerDone)
	s, pings, timer := h.session, time.NewTicker(pingInterval), h.clock.NewTimer()
	defer pings.Stop()
	defer timer.Stop()
	for {
		select {
		case next := <-h.jobs:
			s.advance(next.at)
			next.do()
		case <-timer.C:
			s.advance(h.clock.Now())
		case <-pings.C:
			if !s.config.ByFrames || s.networked() { // or else jobs would be overtaken
				s.advance(h.clock.Now())
			}
			s.ping()
		case <-h.closing.Done():
			s.close()
			h.mailbox.publish()
			return
		}
		h.tidyUp(timer)
	}
}

// tidyUp follows everything that the owner does.
func (h *Host) tidyUp(timer *gameclock.Timer) {
	s := h.session
	if s.config.ByFrames {
		h.clock.SetPaused(!s.networked())
	}
	if due, ok := s.nextDeadline(); ok {
		timer.Set(due)
	} else {
		timer.Stop()
	}
	h.mailbox.publish()
	if s.phase != playing || !s.round.Busy() {
		for _, settled := range h.settling {
			close(settled)
		}
		h.settling = nil
	}
}

// post hands a job to the owner, and reports whether the session is still open.
func (h *Host) post(do func()) bool {
	select {
	case h.jobs <- job{h.clock.Now(), do}:
		return h.closing.Err() == nil
	case <-h.closing.Done():
		return false
	}
}

// call is like post, but waits, and reports whether the job was done.
func (h *Host) call(do func()) bool {
	done := make(chan struct{})
	h.post(func() {
		do()
		h.mailbox.publish()
		close(done)
	})
	return h.await(done)
}

func (h *Host) await(done chan struct{}) bool {
	select {
	case <-done:
	case <-h.ownerDone:
	}
	select {
	case <-done:
		return true
	default:
		return false
	}
}
