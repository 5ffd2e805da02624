package tbp_test

import (
	"strings"
	"testing"

	"gridcade/internal/match"
	"gridcade/internal/tetris/tbp"
	"gridcade/internal/tetris/versus"
)

func TestAFailedProgramCostsNoOneElseTheirRound(t *testing.T) {
	path, _ := tbp.StandIn(t, "exits")
	program, err := versus.Rules.Bots.Parse("tbp:" + path + "@2")
	if err != nil {
		t.Fatal(err)
	}
	causes := map[int]string{}
	timeline, err := match.Contest{
		Rules: versus.Rules, Bots: []match.BotChoice{{Kind: match.Easy}, program, {Kind: match.Normal}},
		Failed: func(seat int, cause error) { causes[seat] = cause.Error() },
	}.Play(t.Context(), 1)
	if err != nil {
		t.Fatal(err)
	}
	if state := timeline.State(); state.Place(1) != 3 || state.Winner() != 2 || len(causes) != 1 || !strings.Contains(causes[1], "exited") {
		t.Errorf("the program took place %d, seat %d won, and the causes were %v", state.Place(1), state.Winner(), causes)
	}
	if data, _ := timeline.File().Encode(); strings.Contains(string(data), path) {
		t.Error("the replay names the program")
	}
}
