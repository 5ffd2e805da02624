package arena_test

import (
	"encoding/json"
	"testing"

	"gridcade/games/replay"
	"gridcade/internal/arena"
	"gridcade/internal/arena/flat"
	"gridcade/internal/arena/voxel/voxeltest"
	"gridcade/internal/match"
)

const openTicks = 15

func newTimeline(t failer, rules *match.Rules, file replay.File) *match.Timeline {
	line, err := match.NewTimeline(rules, file)
	if err != nil {
		t.Fatal(err)
	}
	return line
}

func summary(t failer, line *match.Timeline) string {
	data, err := line.Summary()
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func TestRollingBackAtEveryTickChangesNothing(t *testing.T) {
	for _, rules := range []*match.Rules{flat.Rules, voxeltest.Rules} {
		file := sample(t, rules)
		straight, rolled := newTimeline(t, rules, file), newTimeline(t, rules, file)
		var want, got []arena.Event
		arena.Of(straight.State()).Listen(func(e arena.Event) { want = append(want, e) })
		arena.Of(rolled.State()).Listen(func(e arena.Event) { got = append(got, e) })
		for tick := range file.Ticks + 1 {
			straight.RunTo(tick)
			rolled.RunTo(tick)
			rolled.RunTo(max(tick-1-tick%openTicks, 0))
			if rolled.RunTo(tick); summary(t, rolled) != summary(t, straight) || len(got) != len(want) {
				t.Fatalf("%s after %d events, want %s after %d", summary(t, rolled), len(got), summary(t, straight), len(want))
			}
		}
	}
}

// longSnakes returns a round on a map with four snakes of 200, at the fastest step, that
// will all be in for the next openTicks.
func longSnakes(t failer, name string) *match.Timeline {
	const length = 200
	line := newTimeline(t, voxeltest.Rules, replay.File{
		Format: replay.MatchFormat, Game: voxeltest.Rules.ID, Seats: make([]replay.Seat, match.MaxSeats),
		Options: json.RawMessage(`{"step":4,"map":"` + name + `"}`),
	})
	g := arena.Of(line.State())
	moves, taken := g.Surface().Moves(), map[arena.Cell]bool{}
	for seat := range g.Seats() {
		for i, pose := 0, g.Snake(seat).Head(); i < openTicks; i, pose = i+1, moves[pose] {
			taken[pose.Cell()] = true
		}
	}
	// A step costs the same wherever the bodies lie, so they take any cells out of the way.
	next := arena.Cell(0)
	for seat := range g.Seats() {
		body := []arena.Pose{g.Snake(seat).Head()}
		for ; len(body) < length; next++ {
			if !taken[next] {
				body = append(body, next.Facing(0))
			}
		}
		g.Lay(seat, body)
	}
	// One eats on the way, so that new food must be found a place.
	g.SetFood(len(g.Food()), append(g.Food()[1:], moves[moves[g.Snake(0).Head()]].Cell())...)
	line.RunTo(1 + openTicks)
	return line
}

func rollBack(line *match.Timeline) {
	line.RunTo(1)
	line.RunTo(1 + openTicks)
}

func TestRollbackAllocatesNothing(t *testing.T) {
	line := longSnakes(t, "highlands")
	if n := testing.AllocsPerRun(10, func() { rollBack(line) }); n > 0 {
		t.Errorf("%v allocations", n)
	}
	if g := arena.Of(line.State()); fates(g) != "" || g.Snake(0).Length() <= 200 {
		t.Errorf("the fates are %q, and the first snake is %d long", fates(g), g.Snake(0).Length())
	}
}

func BenchmarkRollback(b *testing.B) {
	line := longSnakes(b, "highlands")
	b.ReportAllocs()
	for b.Loop() {
		rollBack(line)
	}
}

func BenchmarkCopy(b *testing.B) {
	for _, name := range []string{"fourcourt", "highlands"} {
		b.Run(name, func(b *testing.B) {
			g := longSnakes(b, name).State().Engine()
			clone := g.Clone()
			b.ReportAllocs()
			for b.Loop() {
				clone.CopyFrom(g)
			}
		})
	}
}
