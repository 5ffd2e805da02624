package tetris

import (
	"slices"
	"strings"
	"testing"

	"gridcade/games"
)

func TestFeatures(t *testing.T) {
	equal(t, "classic", Classic.Features(), Features{Rows: 18, Previews: 1})
	equal(t, "marathon", Marathon.Features(), Features{Rows: 20, Previews: 5, Hold: true, Ghost: true, LineGoal: 150})
}

func TestBadOptionsAreRefusedByName(t *testing.T) {
	for options, want := range map[Options]string{
		{Mode: "zen", DAS: 10, ARR: 2}:    `unknown mode "zen"`,
		{Mode: "", DAS: 10, ARR: 2}:       `unknown mode ""`,
		{Mode: Sprint, DAS: -1, ARR: 2}:   "das is -1",
		{Mode: Sprint, DAS: 61, ARR: 2}:   "das is 61",
		{Mode: Sprint, DAS: 10, ARR: -1}:  "arr is -1",
		{Mode: Classic, DAS: 10, ARR: 31}: "arr is 31",
		{Mode: versus}:                    `unknown mode "versus"`,
		{Mode: Sprint, SDF: new(-1)}:      "sdf is -1",
		{Mode: Sprint, SDF: new(41)}:      "sdf is 41",
		{Mode: Sprint, Clear: new(-1)}:    "clear is -1",
		{Mode: Sprint, Clear: new(61)}:    "clear is 61",
		{Mode: Marathon, Level: new(0)}:   "level is 0, but must be from 1 to 15",
		{Mode: Marathon, Level: new(16)}:  "level is 16",
		{Mode: Dig, Rows: new(0)}:         "rows is 0",
		{Mode: Dig, Rows: new(11)}:        "rows is 11, but must be 10, 18 or 100",
	} {
		if _, err := Rules.New(1, options); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%+v: error %v, want %s", options, err, want)
		}
	}
}

func TestPiecesComeInShuffledBags(t *testing.T) {
	q := newQueue(7)
	orders := map[[7]Kind]bool{}
	for range 20 {
		var bag [7]Kind
		for i := range bag {
			previewed := q.next[0]
			bag[i] = q.pop()
			equal(t, "the piece previewed", bag[i], previewed)
		}
		orders[bag] = true
		slices.Sort(bag[:])
		equal(t, "bag", bag, [...]Kind{I, J, L, O, S, T, Z})
	}
	equal(t, "the order varies", len(orders) > 15, true)
}

func TestLinesTakeEighteenTicksToVanish(t *testing.T) {
	g := scene(t, Classic, I, `
		o#........
		o#########
		o##.######
		o#########`)
	play(g, "drop")
	equal(t, "score at the lock", g.Score(), 200)
	wait(g, 17)
	equal(t, "piece", g.Piece().Kind, None)
	equal(t, "ghost", g.Ghost().Kind, None)
	wantPicture(t, g, "########## ###.###### ##########")
	g.Tick()
	equal(t, "next piece is in play", g.Piece().Kind != None, true)
	wantPicture(t, g, `
		..........
		##........
		###.######`)
}

func TestHold(t *testing.T) {
	g := scene(t, Marathon, T, "")
	g.queue.next = [...]Kind{I, J, L, O, S}
	play(g, "cw left hold")
	equal(t, "an empty hold takes the next", g.Piece(), I.Entry())
	play(g, "hold")
	equal(t, "once a piece", g.Held(), T)
	play(g, "drop hold")
	equal(t, "it returns as it entered", g.Piece(), T.Entry())
	equal(t, "held", g.Held(), J)
	equal(t, "next", g.Next()[0], L)

	g = scene(t, Classic, T, "")
	play(g, "hold")
	equal(t, "classic has none", g.Piece(), T.Entry())
}

func TestGhostIsWhereADropLands(t *testing.T) {
	g := scene(t, Marathon, T, "...#......")
	equal(t, "ghost", g.Ghost(), T.Entry().Moved(Point{Y: 17}))
}

