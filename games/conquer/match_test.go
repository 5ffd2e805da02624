package conquer

import (
	"fmt"
	"strings"
	"testing"
	"time"
)

// play runs a script such as "hold 0 a, 3s, claim 0 a" on the match, and returns
// the events in the same style. Boxes a to p are the 4×4 board; z is off it.
func play(t *testing.T, m *Match, script string) string {
	t.Helper()
	var told []string
	for step := range strings.SplitSeq(script, ", ") {
		if now, err := time.ParseDuration(step); err == nil {
			m.Advance(now)
		} else {
			act(t, m, strings.Fields(step))
		}
		for _, e := range m.Events() {
			text := fmt.Sprint([]string{"held", "claimed", "released", "denied", "won"}[e.Kind], " ", e.Player)
			if e.Kind != Won {
				text += fmt.Sprintf(" %c", 'a'+e.Box.Row*4+e.Box.Col)
			}
			told = append(told, text)
		}
	}
	return strings.Join(told, ", ")
}

func act(t *testing.T, m *Match, words []string) {
	t.Helper()
	player := Player(words[1][0] - '0')
	place := int(words[len(words)-1][0]) - 'a'
	box := Box{place / 4, place % 4}
	switch words[0] {
	case "hold":
		m.Hold(player, box)
	case "claim":
		m.Claim(player, box)
	case "release":
		m.Release(player, box)
	case "drop":
		m.Drop(player)
	case "return":
		m.Return(player)
	default:
		t.Fatalf("no such step: %v", words)
	}
}

