package server

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"net"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"gridcade/games/conquer"
	"gridcade/games/conquer/client"
)

// flakyClient is a real client behind a line that can be cut.
type flakyClient struct {
	*client.Client
	mu        sync.Mutex
	state     client.State
	conn      net.Conn
	downUntil time.Time
}

func (s fixture) flakyClient() *flakyClient {
	f := &flakyClient{}
	f.Client = client.Join(client.Config{
		Session: s.ID(),
		Dial: func(ctx context.Context) (conn net.Conn, err error) {
			f.mu.Lock()
			defer f.mu.Unlock()
			if time.Now().Before(f.downUntil) {
				return nil, errors.New("the line is down")
			}
			f.conn, err = s.Dial(ctx)
			return f.conn, err
		},
		Notify: func(state client.State, _ client.Event) {
			f.mu.Lock()
			defer f.mu.Unlock()
			f.state = state
			for player, seat := range state.Seats {
				if seat.Holding && state.Holder(seat.Box) != conquer.Player(player) {
					s.t.Errorf("a client shows two holders of %v", seat.Box)
				}
			}
		},
	})
	_, err := f.Seated()
	must(s.t, err)
	return f
}

func (f *flakyClient) cut(duration time.Duration) {
	f.mu.Lock()
	defer f.mu.Unlock()
	if !f.state.Rejoining {
		f.downUntil = time.Now().Add(duration)
		f.conn.Close()
	}
}

func (f *flakyClient) sees() client.State {
	f.mu.Lock()
	defer f.mu.Unlock()
	return f.state
}

// serverState is the server's own picture.
type serverState struct {
	over    bool
	winner  conquer.Player
	board   conquer.Board
	holders map[conquer.Box]conquer.Player
}

func (s fixture) serverState() (t serverState) {
	s.submitAndWait(func() {
		t = serverState{s.session.phase == finished, s.session.winner, s.session.match.Board(), map[conquer.Box]conquer.Player{}}
		for box, holder := range s.session.match.Holds() {
			if _, held := t.holders[box]; held {
				s.t.Errorf("the server has two holders of %v", box)
			}
			t.holders[box] = holder
		}
	})
	return t
}

// compare checks every connected client against the server, once all is quiet.
func (s fixture) compare(clients []*flakyClient) serverState {
	synctest.Wait()
	want := s.serverState()
	for i, f := range clients {
		state := f.sees()
		if state.Rejoining || state.MissedEnd {
			continue
		}
		if state.Board != want.board {
			s.t.Fatalf("client %d has the board %v, the server %v", i, state.Board, want.board)
		}
		holds := 0
		for player, seat := range state.Seats {
			if holder, held := want.holders[seat.Box]; seat.Holding && held && holder == conquer.Player(player) {
				holds++
			} else if seat.Holding {
				s.t.Fatalf("client %d shows a hold by %d that the server lacks", i, player)
			}
		}
		if holds != len(want.holders) {
			s.t.Fatalf("client %d shows %d holds, the server has %v", i, holds, want.holders)
		}
	}
	return want
}

// totals shows that the random matches had claims, cuts and winners.
type totals struct{ matches, boxes, cuts, decided int }

// playAtRandom has four clients press the same six boxes, at the same instants.
func (s fixture) playAtRandom(random *rand.Rand, total *totals) {
	clients := []*flakyClient{s.flakyClient(), s.flakyClient(), s.flakyClient(), s.flakyClient()}
	must(s.t, s.Start())
	time.Sleep(3 * time.Second)
	deadline := time.Now().Add(s.session.options.TimeLimit)
	for !s.compare(clients).over {
		if time.Now().After(deadline) {
			s.t.Fatal("the match outlived its time limit")
		}
		for _, f := range clients {
			state := f.sees()
			switch roll := random.IntN(40); {
			case roll == 0:
				f.cut(time.Duration(random.IntN(4000)) * time.Millisecond)
				total.cuts++
			case roll < 3:
				f.Release()
			case roll < 6 || !state.Seats[state.Me].Holding:
				f.Press(conquer.Box{Row: random.IntN(2), Col: random.IntN(3)})
			}
		}
		time.Sleep(time.Duration(random.IntN(5)) * 500 * time.Millisecond)
	}

	time.Sleep(5 * time.Second) // for the last to rejoin
	end := s.compare(clients)
	for i, f := range clients {
		state := f.sees()
		if state.Phase != client.Result || state.Winner != end.winner || state.MatchKey != clients[0].sees().MatchKey {
			s.t.Errorf("client %d ends with %+v, but %d won", i, state, end.winner)
		}
		total.boxes += end.board.Count(state.Me)
	}
	total.matches++
	if end.winner != conquer.Nobody {
		total.decided++
	}
}

// A goroutine that outlives its match fails synctest.Test.
func TestAThousandFights(t *testing.T) {
	matches := 1000
	if testing.Short() {
		matches = 50
	}
	options := Options{Settings: conquer.Settings{Size: 4, Goal: conquer.Share, TimeLimit: 25 * time.Second}}
	var total totals
	for seed := range matches {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			simulate(t, options, 0, func(s fixture) { s.playAtRandom(rand.New(rand.NewPCG(uint64(seed), 0)), &total) })
		})
	}
	t.Logf("%+v", total)
	if total.matches == matches && (total.boxes < 2*matches || total.cuts < matches || total.decided < matches/4) {
		t.Errorf("too tame to prove much: %+v", total)
	}
}
