package netgame

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"testing"
	"time"

	"gridcade/games/conquer"
	"gridcade/internal/netplay/presence"
)

// compare checks every connected window against the host, while all is quiet.
func (s fixture) compare(windows []*window) {
	defer s.Settle() // which orders these reads before the host's next write
	match := (*s.round).match
	for i, w := range windows {
		view := w.play().View()
		if w.State().Reconnecting || view.MissedEnd {
			continue
		}
		holds := map[conquer.Box]conquer.Player{}
		for player, grip := range view.Grips {
			if _, twice := holds[grip.Box]; grip.Holding && twice {
				s.t.Fatalf("window %d shows two holders of %v", i, grip.Box)
			} else if grip.Holding {
				holds[grip.Box] = conquer.Player(player)
			}
		}
		if want := maps.Collect(match.Holds()); view.Board != match.Board() || !maps.Equal(holds, want) {
			s.t.Fatalf("window %d has %v held on %v, the host %v on %v", i, holds, view.Board, want, match.Board())
		}
	}
}

func (s fixture) isDecided() bool {
	defer s.Settle()
	return (*s.round).win.Verb != ""
}

// totals shows that the random matches had claims, cuts and winners.
type totals struct{ matches, boxes, cuts, decided int }

// playAtRandom has four seats, two of them on one sofa, press the same six boxes at the
// same instants, while someone watches.
func (s fixture) playAtRandom(random *rand.Rand, total *totals) {
	windows := []*window{s.window("Ann"), s.window("Bob", "Cy"), s.window("Di"), s.window()}
	must(s.t, s.Start())
	pass(3*time.Second, windows...)
	for !s.isDecided() {
		s.compare(windows)
		for _, w := range windows {
			if random.IntN(40) == 0 {
				w.cut(time.Duration(random.IntN(4000)) * time.Millisecond)
				total.cuts++
			}
			for _, player := range w.Players() {
				switch roll, seat := random.IntN(40), player.Seat(); {
				case roll < 2:
					w.play().Release(seat)
				case roll < 5 || !w.play().View().Grips[seat].Holding:
					w.play().Press(seat, conquer.Box{Row: random.IntN(2), Col: random.IntN(3)})
				}
			}
		}
		pass(time.Duration(random.IntN(5))*500*time.Millisecond, windows...)
	}

	pass(5*time.Second, windows...) // for the last to rejoin
	s.compare(windows)
	first, board := windows[0].State(), (*s.round).match.Board()
	for i, w := range windows {
		if state := w.State(); state.Phase != presence.Result || fmt.Sprint(state.Winner) != (*s.round).win.Rest || state.Round != first.Round {
			s.t.Errorf("window %d ends with %+v, the host with %v", i, state, (*s.round).win)
		}
		total.boxes += board.Count(conquer.Player(i))
	}
	if total.matches++; first.Winner >= 0 {
		total.decided++
	}
}

// A goroutine that outlives its match fails synctest.Test.
func TestEveryWindowSeesTheHostsFight(t *testing.T) {
	const matches = 300
	var total totals
	for seed := range matches {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			simulate(t, Options{Size: 4, Goal: conquer.Share, Time: 25}, 0, func(s fixture) {
				s.playAtRandom(rand.New(rand.NewPCG(uint64(seed), 0)), &total)
			})
		})
	}
	if total.matches == matches && (total.boxes < 2*matches || total.cuts < matches || total.decided < matches/4) {
		t.Errorf("too tame to prove much: %+v", total)
	}
}
