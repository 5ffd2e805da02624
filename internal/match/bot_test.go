package match_test

import (
	"context"
	"errors"
	"testing"

	"gridcade/games"
	"gridcade/internal/match"
	"gridcade/internal/match/matchtest"
)

func TestParseBot(t *testing.T) {
	bots := match.Bots{Program: "run", MaxPace: 10}
	for text, want := range map[string]match.BotChoice{
		" Hard":           {Kind: match.Hard},
		"easy@1.2":        {Kind: match.Easy, Pace: 1.2},
		`run:C:\a b@2`:    {Kind: "run", Path: `C:\a b`, Pace: 2},
		"run:/me@home/cc": {Kind: "run", Path: "/me@home/cc"},
		"hard@0":          {}, "hard@NaN": {}, "hard@fast": {}, "hard:x": {}, "run:": {}, "run": {}, "": {},
	} {
		if got, err := bots.Parse(text); (err != nil) != (want == match.BotChoice{}) || err == nil && got != want {
			t.Errorf("%q: got %+v, %v, want %+v", text, got, err, want)
		}
	}
	for _, text := range []string{"hard@2", ":x"} {
		if got, err := (match.Bots{}).Parse(text); err == nil {
			t.Errorf("a game with no paces or programs takes %q as %+v", text, got)
		}
	}
}

func TestAContestRepeatsAndReplays(t *testing.T) {
	contest := match.Contest{Rules: matchtest.Rules, Bots: []match.BotChoice{{Kind: match.Easy}, {Kind: match.Hard}}}
	first, err := contest.Play(t.Context(), 3)
	if err != nil {
		t.Fatal(err)
	}
	second, _ := contest.Play(t.Context(), 3)
	replayed, _ := matchtest.Rules.Summarize(first.File())
	if want := summary(t, first); summary(t, second) != want || string(replayed) != want || first.State().Winner() != 1 {
		t.Errorf("the round ends in %s, again in %s, and replayed in %s", want, summary(t, second), replayed)
	}
}

type brokenBot struct{ match.Bot }

var errBroken = errors.New("broken")

func (brokenBot) Act(context.Context, *match.State) ([]games.Action, error) { return nil, errBroken }

func TestABotThatFailsLoses(t *testing.T) {
	rules := *matchtest.Rules
	rules.Bots.New = func(choice match.BotChoice, seat int, seed games.Seed) match.Bot {
		bot := matchtest.Rules.Bots.New(choice, seat, seed)
		if choice.Kind == match.Hard {
			return brokenBot{bot}
		}
		return bot
	}
	var causes [2]error
	line, err := match.Contest{
		Rules: &rules, Bots: []match.BotChoice{{Kind: match.Hard}, {Kind: match.Easy}},
		Failed: func(seat int, cause error) { causes[seat] = cause },
	}.Play(t.Context(), 1)
	if err != nil || line.State().Winner() != 1 || causes != [2]error{errBroken} {
		t.Errorf("got %s and %v, with the causes %v", summary(t, line), err, causes)
	}
}
