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
	steady, forTetrises := bot{pace: 24}, bot{pace: 40, forTetrises: true}
	for name, test := range map[string]struct {
		mode Mode
		bot  bot
		want ending
	}{
		"classic":          {Classic, steady, ending{games.Playing, 54040, 11, 239, 18018}},
		"marathon":         {Marathon, steady, ending{games.Won, 154076, 16, 150, 11526}},
		"sprint":           {Sprint, steady, ending{games.Won, 15884, 5, 40, 3090}},
		"ultra":            {Ultra, steady, ending{games.Won, 66842, 10, 93, 7200}},
		"dig":              {Dig, steady, ending{games.Won, 14272, 4, 38, 1980}},
		"classic-tetrises": {Classic, forTetrises, ending{games.Over, 6000, 2, 42, 6018}},
		"ultra-tetrises":   {Ultra, forTetrises, ending{games.Won, 45726, 7, 60, 7200}},
	} {
		path := filepath.Join("testdata", name+".json")
		if _, err := os.Stat(path); err != nil && *record {
			writeReplay(t, path, test.bot.record(t, test.mode, 2026, 5*minute))
		}
		file, err := replay.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		g := playBack(t, file)
		equal(t, path, ending{g.status, g.score, g.level, g.lines, g.ticks}, test.want)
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
	file := bot{pace: 10}.record(t, Marathon, 1, minute)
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
	file := bot{pace: 20}.record(b, Classic, 1, 60*minute)
	if file.Ticks < 60*minute {
		b.Fatalf("the bot lasted only %v", games.Duration(file.Ticks))
	}
	b.ReportAllocs()
	for b.Loop() {
		playBack(b, file)
	}
	b.ReportMetric(float64(len(file.Inputs)), "inputs")
}
