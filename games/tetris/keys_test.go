package tetris

import (
	"slices"
	"testing"
)

// columns returns where the piece's box is now and after each further tick.
func columns(g *Game, ticks int) []int {
	xs := []int{g.piece.corner.X}
	for range ticks {
		g.Tick()
		xs = append(xs, g.piece.corner.X)
	}
	return xs
}

func TestKeyRepeat(t *testing.T) {
	classic := []int{4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 5, 5, 6, 6, 7, 7, 7}
	for name, test := range map[string]struct {
		options Options
		script  string
		want    []int
	}{
		"after 10 ticks, then every 2": {Rules.Defaults, "+right", classic},
		"classic ignores the options":  {Options{Mode: Classic, DAS: 3, ARR: 0}, "+right", classic},
		"leftwards":                    {Options{Mode: Marathon, DAS: 2, ARR: 1}, "+left", []int{2, 2, 1, 0, 0}},
		"das and arr":                  {Options{Mode: Marathon, DAS: 4, ARR: 3}, "+right", []int{4, 4, 4, 4, 5, 5, 5, 6}},
		"arr 0 goes to the wall":       {Options{Mode: Sprint, DAS: 3, ARR: 0}, "+right", []int{4, 4, 4, 7}},
		"das 0 repeats next tick":      {Options{Mode: Sprint, DAS: 0, ARR: 1}, "+right", []int{4, 5, 6}},
		"a tap moves once":             {Options{Mode: Ultra, DAS: 1, ARR: 1}, "right", []int{4, 4, 4}},
		"the later key wins":           {Options{Mode: Ultra, DAS: 2, ARR: 1}, "+left +right", []int{3, 3, 4, 5}},
		"letting it go resumes":        {Options{Mode: Ultra, DAS: 2, ARR: 1}, "+left +right -right", []int{3, 3, 2, 1}},
		"letting the earlier go":       {Options{Mode: Ultra, DAS: 2, ARR: 1}, "+left +right -left", []int{3, 3, 4, 5}},
		"letting both go":              {Options{Mode: Ultra, DAS: 2, ARR: 1}, "+left +right -right -left", []int{3, 3, 3, 3}},
		"a release without a press":    {Options{Mode: Ultra, DAS: 2, ARR: 1}, "-left -right", []int{3, 3, 3, 3}},
	} {
		g := startWith(t, test.options)
		draw(t, g, T, "")
		play(g, test.script)
		if got := columns(g, len(test.want)-1); !slices.Equal(got, test.want) {
			t.Errorf("%s: columns %v, want %v", name, got, test.want)
		}
	}
}

func TestHeldKeyCarriesToTheNextPiece(t *testing.T) {
	g := scene(t, Classic, T, "")
	g.queue.next[0] = T
	play(g, "+left")
	wait(g, 20)
	play(g, "drop")
	if got, want := columns(g, 5), []int{3, 2, 2, 1, 1, 0}; !slices.Equal(got, want) {
		t.Errorf("columns %v, want %v", got, want)
	}
}

func TestHeldKeyTucksUnderAnOverhang(t *testing.T) {
	g := scene(t, Classic, I, `
		####oooo..
		..........`)
	play(g, "+left")
	wait(g, 41)
	wantPicture(t, g, `
		####......
		...oooo...`)
}

func TestKeysWhileLinesVanish(t *testing.T) {
	for name, test := range map[string]struct {
		mode   Mode
		script string
		want   Piece
	}{
		"a held key charges":   {Classic, "+left", Piece{T, facingUp, Point{2, 0}}},
		"a tap is lost":        {Classic, "left", T.Entry()},
		"classic keeps none":   {Classic, "cw hold drop", T.Entry()},
		"a drop is never kept": {Marathon, "drop", T.Entry()},
		"a turn is kept":       {Marathon, "cw", Piece{T, facingRight, Point{3, 0}}},
		"either way":           {Marathon, "ccw", Piece{T, facingLeft, Point{3, 0}}},
		"twice":                {Marathon, "ccw ccw", Piece{T, facingDown, Point{3, 0}}},
		"turns cancel":         {Marathon, "cw ccw", T.Entry()},
		"hold, then the turn":  {Marathon, "cw hold", Piece{J, facingRight, Point{3, 0}}},
	} {
		g := scene(t, test.mode, I, "oooo######")
		g.queue.next = [...]Kind{T, J, S, S, S}
		play(g, "drop "+test.script)
		wait(g, VanishTicks+1)
		equal(t, name, g.Piece(), test.want)

		play(g, "-left")
		clearLines(t, g, 1)
		equal(t, name+", and the piece after", g.Piece(), g.Piece().Kind.Entry())
	}
}
