package bot

import (
	"testing"
	"testing/synctest"
	"time"

	"gridcade/games/conquer"
	"gridcade/games/conquer/client"
	"gridcade/games/conquer/server"
)

// record is what a watcher saw of one bot in a match.
type record struct {
	thefts    []bool // for each hold, whether the box was a rival's
	offTarget int    // thefts from someone other than the leading rival
	paused    time.Duration
	freeSince time.Time
}

// match plays bots against each other, in the seats of their order. A watcher,
// who makes no move, has the last seat.
func match(t *testing.T, seed uint64, levels ...Level) (winner conquer.Player, records [conquer.MaxPlayers]record) {
	synctest.Test(t, func(t *testing.T) {
		s, err := server.New(server.Options{Settings: conquer.DefaultSettings()}, len(levels)+1)
		if err != nil {
			t.Fatal(err)
		}
		defer s.Close()
		for i, level := range levels {
			if _, err := Play(client.Config{Session: s.ID(), Dial: s.Dial}, level, seed*10+uint64(i)).Seated(); err != nil {
				t.Fatal(err)
			}
		}
		result := make(chan conquer.Player)
		client.Join(client.Config{Session: s.ID(), Dial: s.Dial, Notify: func(state client.State, event client.Event) {
			switch event.Kind {
			case client.Held:
				records[event.Player].hold(&state, event)
			case client.Claimed:
				records[event.Player].freeSince = time.Now()
			case client.Finished:
				result <- state.Winner
			}
		}})
		winner = <-result
	})
	return winner, records
}

func (r *record) hold(state *client.State, event client.Event) {
	victim := state.Board.Owner(event.Box)
	r.thefts = append(r.thefts, victim != conquer.Nobody)
	if !r.freeSince.IsZero() {
		r.paused += time.Since(r.freeSince)
	}
	for rival := range conquer.Player(conquer.MaxPlayers) {
		if victim != conquer.Nobody && rival != event.Player && state.Board.Count(rival) > state.Board.Count(victim) {
			r.offTarget++
		}
	}
}

func TestHardBeatsEasy(t *testing.T) {
	const matches = 40
	wins := 0
	for seed := range uint64(matches) {
		hard := conquer.Player(seed % 2)
		levels := []Level{Easy, Easy}
		levels[hard] = Hard
		if winner, _ := match(t, seed, levels...); winner == hard {
			wins++
		}
	}
	t.Logf("hard won %d of %d", wins, matches)
	if wins < matches*9/10 {
		t.Errorf("hard won only %d of %d", wins, matches)
	}
}

func TestPaceAndThefts(t *testing.T) {
	var thefts, holds [3]int
	var paused [3]time.Duration
	const matches = 10
	for seed := range uint64(matches) {
		_, records := match(t, seed, Easy, Normal, Hard)
		for level, r := range records[:3] {
			holds[level] += len(r.thefts)
			paused[level] += r.paused / time.Duration(len(r.thefts)-1) / matches
			for i, theft := range r.thefts {
				if !theft {
					continue
				}
				thefts[level]++
				if i < 2 || r.thefts[i-1] || r.thefts[i-2] {
					t.Errorf("%v stole on more than one hold in three: %v", Level(level), r.thefts)
				}
			}
			if r.offTarget > 0 {
				t.Errorf("%v robbed someone other than the leader", Level(level))
			}
		}
	}
	for level, want := range []time.Duration{1500 * time.Millisecond, 800 * time.Millisecond, 300 * time.Millisecond} {
		if (paused[level] - want).Abs() > want/10 {
			t.Errorf("%v pauses for %v, want about %v", Level(level), paused[level], want)
		}
	}
	share := func(level Level) float64 { return float64(thefts[level]) / float64(holds[level]) }
	if share(Easy) >= share(Normal) || share(Normal) >= share(Hard) {
		t.Errorf("the harder should steal more: %v of %v", thefts, holds)
	}
}
