package tetris

import (
	"reflect"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"gridcade/games"
	"gridcade/games/gametest"
	"gridcade/games/replay"
)

// tick stands among a script's actions for letting one tick run.
const tick = ChargeRight + 1

// randomGame draws a game and a script for it. Random play seldom clears a line,
// so the bot plays the first few pieces.
func randomGame(t *rapid.T, mode Mode) (*replay.Recorder[*Game], []games.Action) {
	options := Options{
		Mode: mode, DAS: rapid.IntRange(0, MaxDAS).Draw(t, "das"), ARR: rapid.IntRange(0, MaxARR).Draw(t, "arr"),
		SDF: new(rapid.IntRange(0, MaxSDF).Draw(t, "sdf")), Clear: new(rapid.IntRange(0, MaxClear).Draw(t, "clear")),
		Level: new(rapid.IntRange(1, MaxStartLevel).Draw(t, "level")), Rows: new(rapid.SampledFrom(DigRows()).Draw(t, "rows")),
	}
	recorder, err := replay.Record(Rules, games.Seed(rapid.Uint64().Draw(t, "seed")), options)
	if err != nil {
		t.Fatal(err)
	}
	rehearsal := *recorder.Engine()
	var script []games.Action
	add := func(actions ...games.Action) {
		for _, action := range actions {
			script = append(script, action)
			if action == tick {
				rehearsal.Tick()
			} else {
				rehearsal.Apply(action)
			}
		}
	}
	for range rapid.IntRange(0, 6).Draw(t, "bot's pieces") {
		for rehearsal.vanishing > 0 {
			add(tick)
		}
		add(append(bot{}.bestActions(&rehearsal), HardDrop)...)
	}
	for range rapid.IntRange(0, 150).Draw(t, "actions") {
		add(games.Action(rapid.IntRange(0, int(ChargeRight)).Draw(t, "action")))
		for range rapid.IntRange(0, 40).Draw(t, "ticks") {
			add(tick)
		}
	}
	return recorder, script
}

func perform(recorder *replay.Recorder[*Game], script ...games.Action) {
	for _, action := range script {
		if action == tick {
			recorder.Tick()
		} else {
			recorder.Apply(action)
		}
	}
}

func inEachMode(t *testing.T, property func(*rapid.T, *replay.Recorder[*Game], []games.Action)) {
	t.Helper()
	for mode := range modes {
		t.Run(string(mode), rapid.MakeCheck(func(t *rapid.T) {
			recorder, script := randomGame(t, mode)
			property(t, recorder, script)
		}))
	}
}

func TestAPieceNeverOverlapsTheStackAndNoCellIsLost(t *testing.T) {
	inEachMode(t, func(t *rapid.T, recorder *replay.Recorder[*Game], script []games.Action) {
		g := recorder.Engine()
		for _, action := range script {
			perform(recorder, action)
			if g.piece.Kind != None && !g.board.fits(g.piece) {
				t.Fatalf("%+v overlaps %v", g.piece, g.board.text())
			}
			if g.status == games.Playing && (g.piece.Kind == None) != (g.vanishing > 0) {
				t.Fatalf("piece %+v with %d ticks of vanishing left", g.piece, g.vanishing)
			}
		}
		stack, cells := g.board, 0
		stack.collapse()
		for _, row := range stack.cells {
			for _, kind := range row {
				cells += count(kind != None)
			}
		}
		risen := count(g.rules.digs) * (g.LineGoal() - g.pit.buried)
		if want := 4*g.pieces + (Columns-1)*risen - Columns*g.lines; cells != want {
			t.Fatalf("%d cells, want %d", cells, want)
		}
	})
}

func wantSameGame(t *rapid.T, got, want Game) {
	got.rules, want.rules = ruleset{}, ruleset{} // functions never compare equal
	if !reflect.DeepEqual(got, want) {
		t.Fatalf("got %+v\nwant %+v", got, want)
	}
}

func TestAReplayReproducesItsGame(t *testing.T) {
	inEachMode(t, func(t *rapid.T, recorder *replay.Recorder[*Game], script []games.Action) {
		perform(recorder, script...)
		wantSameGame(t, *gametest.Reopen(t, Rules, recorder).Engine(), *recorder.Engine())
	})
}

func TestContinuingEndsLikePlayingStraightThrough(t *testing.T) {
	inEachMode(t, func(t *rapid.T, straight *replay.Recorder[*Game], script []games.Action) {
		stop := rapid.IntRange(0, len(script)).Draw(t, "stop")
		perform(straight, script[:stop]...)
		continued := gametest.Reopen(t, Rules, straight)
		perform(straight, script[stop:]...)
		perform(continued, script[stop:]...)
		wantSameGame(t, *continued.Engine(), *straight.Engine())
		if !slices.Equal(continued.File().Inputs, straight.File().Inputs) {
			t.Fatal("the continued game's replay is not whole")
		}
	})
}

func TestACloneIsIndependentAndPlaysOnIdentically(t *testing.T) {
	inEachMode(t, func(t *rapid.T, recorder *replay.Recorder[*Game], script []games.Action) {
		stop := rapid.IntRange(0, len(script)).Draw(t, "stop")
		perform(recorder, script[:stop]...)
		original := recorder.Engine()
		before := *original
		original.Listen(func(Event) { t.Fatal("the original's listener heard the clone") })
		clone := original.Clone()
		for _, action := range script[stop:] {
			if action == tick {
				clone.Tick()
			} else {
				clone.Apply(action)
			}
		}
		original.Listen(nil)
		wantSameGame(t, *original, before)
		perform(recorder, script[stop:]...)
		wantSameGame(t, *clone, *original)
	})
}
