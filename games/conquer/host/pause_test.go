package host_test

import (
	"slices"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"gridcade/games/conquer"
	"gridcade/games/conquer/bot"
	"gridcade/games/conquer/client"
	"gridcade/games/conquer/host"
)

// practice is a match of one minute against two bots, with a record of what its
// player has heard.
type practice struct {
	*host.Host
	player *client.Client

	mu     sync.Mutex
	state  client.State
	events []client.Event
}

func startPractice(t *testing.T) *practice {
	t.Helper()
	p, settings := new(practice), conquer.DefaultSettings()
	settings.TimeLimit = time.Minute
	var err error
	p.Host, p.player, err = host.Practice(settings, "Ann", []bot.Level{bot.Easy, bot.Hard}, func(state client.State, event client.Event) {
		p.mu.Lock()
		defer p.mu.Unlock()
		p.state, p.events = state, append(p.events, event)
	})
	must(t, err)
	t.Cleanup(p.Close)
	return p
}

// after lets time pass, and returns all that the player has heard by then.
func (p *practice) after(d time.Duration) (client.State, []client.Event) {
	time.Sleep(d)
	synctest.Wait()
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.state, p.events
}

// pause is far longer than any timeout, and nothing may happen during it.
func (p *practice) pause(t *testing.T) {
	t.Helper()
	_, before := p.after(0)
	began := p.player.Now()
	must(t, p.SetPaused(true))
	if _, events := p.after(2 * time.Minute); len(events) != len(before) {
		t.Fatalf("during the pause: %+v", events[len(before):])
	}
	if ran := p.player.Now().Sub(began); ran != 0 {
		t.Fatalf("the clock ran %v during the pause", ran)
	}
	must(t, p.SetPaused(false))
}

func TestPausesTakeNothingFromTheCountdownOrTheMatch(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := startPractice(t)
		const step, countdown, end = time.Second / 2, 3 * time.Second, 63 * time.Second
		var state client.State
		for played := time.Duration(0); played < end; played += step {
			state, _ = p.after(0)
			switch left := state.Deadline.Sub(p.player.Now()); {
			case played < countdown && state.Phase == client.Countdown:
			case played >= countdown && state.Phase == client.Playing && left == end-played:
			default:
				t.Fatalf("after %v of play: phase %d, with %v left", played, state.Phase, left)
			}
			p.pause(t)
			state, _ = p.after(step)
		}
		// Unpaused, the hard bot takes a box about every 3.3 seconds.
		if boxes := state.Board.Count(2); state.Phase != client.Result || boxes < 14 || boxes > 18 {
			t.Errorf("at the end: phase %d, and the hard bot has %d boxes", state.Phase, boxes)
		}
	})
}

func TestAHoldGoesOnAfterAPauseUnlessItIsReleased(t *testing.T) {
	for _, release := range []bool{false, true} {
		synctest.Test(t, func(t *testing.T) {
			p, box := startPractice(t), conquer.Box{Row: 1, Col: 2}
			p.after(3 * time.Second)
			p.player.Press(box)
			state, _ := p.after(time.Second)
			p.pause(t)
			if held := p.player.Now().Sub(state.Seats[0].Since); held != time.Second {
				t.Errorf("the box shows as held for %v", held)
			}
			if release {
				must(t, p.SetPaused(true))
				p.player.Release()
				p.pause(t)
			}
			if state, _ = p.after(2*time.Second - time.Millisecond); state.Board.Count(0) != 0 {
				t.Error("the box was claimed early")
			}
			state, events := p.after(time.Millisecond)
			if owned := state.Board.Owner(box) == 0; owned == release {
				t.Errorf("released: %t, but owned: %t", release, owned)
			}
			if slices.ContainsFunc(events, func(e client.Event) bool { return e.Kind == client.Denied }) {
				t.Errorf("a move was denied: %+v", events)
			}
		})
	}
}

func TestAPausedPracticeCloses(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := startPractice(t)
		p.after(5 * time.Second)
		must(t, p.SetPaused(true))
		p.Close()
		<-p.player.Done()
		if err := p.SetPaused(false); err == nil {
			t.Error("a closed session resumed")
		}
	})
}

func TestASessionOnTheNetworkCannotBePaused(t *testing.T) {
	h := open(t)
	must(t, h.SetPaused(true))
	_, err := h.Listen("127.0.0.1:0", "Ann")
	must(t, err)
	if err := h.SetPaused(true); err == nil {
		t.Error("SetPaused gave no error")
	}
	timer := h.Clock().NewTimer()
	timer.Set(h.Clock().Now())
	select {
	case <-timer.C:
	case <-time.After(time.Minute):
		t.Error("the clock stands still")
	}
}
