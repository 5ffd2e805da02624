package bot_test

import (
	"encoding/json"
	"flag"
	"testing"

	"gridcade/games"
	"gridcade/games/replay"
	"gridcade/internal/arena/flat"
	"gridcade/internal/arena/voxel/voxeltest"
	"gridcade/internal/match"
)

var rounds = flag.Int("rounds", 10, "how many rounds each pair of bots plays on each surface")

func play(t testing.TB, rules *match.Rules, options string, seed int, kinds ...replay.BotKind) *match.Timeline {
	contest := match.Contest{Rules: rules, Options: json.RawMessage(options)}
	for _, kind := range kinds {
		contest.Bots = append(contest.Bots, match.BotChoice{Kind: kind})
	}
	line, err := contest.Play(t.Context(), games.Seed(seed))
	if err != nil {
		t.Fatal(err)
	}
	return line
}

func TestEachBotBeatsTheOneBelow(t *testing.T) {
	for _, surface := range []struct {
		name    string
		rules   *match.Rules
		options string
	}{{"flat", flat.Rules, `{}`}, {"rubik", voxeltest.Rules, `{"map":"rubik"}`}, {"fourcourt", voxeltest.Rules, `{}`}} {
		for _, pair := range [][2]replay.BotKind{{match.Normal, match.Easy}, {match.Hard, match.Normal}} {
			t.Run(surface.name+"/"+string(pair[0]), func(t *testing.T) {
				wins, ties, ticks := 0, 0, 0
				for seed := range *rounds {
					seat := seed % 2 // the stronger bot's
					end := play(t, surface.rules, surface.options, seed, pair[seat], pair[1-seat]).State()
					switch ticks += end.Ticks(); end.Winner() {
					case seat:
						wins++
					case match.Tie:
						ties++
					}
				}
				t.Logf("%s beats %s in %d of %d rounds, with %d ties; a round lasts %d s",
					pair[0], pair[1], wins, *rounds, ties, ticks / *rounds / games.TicksPerSecond)
				if 5*wins < 4**rounds {
					t.Error("that is less than four in five")
				}
			})
		}
	}
}