func TestToppingOut(t *testing.T) {
	const middle = "...####..."
	for name, test := range map[string]struct {
		mode    Mode
		picture string
		want    games.Status
	}{
		"room to enter":             {Classic, "oooo...... " + "#......... " + tower(16, middle), games.Playing},
		"no room to enter":          {Classic, "oooo...... " + tower(17, middle), games.Over},
		"locked above the top":      {Classic, tower(4, "o.........") + tower(15, "#........."), games.Over},
		"entering a row higher":     {Marathon, "......oooo " + tower(19, middle), games.Playing},
		"no room even there":        {Marathon, "oooo...... " + tower(20, middle), games.Over},
		"partly in the hidden rows": {Marathon, tower(4, "o.........") + tower(19, "#........."), games.Playing},
		"wholly in them":            {Marathon, tower(4, "o.........") + tower(20, "#........."), games.Over},
	} {
		g := scene(t, test.mode, I, test.picture)
		g.queue.next[0] = O
		play(g, "drop")
		equal(t, name, g.Status(), test.want)
	}
}

func TestHiddenCellsComeDownWithTheStack(t *testing.T) {
	g := scene(t, Marathon, I, tower(3, "o.........")+"o######### "+tower(19, "#........."))
	play(g, "drop")
	wait(g, VanishTicks)
	equal(t, "top row", g.Row(0), [Columns]Kind{I})
}

func TestLineGoals(t *testing.T) {
	for mode, goal := range map[Mode]int{Marathon: 150, Sprint: 40} {
		g := start(t, mode)
		g.lines = goal - 2
		clearLines(t, g, 1)
		equal(t, "a line short", g.Status(), games.Playing)
		clearLines(t, g, 1)
		equal(t, "at the goal", g.Status(), games.Won)
		equal(t, "the clock stops at the lock", g.Ticks(), VanishTicks)
	}
}

func TestMarathonStartsAtTheLevelChosen(t *testing.T) {
	g := startWith(t, Options{Mode: Marathon, Level: new(15)})
	equal(t, "level", g.Level(), 15)
	wait(g, 3)
	equal(t, "rows fallen in three ticks", g.piece.corner.Y, 7)
	g.lines = 8
	clearLines(t, g, 1)
	equal(t, "after nine lines", g.Level(), 15)
	equal(t, "points", g.Score(), 1500)
	clearLines(t, g, 1)
	equal(t, "after ten", g.Level(), 16)
	g.lines = 99
	clearLines(t, g, 1)
	equal(t, "at most", g.Level(), 20)
	equal(t, "lines to go", g.LinesToGo(), 50)

	for _, mode := range []Mode{Classic, Sprint, Ultra, Dig} {
		equal(t, string(mode), startWith(t, Options{Mode: mode, Level: new(15)}).Level(), 1)
	}
}

func TestUltraIsWonAfterTwoMinutes(t *testing.T) {
	g := start(t, Ultra)
	for range 7199 {
		g.board = board{height: maxRows} // or it would top out
		g.Tick()
	}
	equal(t, "a tick short", g.Status(), games.Playing)
	g.Tick()
	equal(t, "on time", g.Status(), games.Won)

	before := summary(t, g)
	play(g, "left cw hold drop")
	wait(g, 100)
	equal(t, "afterwards", summary(t, g), before)
}

func TestEvents(t *testing.T) {
	g := scene(t, Sprint, T, "###....###")
	g.queue.next[0], g.lines = I, 39
	var got []Event
	g.Listen(func(e Event) { got = append(got, e) })
	play(g, "left cw hold hold drop")
	want := []Event{
		{Type: Moved},
		{Type: Turned},
		{Type: Held},
		{Locked, I.Entry().Moved(Point{Y: 18}), 18, Clear{Lines: 1, Emptied: true, Points: 900}},
		{Type: LevelRose},
		{Type: Ended},
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func summary(t *testing.T, g *Game) string {
	t.Helper()
	data, err := g.MarshalJSON()
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func TestSummary(t *testing.T) {
	const empty = `"..........",`
	g := scene(t, Marathon, J, "")
	g.queue.next = [...]Kind{I, T, L, O, S}
	play(g, "hold drop")
	copy(g.queue.next[3:], []Kind{Z, I})
	equal(t, "modern", summary(t, g), `{"level":1,"lines":0,"board":[`+strings.Repeat(empty, 19)+`"...IIII..."],`+
		`"piece":{"kind":"T","cells":[[4,0],[3,1],[4,1],[5,1]]},"next":["L","O","S","Z","I"],"hold":"J","pieces":1,"faults":0}`)

	g = scene(t, Classic, I, "oooo######")
	g.queue.next[0] = S
	play(g, "drop")
	equal(t, "classic, vanishing", summary(t, g), `{"level":1,"lines":1,"board":[`+strings.Repeat(empty, 17)+
		`"IIIIZZZZZZ"],"piece":null,"next":["S"],"hold":null,"pieces":1,"faults":0}`)
}