func TestRules(t *testing.T) {
	for _, c := range []struct {
		name    string
		board   string // rows of owners, from the top
		players int
		goal    Goal
		limit   time.Duration
		script  string
		want    string
	}{
		{name: "three seconds claim", script: "hold 0 a, 3s, claim 0 a", want: "held 0 a, claimed 0 a"},
		{name: "letting go", script: "hold 0 a, 1s, release 0 a, 3s, claim 0 a", want: "held 0 a, released 0 a, denied 0 a"},
		{name: "a held box is nobody else's", script: "hold 0 a, hold 1 a, release 1 a, 3s, claim 1 a", want: "held 0 a, denied 1 a, denied 1 a"},
		{name: "one box at a time", script: "hold 0 a, hold 0 b, hold 1 a", want: "held 0 a, released 0 a, held 0 b, held 1 a"},
		{name: "a denied hold keeps the old one", script: "hold 0 a, hold 1 b, hold 0 b, 3s, claim 0 a", want: "held 0 a, held 1 b, denied 0 b, claimed 0 a"},
		{name: "a repeated hold restarts nothing", script: "hold 0 a, 2s, hold 0 a, 3s, claim 0 a", want: "held 0 a, claimed 0 a"},
		{name: "stealing", board: "1...", script: "hold 0 a, 3s, claim 0 a, hold 1 a", want: "held 0 a, claimed 0 a, held 1 a"},
		{name: "not one's own", board: "0...", script: "hold 0 a", want: "denied 0 a"},
		{name: "off the board", script: "hold 0 z, claim 0 z, release 0 z", want: "denied 0 z, denied 0 z"},

		{name: "an early claim waits", script: "hold 0 a, 2.5s, claim 0 a, 2.999s, hold 1 a, 3s", want: "held 0 a, denied 1 a, claimed 0 a"},
		{name: "too early, and the hold stays", script: "hold 0 a, 2.499s, claim 0 a, 4s, claim 0 a", want: "held 0 a, denied 0 a, claimed 0 a"},
		{name: "release cancels a waiting claim", script: "hold 0 a, 2.6s, claim 0 a, release 0 a, hold 0 a, 7s", want: "held 0 a, released 0 a, held 0 a"},
		{name: "so does a new hold", script: "hold 0 a, 2.6s, claim 0 a, hold 0 b, 7s", want: "held 0 a, released 0 a, held 0 b"},
		{name: "so does a drop", script: "hold 0 a, 2.6s, claim 0 a, drop 0, 7s", want: "held 0 a, released 0 a"},
		{name: "a repeated hold does not", script: "hold 0 a, 2.6s, claim 0 a, hold 0 a, 3s", want: "held 0 a, claimed 0 a"},
		{name: "a late claim", script: "hold 0 a, 4.999s, claim 0 a", want: "held 0 a, claimed 0 a"},
		{name: "a hold expires", script: "hold 0 a, 5s, claim 0 a", want: "held 0 a, released 0 a, denied 0 a"},

		{name: "share", board: "0000 000.", script: "hold 0 p, 3s, claim 0 p", want: "held 0 p, claimed 0 p, won 0"},
		{name: "share of those at the start", board: "0000 0...", players: 3, script: "drop 2, hold 0 p, 3s, claim 0 p", want: "held 0 p, claimed 0 p, won 0"},
		{name: "half is no majority", board: "0000 000.", goal: Majority, script: "hold 0 p, 3s, claim 0 p", want: "held 0 p, claimed 0 p"},
		{name: "majority", board: "0000 0000", goal: Majority, script: "hold 0 p, 3s, claim 0 p", want: "held 0 p, claimed 0 p, won 0"},
		{name: "full board", board: "0000 1111 1112 222.", players: 3, goal: Majority, script: "hold 0 p, 3s, claim 0 p", want: "held 0 p, claimed 0 p, won 1"},
		{name: "full board, tied", board: "0000 1111 1111 000.", goal: Majority, script: "hold 0 p, 3s, claim 0 p", want: "held 0 p, claimed 0 p, won -1"},
		{name: "time runs out", board: "011.", limit: time.Minute, script: "59.999s, hold 0 p, 1m", want: "held 0 p, won 1"},
		{name: "time runs out, tied", board: "0112 2...", players: 3, limit: time.Minute, script: "1m", want: "won -1"},
		{name: "a tie for second is no tie", board: "0122", players: 3, limit: time.Minute, script: "1m", want: "won 2"},
		{name: "a claim at the last instant", limit: 3 * time.Second, script: "hold 1 a, 2.9s, claim 1 a, 4s", want: "held 1 a, claimed 1 a, won 1"},
		{name: "no limit", script: "1000h, hold 0 a", want: "held 0 a"},
		{name: "nothing after the end", limit: time.Second, script: "hold 0 a, 9s, hold 1 b, claim 0 a, release 0 a, drop 0, 1h", want: "held 0 a, won -1"},

		{name: "alone for 15 s", board: "11..", script: "1s, drop 1, 15.999s, hold 0 p, 16s", want: "held 0 p, won 0"},
		{name: "back in time", script: "drop 1, 14s, return 1, 1h", want: ""},
		{name: "two of three play on", players: 3, script: "drop 1, 1h", want: ""},
		{name: "each is alone in turn", script: "drop 1, 10s, drop 0, return 1, 24s, hold 1 a, 25s", want: "held 1 a, won 1"},
		{name: "deserted", board: "011.", script: "drop 0, drop 1, 15s", want: "won 1"},
	} {
		t.Run(c.name, func(t *testing.T) {
			m := NewMatch(Settings{4, c.goal, c.limit}, []Player{0, 1, 2}[:max(c.players, 2)])
			for i, owner := range strings.ReplaceAll(c.board, " ", "") {
				if owner != '.' {
					m.board.Give(Box{i / 4, i % 4}, Player(owner-'0'))
				}
			}
			if got := play(t, m, c.script); got != c.want {
				t.Errorf("\n got %s\nwant %s", got, c.want)
			}
		})
	}
}

func TestPlayAllocatesNothing(t *testing.T) {
	m := NewMatch(Settings{8, Share, 0}, []Player{0, 1})
	now := time.Duration(0)
	allocations := testing.AllocsPerRun(100, func() {
		for player := range Player(2) {
			m.Hold(player, Box{})
			now += HoldTime
			m.Advance(now)
			m.Claim(player, Box{})
			m.Events()
		}
	})
	if allocations != 0 {
		t.Errorf("%v allocations a round", allocations)
	}
}
