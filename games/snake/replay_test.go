package snake

import (
	"bytes"
	"path/filepath"
	"testing"

	"gridcade/games"
	"gridcade/games/replay"
)

// A released replay must play to the same score for ever: never change these figures.
func TestRecordedGames(t *testing.T) {
	type end struct {
		status        games.Status
		ticks, length int
		score         float64
	}
	for name, want := range map[string]end{
		"won":        {games.Won, 27083, 100, 5201.730907980907},
		"trapped":    {games.Over, 6311, 39, 965.0476190476192},
		"unfinished": {games.Playing, 2400, 17, 600.0000000000002},
	} {
		file, err := replay.ReadFile(filepath.Join("testdata", name+".json"))
		if err != nil {
			t.Fatal(err)
		}
		recorder, err := replay.Resume(Rules, file)
		if err != nil {
			t.Fatal(err)
		}
		g := recorder.Engine()
		if got := (end{g.Status(), g.ticks, g.Length(), g.Score()}); got != want {
			t.Errorf("%s ends as %v, want %v", name, got, want)
		}
	}
}

func TestSummary(t *testing.T) {
	file, err := replay.Decode([]byte(`{"format": 1, "game": "snake", "seed": 7, "options": {"width": 200},
		"ticks": 600, "inputs": [[10, "up"], [11, "left"]]}`))
	if err != nil {
		t.Fatal(err)
	}
	got, err := replay.Summarize(Rules, file)
	const want = `{"game":"snake","ticks":100,"status":"over","score":0,"body":[[0,11]],"food":[4,4],"moves":6,"step_ms":250}`
	if err != nil || string(got) != want {
		t.Errorf("got  %s, %v\nwant %s", got, err, want)
	}
}

func TestAFullBoardHasNullFood(t *testing.T) {
	file, err := replay.ReadFile(filepath.Join("testdata", "won.json"))
	if err != nil {
		t.Fatal(err)
	}
	got, err := replay.Summarize(Rules, file)
	if err != nil || !bytes.Contains(got, []byte(`"food":null`)) {
		t.Errorf("got %s, %v", got, err)
	}
}

func anHourOfPlay(t testing.TB) replay.File {
	const hour = 60 * 60 * games.TicksPerSecond
	recorder, err := replay.Record(Rules, 1, Options{Width: 500, Height: 480})
	if err != nil {
		t.Fatal(err)
	}
	followTour(recorder, hour)
	if recorder.Ticks() != hour {
		t.Fatalf("the game lasted only %d ticks", recorder.Ticks())
	}
	return recorder.File()
}

func TestPlayAllocatesNothing(t *testing.T) {
	player, err := replay.NewPlayer(Rules, anHourOfPlay(t))
	if err != nil {
		t.Fatal(err)
	}
	if allocations := testing.AllocsPerRun(10, func() { player.RunTo(player.Ticks() + 10_000) }); allocations != 0 {
		t.Errorf("%v allocations in 10,000 ticks", allocations)
	}
}

func BenchmarkReplayHour(b *testing.B) {
	file := anHourOfPlay(b)
	for b.Loop() {
		if _, err := replay.Summarize(Rules, file); err != nil {
			b.Fatal(err)
		}
	}
}
