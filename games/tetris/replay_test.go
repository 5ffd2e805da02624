package tetris

import (
	"flag"
	"os"
	"path/filepath"
	"testing"

	"gridcade/games"
	"gridcade/games/replay"
)

var record = flag.Bool("record", false, "have the bot record the replays that testdata lacks")

const minute = 60 * games.TicksPerSecond

func playBack(t testing.TB, file replay.File) *Game {
	t.Helper()
	player, err := replay.NewPlayer(Rules, file)
	if err != nil {
		t.Fatal(err)
	}
	player.RunTo(file.Ticks)
	return player.Engine()
}

// Released rules are frozen: these recordings must end like this for ever.
func TestRecordedGames(t *testing.T) {
	type ending struct {
		status                     games.Status
		score, level, lines, ticks int
	}
	for mode, want := range map[Mode]ending{
		Classic:  {games.Playing, 54040, 11, 239, 18018},
		Marathon: {games.Won, 154076, 16, 150, 11526},
		Sprint:   {games.Won, 15884, 5, 40, 3090},
		Ultra:    {games.Won, 66842, 10, 93, 7200},
	} {
		path := filepath.Join("testdata", string(mode)+".json")
		if _, err := os.Stat(path); err != nil && *record {
			writeReplay(t, path, botGame(t, mode, 2026, 24, 5*minute))
		}
		file, err := replay.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		g := playBack(t, file)
		equal(t, path, ending{g.status, g.score, g.level, g.lines, g.ticks}, want)
	}
}

func writeReplay(t *testing.T, path string, file replay.File) {
	t.Helper()
	data, err := file.Encode()
	if err == nil {
		err = os.WriteFile(path, data, 0o600)
	}
	if err != nil {
		t.Fatal(err)
	}
}

func TestPlayAllocatesNothing(t *testing.T) {
	file := botGame(t, Marathon, 1, 10, minute)
	player, err := replay.NewPlayer(Rules, file)
	if err != nil {
		t.Fatal(err)
	}
	g := player.Engine()
	g.Listen(func(Event) { g.Ghost() })
	equal(t, "allocations", testing.AllocsPerRun(1, func() { player.RunTo(player.Ticks() + minute/2) }), 0)
	equal(t, "lines were cleared", g.Lines() > 20, true)
}

func BenchmarkReplayAnHour(b *testing.B) {
	file := botGame(b, Classic, 1, 20, 60*minute)
	if file.Ticks < 60*minute {
		b.Fatalf("the bot lasted only %v", games.Duration(file.Ticks))
	}
	b.ReportAllocs()
	for b.Loop() {
		playBack(b, file)
	}
	b.ReportMetric(float64(len(file.Inputs)), "inputs")
}
