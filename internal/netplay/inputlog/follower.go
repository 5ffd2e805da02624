package inputlog

import (
	"time"

	"gridcade/games"
	"gridcade/games/replay"
	"gridcade/internal/match"
	"gridcade/internal/netplay/wire"
)

const (
	// A clock that is more than closeEnough out makes up the rest over easingTime,
	// running at most a quarter faster or slower.
	closeEnough = time.Second / games.TicksPerSecond / 2
	easingTime  = 200 * time.Millisecond
	// maxLead is how far a window runs past the last TICK before it stands and waits.
	// Whatever it then learns is still within the Timeline's reach.
	maxLead = 3 * openTicks
	// maxLeap is how many ticks one frame catches up by, so that it stays short.
	maxLeap = 30 * games.TicksPerSecond
)

// Follower is a window's own run of a round. Presence.Advance moves it on.
type Follower struct {
	play     *play
	header   string
	timeline *match.Timeline
	tallies  [match.MaxSeats]tally
	declared bool

	hostTick   int       // the latest TICK
	hostStart  time.Time // when tick 0 was, to judge by that; zero before the first
	position   time.Duration
	advancedAt time.Time
}

// Timeline returns the round, for reading and for listening to its engine.
func (f *Follower) Timeline() *match.Timeline { return f.timeline }

// Do acts for one of this window's seats, at once. It does nothing while that seat's
// connection is down, or once there is a result.
func (f *Follower) Do(seat int, action games.Action) {
	player := f.play.presence.PlayerAt(seat)
	if player == nil || player.Sees().Reconnecting || f.declared || seat >= f.timeline.State().Seats() {
		return
	}
	if feed := f.play.feeds[player]; feed == nil || feed.follower != f {
		return
	}
	tick := f.timeline.Clock()
	player.Send(wire.Do.With(tick).And(f.play.rules.ActionName(action)))
	f.timeline.Predict(match.Input{Tick: tick, Seat: seat, Action: action})
	f.timeline.RunTo(tick)
}

// Fraction returns how far the next tick has come, from 0 to 1, for smooth drawing.
func (f *Follower) Fraction() float64 {
	return min(max((f.position-games.Duration(f.timeline.Clock())).Seconds()*games.TicksPerSecond, 0), 1)
}

// Result returns the round's replay once the host has declared its end. The Timeline
// then stands at that end. Before, a state that is over may yet be undone.
func (f *Follower) Result() (file replay.File, declared bool) {
	if !f.declared {
		return replay.File{}, false
	}
	return f.timeline.File(), true
}

// add refuses what no honest host sends, since that could make a frame take any time.
func (f *Follower) add(tick, seat int, name string) error {
	if f.declared {
		return nil
	}
	action, known := f.play.rules.Action(name)
	t := &f.tallies[seat]
	if !known || tick < max(t.lastTick, f.hostTick-openTicks) || t.bytes > seatBytes || tick == t.lastTick && t.atLast > maxPerTick {
		return errImpossible
	}
	for _, other := range f.tallies {
		if tick < other.lastTick-2*openTicks {
			return errImpossible
		}
	}
	t.add(tick, name)
	f.timeline.Add(match.Input{Tick: tick, Seat: seat, Action: action})
	return nil
}

func (f *Follower) hearTick(tick int, at time.Time) {
	if tick > f.hostTick || f.hostStart.IsZero() {
		f.hostTick, f.hostStart = tick, at.Add(-games.Duration(tick))
		f.timeline.Finalize(tick - openTicks)
	}
}

func (f *Follower) finish(winner, ticks int) error {
	f.timeline.DropPredictions()
	f.runTo(ticks, ticks > f.timeline.Clock()+openTicks)
	if state := f.timeline.State(); !state.Over() || state.Ticks() != ticks || state.Winner() != winner {
		return errImpossible
	}
	f.declared = true
	return nil
}

func (f *Follower) advance(now time.Time) {
	if f.declared || f.hostStart.IsZero() {
		return
	}
	furthest := games.Duration(f.hostTick + maxLead)
	target := max(now.Sub(f.hostStart), 0)
	if f.play.presence.State().CanPause {
		// Time is this window's own, however long a frame, and the host is catching up.
		f.position = target
	} else if !f.advancedAt.IsZero() {
		elapsed := now.Sub(f.advancedAt)
		f.position, target = min(f.position+elapsed, furthest), min(target, furthest)
		if gap := target - f.position; gap.Abs() > closeEnough {
			ease := time.Duration(float64(gap) * min(elapsed.Seconds()/easingTime.Seconds(), 1))
			f.position += min(max(ease, -elapsed/4), elapsed/4)
		}
	}
	jump := (target - f.position).Abs() > games.Duration(openTicks)
	if jump || f.advancedAt.IsZero() {
		f.position = target
	}
	f.advancedAt = now
	tick, reach := tickAt(f.position), f.timeline.Clock()+maxLeap
	if tick > reach {
		tick, f.position = reach, games.Duration(reach)
	}
	f.runTo(tick, jump)
}

func (f *Follower) runTo(tick int, silently bool) {
	if silently {
		f.timeline.Leap(tick)
	} else {
		f.timeline.RunTo(tick)
	}
}
