package tetris

import (
	"encoding/json"
	"fmt"
	"testing"
)

func TestSoftDropFactor(t *testing.T) {
	for _, test := range []struct {
		options      Options
		rows, points int // after 12 ticks
	}{
		{Options{Mode: Sprint}, 4, 4},
		{Options{Mode: Sprint, SDF: new(1)}, 0, 0},
		{Options{Mode: Sprint, SDF: new(5)}, 1, 1},
		{Options{Mode: Sprint, SDF: new(40)}, 8, 8},
		{Options{Mode: Sprint, SDF: new(0)}, 18, 18},
		{Options{Mode: Classic, SDF: new(0)}, 6, 0},
	} {
		g := startWith(t, test.options)
		play(g, "+soft")
		wait(g, 12)
		name := fmt.Sprint(test.options.Mode, " with sdf ", test.options.sdf())
		equal(t, name+": rows", g.piece.corner.Y, test.rows)
		equal(t, name+": points", g.score, test.points)
		equal(t, name+": locked", g.pieces, 0)
	}
}

func TestTicksThatLinesTakeToClear(t *testing.T) {
	for options, want := range map[Options]int{
		{Mode: Sprint}:                 18,
		{Mode: Sprint, Clear: new(0)}:  0,
		{Mode: Sprint, Clear: new(1)}:  1,
		{Mode: Sprint, Clear: new(60)}: 60,
		{Mode: Classic, Clear: new(0)}: 18,
	} {
		g := startWith(t, options)
		draw(t, g, I, ".........# oooo######")
		play(g, "drop")
		for g.Piece().Kind == None {
			g.Tick()
		}
		equal(t, "ticks", g.ticks, want)
		wantPicture(t, g, ".......... .........#")
	}
}

func TestOptionsLeftAloneAreWrittenAsReleased(t *testing.T) {
	for options, want := range map[Options]string{
		Rules.Defaults: `{"mode":"classic","das":10,"arr":2}`,
		{Mode: Ultra, SDF: new(0), Clear: new(0)}: `{"mode":"ultra","das":0,"arr":0,"sdf":0,"clear":0}`,
	} {
		got, _ := json.Marshal(options)
		equal(t, "options", string(got), want)
	}
}

func TestAChargedPressHasNoDelay(t *testing.T) {
	for _, test := range []struct {
		arr     int
		script  string
		columns [4]int // of the piece's left edge, at ticks 0 to 3
	}{
		{2, "+left", [4]int{2, 2, 2, 2}},
		{2, "charge-left", [4]int{2, 1, 1, 0}},
		{1, "charge-right", [4]int{4, 5, 6, 7}},
		{0, "charge-right", [4]int{7, 7, 7, 7}},
		{2, "charge-left -left", [4]int{2, 2, 2, 2}},
	} {
		g := startWith(t, Options{Mode: Sprint, DAS: 10, ARR: test.arr})
		draw(t, g, T, "")
		play(g, test.script)
		var got [4]int
		for i := range got {
			got[i] = g.piece.corner.X
			g.Tick()
		}
		equal(t, fmt.Sprint(test.script, " with arr ", test.arr), got, test.columns)
	}
}
