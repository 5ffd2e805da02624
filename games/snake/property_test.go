package snake

import (
	"encoding/json"
	"image"
	"testing"

	"pgregory.net/rapid"

	"gridcade/games"
	"gridcade/games/gametest"
	"gridcade/games/replay"
)

// move is some ticks, and then a key.
type move struct {
	Ticks int
	Key   games.Action
}

var anyMoves = rapid.SliceOfN(rapid.Custom(func(t *rapid.T) move {
	return move{rapid.IntRange(0, 30).Draw(t, "ticks"), games.Action(rapid.IntRange(0, 3).Draw(t, "key"))}
}), 0, 60)

// anyGame returns a game that has gone safely on for a while, so that snakes of all lengths are tried.
func anyGame(t *rapid.T) *replay.Recorder[*Game] {
	options := Options{
		Width:  Step * rapid.IntRange(10, 25).Draw(t, "columns"),
		Height: Step * 2 * rapid.IntRange(5, 12).Draw(t, "pairs of rows"),
		Pace:   rapid.SampledFrom([]games.Pace{games.Normal, games.Gentle}).Draw(t, "pace"),
	}
	recorder, err := replay.Record(Rules, games.Seed(rapid.Uint64().Draw(t, "seed")), options)
	if err != nil {
		t.Fatal(err)
	}
	followTour(recorder, 1000*rapid.IntRange(0, 40).Draw(t, "thousands of ticks"))
	return recorder
}

// play makes the moves, and lets between replace the recorder after every tick and key.
func play(recorder *replay.Recorder[*Game], moves []move, between func(*replay.Recorder[*Game]) *replay.Recorder[*Game]) *Game {
	for _, m := range moves {
		for range m.Ticks {
			recorder.Tick()
			recorder = between(recorder)
		}
		recorder.Apply(m.Key)
		recorder = between(recorder)
	}
	return recorder.Engine()
}

func unchanged(recorder *replay.Recorder[*Game]) *replay.Recorder[*Game] { return recorder }

func checkSame(t *rapid.T, got, want *Game) {
	describe := func(g *Game) string {
		text, err := json.Marshal([]any{g, g.Status(), g.Score(), g.ticks, g.sinceStep, g.turns})
		if err != nil {
			t.Fatal(err)
		}
		return string(text)
	}
	if describe(got) != describe(want) {
		t.Fatalf("got  %s\nwant %s", describe(got), describe(want))
	}
}

func TestTheSnakeIsWholeAndNeverOnTheFood(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		play(anyGame(t), anyMoves.Draw(t, "moves"), func(r *replay.Recorder[*Game]) *replay.Recorder[*Game] {
			checkBoard(t, r.Engine())
			return r
		})
	})
}

func checkBoard(t *rapid.T, g *Game) {
	cells := cellsOf(g)
	for i := 1; i < len(cells); i++ {
		gap := cells[i].Sub(cells[i-1])
		if g.Wraps() {
			gap = gap.Mod(image.Rectangle{Max: g.Size()}.Sub(g.Size().Div(2)))
		}
		if gap.X*gap.X+gap.Y*gap.Y != 1 {
			t.Fatalf("the snake is broken at %d: %v", i, cells)
		}
	}
	if food, ok := g.Food(); ok {
		cells = append(cells, food)
	}
	taken := map[image.Point]bool{}
	for _, cell := range cells {
		if taken[cell] || !cell.In(image.Rectangle{Max: g.Size()}) {
			t.Fatalf("%v is taken twice or off the board, in snake and food %v", cell, cells)
		}
		taken[cell] = true
	}
}

func TestAReplayReproducesItsGame(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		recorder := anyGame(t)
		played := play(recorder, anyMoves.Draw(t, "moves"), unchanged)
		checkSame(t, gametest.Reopen(t, Rules, recorder).Engine(), played)
	})
}

func TestStoppingAndContinuingChangesNothing(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		recorder, moves := anyGame(t), anyMoves.Draw(t, "moves")
		untilStop := rapid.IntRange(0, 200).Draw(t, "stop")
		interrupted := play(gametest.Reopen(t, Rules, recorder), moves, func(r *replay.Recorder[*Game]) *replay.Recorder[*Game] {
			if untilStop--; untilStop == -1 {
				return gametest.Reopen(t, Rules, r)
			}
			return r
		})
		checkSame(t, interrupted, play(recorder, moves, unchanged))
	})
}

func TestACloneAndItsOriginalPlayOnAlikeAndApart(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		recorder, moves := anyGame(t), anyMoves.Draw(t, "moves")
		recorder.Apply(Down) // so that a turn may be waiting
		original := recorder.Engine()
		original.Listen(func(Event) { t.Fatal("the original's listener heard the clone") })
		clone := original.Clone()
		for _, m := range moves {
			wait(clone, m.Ticks)
			clone.Apply(m.Key)
		}
		checkSame(t, original, gametest.Reopen(t, Rules, recorder).Engine())
		original.Listen(nil)
		checkSame(t, clone, play(recorder, moves, unchanged))
	})
}
