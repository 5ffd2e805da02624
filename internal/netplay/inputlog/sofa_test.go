package inputlog_test

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"testing"
	"time"

	"go.uber.org/goleak"

	"gridcade/games"
	"gridcade/games/replay"
	"gridcade/internal/match"
	"gridcade/internal/match/matchtest"
	"gridcade/internal/netplay/host"
	"gridcade/internal/netplay/inputlog"
	"gridcade/internal/netplay/presence"
)

const frame = time.Second / games.TicksPerSecond

var tug = inputlog.Game(matchtest.Rules)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func open(t *testing.T, game presence.Game, config host.Config) *presence.Presence {
	t.Helper()
	p, err := presence.Open(game, config)
	must(t, err)
	t.Cleanup(func() {
		p.Close()
		<-p.Done()
	})
	return p
}

// begin runs a sofa's countdown.
func begin(t *testing.T, p *presence.Presence) *inputlog.Follower {
	t.Helper()
	must(t, p.Host().Rematch())
	p.Advance(3 * time.Second)
	if state := p.Settle(); state.Phase != presence.Playing {
		t.Fatalf("after the countdown: %+v", state)
	}
	return inputlog.FollowerOf(p)
}

func playOut(p *presence.Presence) presence.State {
	for p.Settle().Phase == presence.Playing {
		p.Advance(frame)
	}
	return p.State()
}

func TestASofaPlaysRoundsAgainstABot(t *testing.T) {
	results := make(chan host.Result, 2)
	p := open(t, tug, host.Config{Seed: new(games.Seed(7)), Observe: func(e host.Event) {
		if e.Kind == host.Finished {
			results <- e.Result
		}
	}})
	ada := p.AddPlayer("")
	ada.SetOptions(json.RawMessage(`{"strength": 3}`))
	must(t, p.Host().SetBot(3, match.BotChoice{Kind: match.Hard}))
	for round := range 2 {
		f := begin(t, p)
		f.Do(ada.Seat(), matchtest.Pull)
		if rope := f.Timeline().State().Engine().(*matchtest.Tug).Rope[1]; rope >= 100 || rope < 97 {
			t.Errorf("straight after a pull the rope is %d", rope)
		}
		state := playOut(p)
		if bot := state.Seats[1]; state.Winner != 1 || bot.Wins != round+1 || bot.Bot != match.Hard || state.Seats[3].Taken {
			t.Errorf("the bot should have moved to seat 1 and won: %+v", state)
		}
		if own := state.Seats[0]; own.Name != "Player" || !own.Local || !state.CanPause || state.HasGuests() {
			t.Errorf("the sofa is %+v", state)
		}
		shown, _ := f.Result()
		if kept := (<-results).Replay; kept.Seed != games.Seed(7+round) || !slices.Equal(kept.Inputs, shown.Inputs) {
			t.Errorf("the host kept %+v, and the window %+v", kept, shown)
		}
	}
}

func TestASlowFrameNeverMovesAnInput(t *testing.T) {
	p := open(t, tug, host.Config{})
	p.AddPlayer("Ada")
	p.AddPlayer("Bo")
	f := begin(t, p)
	var want []replay.Input
	for i := range 50 {
		f.Do(i%2, matchtest.LetGo)
		want = append(want, replay.Input{Tick: i * games.TicksPerSecond, Seat: i % 2, Action: "-grip"})
		p.Advance(time.Second)
	}
	playOut(p)
	if file, _ := f.Result(); !slices.Equal(file.Inputs, want) {
		t.Errorf("recorded %v", file.Inputs)
	}
}

type failingBot struct{ match.Bot }

func (failingBot) Act(context.Context, *match.State) ([]games.Action, error) {
	return nil, errors.New("the program\nhas exited")
}

func TestAFailingBotQuitsAndTheHostSeesWhy(t *testing.T) {
	rules := *matchtest.Rules
	rules.Bots.New = func(choice match.BotChoice, seat int, seed games.Seed) match.Bot {
		return failingBot{matchtest.Rules.Bots.New(choice, seat, seed)}
	}
	p := open(t, inputlog.Game(&rules), host.Config{})
	p.AddPlayer("Ada")
	must(t, p.Host().SetBot(host.AnySeat, match.BotChoice{Kind: match.Easy}))
	begin(t, p)
	if state := playOut(p); state.Winner != 0 || fmt.Sprint(state.Seats[1].Failure) != "the program\nhas exited" {
		t.Errorf("at the end: %+v", state)
	}
}

func TestLeavingASofaSeatPutsItOutAtOnce(t *testing.T) {
	p := open(t, tug, host.Config{})
	ada, bo := p.AddPlayer("Ada"), p.AddPlayer("Bo")
	f := begin(t, p)
	ada.Leave()
	if state := playOut(p); state.Winner != bo.Seat() || f.Timeline().State().Ticks() != 0 || len(p.Players()) != 1 {
		t.Errorf("at the end: %+v", state)
	}
	if err := p.Host().Rematch(); !errors.Is(err, host.ErrTooFew) || p.Settle().Phase != presence.Lobby || inputlog.FollowerOf(p) != nil {
		t.Errorf("a rematch alone: %v, %+v", err, p.State())
	}
}
