// Package nettest plays any game's matches over a bad network, on synctest's
// simulated clock, and checks that everyone sees the same match.
package nettest

import (
	"bytes"
	"encoding/json"
	"flag"
	"fmt"
	"math/rand/v2"
	"testing"
	"testing/synctest"
	"time"

	"gridcade/games"
	"gridcade/games/replay"
	"gridcade/internal/match"
	"gridcade/internal/netplay/host"
	"gridcade/internal/netplay/inputlog"
	"gridcade/internal/netplay/presence"
)

var matches = flag.Int("matches", 20, "how many matches each network simulation plays")

const (
	frame = time.Second / games.TicksPerSecond
	// longest is more than any match takes, with its countdown and the last rejoin.
	longest = 12 * time.Minute
)

// Simulation describes the matches of one game.
type Simulation struct {
	Rules   *match.Rules
	Options json.RawMessage
	// Actions are the names of what the players press at random, once in so many Frames.
	Actions []string
	Frames  int
}

// totals shows that the matches were rough enough to prove something.
type totals struct{ matches, inputs, cuts, decided int }

// Run plays as many seeded matches as the flag -matches says. A goroutine that
// outlives its match fails it.
func (s Simulation) Run(t *testing.T) {
	var total totals
	for seed := range *matches {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) { s.play(t, games.Seed(seed), &total) })
		})
	}
	t.Logf("%+v", total)
	if n := total.matches; n == *matches && (total.inputs < 5*n || total.cuts < n/2 || total.decided < n/2) {
		t.Error("too tame to prove much")
	}
}

func (s Simulation) play(t *testing.T, seed games.Seed, total *totals) {
	random := rand.New(rand.NewPCG(uint64(seed), 0))
	game, results := inputlog.Game(s.Rules), make(chan host.Result, 1)
	h, err := host.New(game.Game, host.Config{Options: s.Options, Seed: &seed, Observe: func(e host.Event) {
		if e.Kind == host.Finished {
			results <- e.Result
		}
	}})
	must(t, err)
	defer h.Close()

	sofas := [][]int{{1, 1}, {1, 2}, {1, 1, 1}, {1, 1, 1, 1}, {2, 2}}[random.IntN(5)]
	var windows []*window
	for _, people := range sofas {
		windows = append(windows, join(t, h, game, people, random))
	}
	await(t, windows, func(w *window) bool { return w.seated() })
	if h.FreeSeats() > 0 && random.IntN(2) == 0 {
		must(t, h.SetBot(host.AnySeat, match.BotChoice{Kind: match.Easy}))
	}
	must(t, h.Start())
	await(t, windows, func(w *window) bool { return inputlog.FollowerOf(w.Presence) != nil })

	watcher := join(t, h, game, 0, random)
	windows = append(windows, watcher)
	await(t, windows, func(w *window) bool {
		if random.IntN(400) == 0 && len(results) == 0 && w != watcher && w.cut(outage(random)) {
			total.cuts++
		}
		s.press(w, random)
		return w.State().Phase == presence.Result
	})

	result := <-results
	s.compare(t, result, windows)
	total.matches++
	total.inputs += len(result.Replay.Inputs)
	if result.Winner != match.Tie {
		total.decided++
	}
}

// outage is mostly short, and sometimes longer than a seat waits.
func outage(random *rand.Rand) time.Duration {
	if random.IntN(10) == 0 {
		return 17 * time.Second
	}
	return time.Duration(random.IntN(3000)) * time.Millisecond
}

func (s Simulation) press(w *window, random *rand.Rand) {
	follower := inputlog.FollowerOf(w.Presence)
	for _, player := range w.Players() {
		if follower != nil && random.IntN(s.Frames) == 0 {
			action, _ := s.Rules.Action(s.Actions[random.IntN(len(s.Actions))])
			follower.Do(player.Seat(), action)
		}
	}
}

// compare checks each window's last state against the host's replay, as it is stored.
func (s Simulation) compare(t *testing.T, result host.Result, windows []*window) {
	stored, err := result.Replay.Encode()
	must(t, err)
	file, err := replay.Decode(stored)
	must(t, err)
	want, err := s.Rules.Summarize(file)
	must(t, err)
	for i, w := range windows {
		shown, err := inputlog.FollowerOf(w.Presence).Timeline().Summary()
		must(t, err)
		if winner := w.State().Winner; winner != result.Winner || !bytes.Equal(shown, want) {
			t.Errorf("window %d shows winner %d in\n%s\nand the host has %d in\n%s", i, winner, shown, result.Winner, want)
		}
	}
}

// await runs frames until done holds for every window, and asks it of each in each frame.
func await(t *testing.T, windows []*window, done func(*window) bool) {
	t.Helper()
	for start := time.Now(); time.Since(start) < longest; time.Sleep(frame) {
		synctest.Wait()
		all := true
		for _, w := range windows {
			must(t, w.Advance(frame).Err)
			all = done(w) && all
		}
		if all {
			return
		}
	}
	t.Fatal("the match has stalled")
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
