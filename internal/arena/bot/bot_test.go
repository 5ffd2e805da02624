package bot_test

import (
	"encoding/json"
	"slices"
	"testing"

	"gridcade/games"
	"gridcade/games/replay"
	"gridcade/internal/arena"
	"gridcade/internal/arena/flat"
	"gridcade/internal/arena/voxel/voxeltest"
	"gridcade/internal/match"
)

// playLate has each bot's turns count some ticks after it asks for them. It shows
// each tick to goOn, and stops when that says so.
func playLate(t testing.TB, rules *match.Rules, options string, seed, late int, kinds []replay.BotKind, goOn func(*arena.Game) bool) *match.Timeline {
	line, err := match.NewTimeline(rules, replay.File{
		Format: replay.MatchFormat, Game: rules.ID, Seed: games.Seed(seed), Options: json.RawMessage(options),
		Seats: make([]replay.Seat, len(kinds)),
	})
	if err != nil {
		t.Fatal(err)
	}
	bots := make([]match.Bot, len(kinds))
	for seat, kind := range kinds {
		bots[seat] = rules.Bots.New(match.BotChoice{Kind: kind}, seat, games.Seed(seed))
	}
	for state := line.State(); !state.Over() && goOn(arena.Of(state)); line.RunTo(state.Ticks() + 1) {
		for seat, bot := range bots {
			if _, out := state.OutAt(seat); !out {
				actions, _ := bot.Act(t.Context(), state)
				for _, action := range actions {
					line.Add(match.Input{Tick: state.Ticks() + late, Seat: seat, Action: action})
				}
			}
		}
	}
	return line
}

func toTheEnd(*arena.Game) bool { return true }

func TestBotsPlayTheSameWhenTheirTurnsCountLate(t *testing.T) {
	kinds := match.Levels[:]
	for _, rules := range []*match.Rules{flat.Rules, voxeltest.Rules} {
		const fastest = `{"step":4,"seconds":30}`
		want, _ := playLate(t, rules, fastest, 1, 0, kinds, toTheEnd).Summary()
		if got, _ := playLate(t, rules, fastest, 1, 3, kinds, toTheEnd).Summary(); string(got) != string(want) {
			t.Errorf("late: %s\non time: %s", got, want)
		}
	}
}

// haveMet reports whether a head is within three moves of a rival.
func haveMet(g *arena.Game) bool {
	for seat := range g.Seats() {
		near := []arena.Pose{g.Snake(seat).Head()}
		for range 3 {
			for _, pose := range near {
				near = append(near, g.Surface().Moves().From(pose.Cell())...)
			}
		}
		for rival := range g.Seats() {
			for _, part := range g.Snake(rival).Body() {
				if rival != seat && slices.ContainsFunc(near, func(p arena.Pose) bool { return p.Cell() == part.Cell() }) {
					return true
				}
			}
		}
	}
	return false
}

func TestSnakesSoonMeetOnTheWorldForMatches(t *testing.T) {
	for seats := 2; seats <= 4; seats++ {
		var seconds []float64
		for seed := range *rounds {
			apart := func(g *arena.Game) bool { return g.Progress(0) > 0 || !haveMet(g) }
			line := playLate(t, voxeltest.Rules, `{}`, seed, 0, slices.Repeat([]replay.BotKind{match.Normal}, seats), apart)
			seconds = append(seconds, games.Duration(line.State().Ticks()).Seconds())
		}
		slices.Sort(seconds)
		inTime, _ := slices.BinarySearch(seconds, 10.01)
		t.Logf("%d snakes meet after a median of %.1f s, and within 10 s in %d of %d rounds", seats, seconds[*rounds/2], inTime, *rounds)
		if 2*inTime < *rounds {
			t.Error("that is less than half")
		}
	}
}

// BenchmarkHard reports what one decision costs, with the game's own small share.
func BenchmarkHard(b *testing.B) {
	for _, name := range []string{"fourcourt", "highlands"} {
		b.Run(name, func(b *testing.B) {
			decisions := 0
			for b.Loop() {
				end := play(b, voxeltest.Rules, `{"map":"`+name+`"}`, 1, match.Hard, match.Hard, match.Hard, match.Hard).State()
				for seat := range end.Seats() {
					outAt, _ := end.OutAt(seat)
					decisions += min(outAt, end.Ticks()) / arena.Of(end).Timing().Step
				}
			}
			b.ReportMetric(float64(b.Elapsed().Microseconds())/float64(decisions), "µs/decision")
		})
	}
}
