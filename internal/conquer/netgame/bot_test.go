package netgame

import (
	"testing"
	"time"

	"gridcade/games"
	"gridcade/games/conquer"
	"gridcade/games/replay"
	"gridcade/internal/match"
	"gridcade/internal/netplay/host"
	"gridcade/internal/netplay/presence"
)

// record is what a watcher saw of one bot in a match.
type record struct {
	thefts    []bool // for each hold, whether the box was a rival's
	offTarget int    // thefts from someone other than the leading rival
	paused    time.Duration
	heldSince time.Time
}

// playBots plays bots against each other, in the seats of their order.
func playBots(t *testing.T, seed games.Seed, kinds ...replay.BotKind) (winner conquer.Player, records [conquer.MaxPlayers]record) {
	p, err := presence.Open(Game(), host.Config{Seed: &seed})
	must(t, err)
	defer p.Close()
	for _, kind := range kinds {
		must(t, p.Host().SetBot(host.AnySeat, match.BotChoice{Kind: kind}))
	}
	PlayOf(p).OnEvent = func(event Event) {
		if view := PlayOf(p).View(); event.Kind == Held {
			records[event.Player].hold(&view, event)
		}
	}
	must(t, p.Host().Start())
	for p.Settle().Phase != presence.Result {
		p.Advance(time.Minute)
	}
	return conquer.Player(p.State().Winner), records
}

func (r *record) hold(view *View, event Event) {
	victim, since := view.Board.Owner(event.Box), view.Grips[event.Player].Since
	if r.thefts = append(r.thefts, victim != conquer.Nobody); !r.heldSince.IsZero() {
		r.paused += since.Sub(r.heldSince) - conquer.HoldTime
	}
	r.heldSince = since
	for rival := range conquer.Player(conquer.MaxPlayers) {
		if victim != conquer.Nobody && rival != event.Player && view.Board.Count(rival) > view.Board.Count(victim) {
			r.offTarget++
		}
	}
}

func TestHardBeatsEasy(t *testing.T) {
	const matches = 40
	wins := 0
	for seed := range games.Seed(matches) {
		hard := conquer.Player(seed % 2)
		levels := []replay.BotKind{match.Easy, match.Easy}
		levels[hard] = match.Hard
		if winner, _ := playBots(t, seed, levels...); winner == hard {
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
	for seed := range games.Seed(matches) {
		_, records := playBots(t, seed, match.Levels[:]...)
		for level, r := range records[:3] {
			holds[level] += len(r.thefts)
			paused[level] += r.paused / time.Duration(len(r.thefts)-1) / matches
			for i, theft := range r.thefts {
				if !theft {
					continue
				}
				thefts[level]++
				if i < 2 || r.thefts[i-1] || r.thefts[i-2] {
					t.Errorf("%v stole on more than one hold in three: %v", match.Levels[level], r.thefts)
				}
			}
			if r.offTarget > 0 {
				t.Errorf("%v robbed someone other than the leader", match.Levels[level])
			}
		}
	}
	for level, want := range []time.Duration{1500 * time.Millisecond, 800 * time.Millisecond, 300 * time.Millisecond} {
		if (paused[level] - want).Abs() > want/10 {
			t.Errorf("%v pauses for %v, want about %v", match.Levels[level], paused[level], want)
		}
	}
	share := func(level int) float64 { return float64(thefts[level]) / float64(holds[level]) }
	if share(0) >= share(1) || share(1) >= share(2) {
		t.Errorf("the harder should steal more: %v of %v", thefts, holds)
	}
}
