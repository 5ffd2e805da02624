package snake

import (
	"image"
	"math"
	"slices"
	"testing"

	"gridcade/games"
	"gridcade/games/replay"
)

func TestEatingGrowsInTheSameStep(t *testing.T) {
	g := drawn(t, Right, "ba*")
	var events []Event
	g.Listen(func(e Event) { events = append(events, e) })
	advance(g, 1)
	if want := cellsOf(drawn(t, Right, "cba")); !slices.Equal(cellsOf(g), want) || !g.Grew() {
		t.Errorf("the snake is on %v (grew: %v), want %v", cellsOf(g), g.Grew(), want)
	}
	if want := []Event{{Kind: Ate, Cell: image.Pt(2, 0), Points: 100}}; !slices.Equal(events, want) {
		t.Errorf("events %v, want %v", events, want)
	}
}

func TestWhatABananaIsWorth(t *testing.T) {
	for _, c := range []struct {
		options       Options
		ticks, stepMS int
		score         float64
	}{
		{Options{Width: 500, Height: 500}, 0, 244, 40},
		{Options{Width: 200, Height: 200}, 0, 248, 100},
		{Options{Width: 200, Height: 200}, 119, 248, 100},
		{Options{Width: 200, Height: 200}, 120, 248, 50},
		{Options{Width: 500, Height: 500}, 180, 244, 40.0 / 3},
		{Options{Width: 200, Height: 500}, 59, 246, 20000.0 / 350},
		{Options{Width: 300, Height: 340}, 60, 246, 62.5},
		{Options{Width: 300, Height: 320}, 60, 247, 20000.0 / 310},
	} {
		g := start(t, c.options)
		g.food = g.Segment(0).Add(directions[Up])
		wait(g, c.ticks)
		g.Apply(Up)
		if math.Abs(g.Score()-c.score) > 1e-9 || g.stepMS != c.stepMS {
			t.Errorf("%v after %d ticks: score %v and %d ms, want %v and %d", c.options, c.ticks, g.Score(), g.stepMS, c.score, c.stepMS)
		}
	}
}

func TestSecondsCountFromTheLastBanana(t *testing.T) {
	g := start(t, Rules.Defaults)
	g.food = image.Pt(13, 12)
	wait(g, 4*games.TicksPerSecond)
	g.Apply(Right)
	g.food = image.Pt(22, 12) // nine steps of 244 ms: two whole seconds
	advance(g, 9)
	if want := 40.0/4 + 40.0/2; g.Score() != want {
		t.Errorf("score %v, want %v", g.Score(), want)
	}
}

func TestAStepNeverTakesUnder120ms(t *testing.T) {
	g := drawn(t, Right, "a*")
	g.stepMS = 121
	advance(g, 1)
	if g.stepMS != 120 {
		t.Errorf("a step takes %d ms, want 120", g.stepMS)
	}
}

func TestSeedsPutFoodOnEveryFreeCell(t *testing.T) {
	seen := map[image.Point]bool{}
	for seed := range games.Seed(1500) {
		g, err := newGame(seed, smallest)
		if err != nil {
			t.Fatal(err)
		}
		seen[g.food] = true
	}
	if len(seen) != 99 || seen[image.Pt(5, 5)] {
		t.Errorf("food appeared on %d cells, want the 99 free ones", len(seen))
	}
}

func TestFillingTheBoardWins(t *testing.T) {
	recorder, err := replay.Record(Rules, 3, smallest)
	if err != nil {
		t.Fatal(err)
	}
	g := recorder.Engine()
	var kinds []EventKind
	g.Listen(func(e Event) { kinds = append(kinds, e.Kind) })
	followTour(recorder, replay.MaxTicks)
	if _, food := g.Food(); g.Status() != games.Won || g.Length() != 100 || food {
		t.Errorf("%v at length %d, with food left: %v", g.Status(), g.Length(), food)
	}
	if want := append(slices.Repeat([]EventKind{Ate}, 99), Filled); !slices.Equal(kinds, want) {
		t.Errorf("events %v, want 99 meals and then the win", kinds)
	}
}
