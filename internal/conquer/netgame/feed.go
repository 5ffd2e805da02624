package netgame

import (
	"cmp"
	"math"
	"time"

	"gridcade/games/conquer"
	"gridcade/internal/netplay/presence"
	"gridcade/internal/netplay/wire"
)

// feed keeps a View up to date with what the host says to one player or watcher.
type feed struct {
	View
	play   *Play
	player *presence.Player
	me     conquer.Player // Nobody for a watcher

	// before is the session as it was before the message in hand.
	before presence.State
	// catchingUp is set from a rejoin until the host has repeated what we missed.
	// Those messages change the View, but must set off no effects.
	catchingUp bool
	// sawStart says that this connection has been told the board.
	sawStart bool

	press      press
	unanswered []conquer.Box // our holds that await an answer, oldest first
}

func (f *feed) hear(m wire.Message, at time.Time) error {
	session := f.player.Sees()
	if m.Verb == wire.Setup { // a PLAYER follows for whoever is new in it
		return nil
	}
	defer func() { f.before = session }()
	if session.Round != f.before.Round || session.Phase == presence.Lobby {
		f.View, f.sawStart, f.before.Phase = View{}, false, presence.Lobby
	}
	if session.Phase != presence.Playing {
		f.dropHolds()
	}
	switch m.Verb {
	case wire.Accept:
		f.me = conquer.Player(f.player.Seat())
		f.catchingUp = f.player.Token() != "" || f.me == conquer.Nobody
	case wire.Ping:
		f.catchingUp = false
	case wire.Player, wire.Left:
		f.onSeat(m.Verb, readPlayer(m.Fields()))
	case wire.Count:
		f.catchingUp = false
		f.report(Event{Kind: Counted})
	case Start:
		return f.onStart(m.Fields(), at)
	case Hold, Claim, Release, Deny:
		return f.onMove(m, at)
	case wire.Win:
		if f.before.Phase != presence.Result { // or else it is told again, after a rejoin
			f.Ended, f.MissedEnd = at, !f.sawStart
			f.report(Event{Kind: Finished, Player: conquer.Player(session.Winner)})
		}
	case wire.Lobby:
		f.report(Event{})
	}
	return nil
}

func (f *feed) onSeat(verb wire.Verb, player conquer.Player) {
	event := Event{Player: player}
	if verb == wire.Left {
		f.Grips[player].Holding, event.Kind = false, Left
	} else if !f.before.Seats[player].Connected {
		event.Kind = Joined
	}
	if f.catchingUp {
		event.Kind = Changed
	}
	f.report(event)
}

func (f *feed) onStart(fields *wire.Fields, at time.Time) error {
	size := fields.Number(conquer.MinSize, conquer.MaxSize)
	target, seconds := fields.Number(1, conquer.MaxSize*conquer.MaxSize), fields.Number(0, math.MaxInt32)
	if err := fields.End(); err != nil || f.player.Sees().Phase != presence.Playing {
		return err
	}
	f.dropHolds()
	f.View, f.sawStart = View{Board: conquer.NewBoard(size), Target: target, Began: cmp.Or(f.Began, at)}, true
	if seconds > 0 {
		f.Deadline = at.Add(time.Duration(seconds) * time.Second)
	}
	if f.before.Phase == presence.Playing {
		f.report(Event{})
	} else {
		f.report(Event{Kind: Started})
	}
	return nil
}

func (f *feed) lose() {
	f.sawStart = false
	f.dropHolds()
	f.report(Event{})
}

func (f *feed) dropHolds() {
	f.press, f.unanswered = press{}, nil
	clear(f.Grips[:])
}

func (f *feed) report(event Event) { f.play.report(f, event) }
