package conquer

import (
	"slices"
	"testing"
	"time"

	"pgregory.net/rapid"
)

// Two matches get the same actions, one with its clock in many more steps. They
// must agree, and their events alone must rebuild the holds and the board.
func TestEventsTellTheWholeMatch(t *testing.T) {
	actions := []func(*Match, Player, Box){
		(*Match).Hold, (*Match).Hold, (*Match).Claim, (*Match).Claim, (*Match).Claim, (*Match).Release,
		func(m *Match, player Player, _ Box) { m.Drop(player) },
		func(m *Match, player Player, _ Box) { m.Return(player) },
	}
	rapid.Check(t, func(t *rapid.T) {
		settings := Settings{4, Share, 2 * time.Minute}
		coarse, fine := NewMatch(settings, []Player{0, 1, 2, 3}), NewMatch(settings, []Player{0, 1, 2, 3})
		board, holders, now := NewBoard(4), map[Box]Player{}, time.Duration(0)
		for !coarse.over {
			const step = 100 * time.Millisecond
			for range rapid.IntRange(1, 15).Draw(t, "wait") {
				now += step
				fine.Advance(now)
			}
			coarse.Advance(now)
			player := Player(rapid.IntRange(0, 3).Draw(t, "player"))
			box := Box{rapid.IntRange(0, 1).Draw(t, "row"), rapid.IntRange(-1, 2).Draw(t, "col")}
			action := rapid.IntRange(0, len(actions)-1).Draw(t, "action")
			if held := coarse.holds[player]; held.active && action > 0 {
				box = held.box
			}
			actions[action](coarse, player, box)
			actions[action](fine, player, box)

			events := coarse.Events()
			if others := fine.Events(); !slices.Equal(events, others) {
				t.Fatalf("the clock's steps changed %v to %v", events, others)
			}
			for _, e := range events {
				holder, held := holders[e.Box]
				switch e.Kind {
				case Held:
					if held || board.Owner(e.Box) == e.Player {
						t.Fatalf("%+v, though held (%v) or owned", e, held)
					}
					holders[e.Box] = e.Player
				case Claimed, Released:
					if !held || holder != e.Player {
						t.Fatalf("%+v without a hold", e)
					}
					delete(holders, e.Box)
					if e.Kind == Claimed {
						board.Give(e.Box, e.Player)
					}
				}
			}
			if board != coarse.Board() {
				t.Fatal("the events do not add up to the board")
			}
		}
	})
}
