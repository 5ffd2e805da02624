package search

import (
	"strings"
	"testing"

	"gridcade/games/tetris"
	"gridcade/internal/tetris/bot"
)

// view has a picture of the lowest rows, and the piece in play and previews by letter.
func view(picture, queue string) *bot.View {
	v := &bot.View{Position: bot.Position{CanHold: true, Held: tetris.O}}
	rows := strings.Fields(picture)
	for i, row := range rows {
		for x, letter := range row {
			if letter == '#' {
				v.Field[x] |= 1 << (len(rows) - 1 - i)
			}
		}
	}
	for i, letter := range queue {
		v.Queue[i] = tetris.Kind(strings.IndexRune(".IJLOSTZ", letter))
	}
	v.Piece, _ = v.Field.Entry(v.Queue[0])
	return v
}

const ragged = "##........ ####....#. #####..### ######.### ######.### #.######## #.######## ####.#####"

func TestChoices(t *testing.T) {
	well := func(rows int) string { return strings.Repeat("#########. ", rows) }
	for name, test := range map[string]struct {
		style          *Style
		picture, queue string
		lines          int
		spin           tetris.Spin
	}{
		"normal waits for a four": {&Normal, well(2), "ISZOTJ", 0, tetris.NoSpin},
		"normal takes a four":     {&Normal, well(5), "ISZJTL", 4, tetris.NoSpin},
		"normal digs when high":   {&Normal, well(2) + strings.Repeat("####.##### ", 13), "ISZOTJ", 2, tetris.NoSpin},
		"hard spins":              {&Hard, "####...... ###...#### ####.#####", "TSZJLI", 2, tetris.FullSpin},
	} {
		v := view(test.picture, test.queue)
		moves, _ := New(test.style, 1).Choose(v, true)
		if c := v.Field.Lock(moves[0], &v.Streak); c.Lines != test.lines || c.Spin != test.spin {
			t.Errorf("%s: %+v gives %+v", name, moves[0], c)
		}
	}
}

func TestHardCancelsRatherThanLetRowsRise(t *testing.T) {
	v := view(strings.Repeat("#########. ", 7), "SZJLOT")
	v.Held, v.Waiting = tetris.I, 12
	moves, _ := New(&Hard, 1).Choose(v, true)
	if c := v.Field.Lock(moves[0], &v.Streak); c.Lines != 4 {
		t.Errorf("%+v gives %+v", moves[0], c)
	}
}

func TestAUsedHoldIsLeftAlone(t *testing.T) {
	v := view(strings.Repeat("#########. ", 4), "SZJTLO")
	v.Held, v.CanHold = tetris.I, false
	if moves, _ := New(&Hard, 1).Choose(v, true); moves[0].Kind != tetris.S {
		t.Errorf("chose %+v", moves[0])
	}
}

func TestSearchAllocatesNothing(t *testing.T) {
	c, v := New(&Hard, 1), view(ragged, "SLTZIJ")
	if n := testing.AllocsPerRun(3, func() { _, _ = c.Choose(v, true) }); n != 0 {
		t.Errorf("%v allocations", n)
	}
}

func BenchmarkHardChoosesAMove(b *testing.B) {
	c, v := New(&Hard, 1), view(ragged, "SLTZIJ")
	b.ReportAllocs()
	for b.Loop() {
		_, _ = c.Choose(v, true)
	}
}
