package snake

import (
	"image"
	"slices"
	"strings"
	"testing"

	"gridcade/games"
)

func TestStartsInTheCentre(t *testing.T) {
	for options, want := range map[Options][2]image.Point{
		Rules.Defaults:            {{25, 25}, {12, 12}},
		smallest:                  {{10, 10}, {5, 5}},
		{Width: 220, Height: 480}: {{11, 24}, {5, 12}},
	} {
		g := start(t, options)
		if g.Size() != want[0] || !slices.Equal(cellsOf(g), want[1:]) {
			t.Errorf("%v: a board of %v with the snake on %v, want %v", options, g.Size(), cellsOf(g), want)
		}
	}
}

func TestRefusesBadSizes(t *testing.T) {
	for options, cause := range map[Options]string{
		{Width: 180, Height: 500}: "width 180", {Width: 520, Height: 500}: "width 520", {Width: 210, Height: 500}: "width 210",
		{Width: 500, Height: 0}: "height 0", {Width: 500, Height: -200}: "height -200", {Width: 500, Height: 499}: "height 499",
	} {
		if _, err := newGame(0, options); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%v: error %v, want it to name %s", options, err, cause)
		}
	}
}

func TestWaitsForTheFirstKeyAndThenMovesAtOnce(t *testing.T) {
	for action, want := range map[games.Action]image.Point{Up: {5, 4}, Down: {5, 6}, Left: {4, 5}, Right: {6, 5}} {
		g := start(t, smallest)
		wait(g, 100)
		if g.moves != 0 || g.ticks != 100 {
			t.Fatalf("%d moves and %d ticks before any key, want 0 and 100", g.moves, g.ticks)
		}
		g.Apply(action)
		if g.Segment(0) != want {
			t.Errorf("%s moved the head to %v, want %v", Rules.Actions[action], g.Segment(0), want)
		}
	}
}

func TestStepsKeepExactTime(t *testing.T) {
	for stepMS, want := range map[int][]int{
		250: {15, 30, 45, 60, 75},
		244: {15, 30, 44, 59, 74},
		120: {8, 15, 22, 29, 36},
	} {
		g := start(t, Rules.Defaults)
		wait(g, 7) // waiting is not carried into the first step
		g.stepMS = stepMS
		g.Apply(Right)
		var got []int
		for range want {
			advance(g, 1)
			got = append(got, g.ticks-7)
		}
		if !slices.Equal(got, want) {
			t.Errorf("%d ms steps came at ticks %v, want %v", stepMS, got, want)
		}
	}
}

func TestGlide(t *testing.T) {
	g := start(t, smallest)
	if g.Glide(0.75) != 1 {
		t.Errorf("a waiting snake has glided %v, want 1", g.Glide(0.75))
	}
	g.Apply(Right)
	wait(g, 3)
	if g.Glide(0.75) != 0.25 || g.Segment(1) != image.Pt(5, 5) {
		t.Errorf("glided %v from %v, want 0.25 from the centre", g.Glide(0.75), g.Segment(1))
	}
}

func TestTurns(t *testing.T) {
	const (
		long  = "..... ..... ..... cba.."
		short = "..... ..... ..... ..a.."
		meal  = "..... ..... ..*.. ..a.."
	)
	for name, c := range map[string]struct {
		picture    string
		keys, want []games.Action
	}{
		"one a step":          {long, []games.Action{Up, Left}, []games.Action{Up, Left, Left}},
		"three at most":       {long, []games.Action{Up, Right, Down, Left}, []games.Action{Up, Right, Down, Down}},
		"repeat dropped":      {long, []games.Action{Right, Up, Up, Left}, []games.Action{Up, Left}},
		"reversal dropped":    {long, []games.Action{Left, Up, Down, Right}, []games.Action{Up, Right}},
		"one cell reverses":   {short, []games.Action{Left, Right}, []games.Action{Left, Right}},
		"grown since the key": {meal, []games.Action{Up, Down, Left}, []games.Action{Up, Left}},
	} {
		t.Run(name, func(t *testing.T) {
			g := drawn(t, Right, c.picture)
			for _, key := range c.keys {
				g.Apply(key)
			}
			for i, way := range c.want {
				from := g.Segment(0)
				advance(g, 1)
				if got := g.Segment(0).Sub(from); got != directions[way] {
					t.Fatalf("step %d went %v, want %s", i+1, got, Rules.Actions[way])
				}
			}
		})
	}
}

func TestCrashes(t *testing.T) {
	farCorner := strings.Repeat(". ", 9) + ".........a"
	for name, c := range map[string]struct {
		heading games.Action
		picture string
		into    image.Point
	}{
		"top wall":    {Up, ".a .b", image.Pt(1, -1)},
		"left wall":   {Left, "abc", image.Pt(-1, 0)},
		"right wall":  {Right, farCorner, image.Pt(10, 9)},
		"bottom wall": {Down, farCorner, image.Pt(9, 10)},
		"body":        {Up, "edc .ab", image.Pt(1, 0)},
	} {
		t.Run(name, func(t *testing.T) {
			g := drawn(t, c.heading, c.picture)
			var events []Event
			g.Listen(func(e Event) { events = append(events, e) })
			before := cellsOf(g)
			advance(g, 1)
			g.Apply(Down)
			wait(g, 60)
			if g.Status() != games.Over || g.moves != 0 || g.ticks != 15 || !slices.Equal(cellsOf(g), before) {
				t.Errorf("%v on %v after %d moves and %d ticks", g.Status(), cellsOf(g), g.moves, g.ticks)
			}
			if want := []Event{{Kind: Crashed, Cell: c.into}}; !slices.Equal(events, want) {
				t.Errorf("events %v, want %v", events, want)
			}
		})
	}
}

func TestTheCellThatTheTailLeavesIsFree(t *testing.T) {
	g := drawn(t, Up, "dc ab")
	advance(g, 1)
	if want := cellsOf(drawn(t, Up, "ad bc")); !slices.Equal(cellsOf(g), want) || g.body.isFree(want[0]) {
		t.Errorf("%v on %v, want it alive and covering %v", g.Status(), cellsOf(g), want)
	}
}
