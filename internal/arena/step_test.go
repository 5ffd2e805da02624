package arena_test

import (
	"fmt"
	"strings"
	"testing"

	"gridcade/internal/arena"
	"gridcade/internal/arena/flat"
)

// Each case is a board, drawn before and after each step, side by side.
var stepCases = []struct{ name, inputs, boards, fates string }{
	{name: "heads move and tails follow", inputs: "B up", boards: `
		>>A..  .>>A.
		.....  ..B..
		>>B..  .>^..`},
	{name: "a tail stays put in the step after the meal", boards: `
		>>A*..  .>>A..  .>>>A.  ..>>>A
		>>B...  .>>B..  ..>>B.  ...>>B`},
	{name: "turns wait, one a step", inputs: "A down, A left", boards: `
		>>A..  .>v..  ..v..
		.....  ..A..  .A<..
		>>B..  .>>B.  ..>>B`},
	{name: "a repeat and a reversal are dropped", inputs: "A right, A left, A down, A up, A down", boards: `
		>>A...  .>v...  ..v...
		......  ..A...  ..v...
		......  ......  ..A...
		>>B...  .>>B..  ..>>B.`},
	{name: "a fourth turn is dropped", inputs: "A down, A right, A down, A right", boards: `
		>A....  .v....  ......  ......  ......
		......  .A....  .>A...  ..v...  ......
		......  ......  ......  ..A...  ..v...
		......  ......  ......  ......  ..A...
		>B....  .>B...  ..>B..  ...>B.  ....>B`},
	{name: "a wall, and food on every third cell", fates: "A wall A", boards: `
		>>>>>>>A  .*..*..*
		>>B.....  .>>B....`},
	{name: "the tail follows into a wall too", fates: "A wall A", boards: `
		>>>A  ...*
		>B..  .>B.`},
	{name: "its own body", inputs: "A up", fates: "A self A", boards: `
		>>>v  ..**
		..A<  ....
		>B..  .>B.`},
	{name: "the cell that a tail leaves is free", inputs: "A up", boards: `
		.>v.  .Av.
		.A<.  .^<.
		>B..  .>B.`},
	{name: "but not while it grows", inputs: "A down, A left, A up", fates: "A self A", boards: `
		>>>A.  .>>v.  ..>v.  ..**.
		..*..  ..*A.  ..A<.  .....
		>B...  .>B..  ..>B.  ...>B`},
	{name: "a rival's body, whose cells get no food", fates: "A rival B", boards: `
		...v.  .....
		>>Av.  ..*v.
		...B.  ...v.
		.....  ...B.`},
	{name: "the longer wins head-on", fates: "B head A", boards: `
		>>>A.B<<  .>>>A*..`},
	{name: "equals take each other out, and leave food in the order of their seats", fates: "A head B, B head A", boards: `
		>>>A.B<<<  .*..**...`},
	{name: "two heads on one food both eat", fates: "A head B, B head A", boards: `
		>>A*B<<  ...**..`},
	{name: "heads that pass each other meet bodies", fates: "A rival B, B rival A", boards: `
		>>>>AB<<  ..*.**..`},
	{name: "the body of a snake that left the board harms no one", fates: "A wall A", boards: `
		>>>>A  ...*B
		....B  ....^
		....^  .....`},
	{name: "the body of one that is out otherwise does", fates: "A rival C, B rival A", boards: `
		....v  .....
		>>>Av  ..**v
		..B.v  ....v
		..^.C  ....v
		.....  ....C`},
	{name: "the longest of three heads takes the credit", fates: "A head C, B head C", boards: `
		...v....  ........
		...A....  ...*....
		>>B.C<<<  ..*C<<<.`},
	{name: "quit leaves food at once", inputs: "A quit", fates: "A quit A", boards: `
		>>>A.  *..*.
		>>B..  .>>B.`},
}

func TestSteps(t *testing.T) {
	for _, c := range stepCases {
		t.Run(c.name, func(t *testing.T) {
			boards := sideBySide(c.boards)
			g := parse(t, boards[0]...)
			for input := range strings.SplitSeq(c.inputs, ", ") {
				if seat, name, ok := strings.Cut(input, " "); ok {
					action, _ := flat.Rules.Action(name)
					g.Apply(int(seat[0]-'A'), action)
				}
			}
			for i, board := range boards[1:] {
				step(g)
				if got, want := draw(g), strings.Join(board, "\n")+"\n"; got != want {
					t.Fatalf("after step %d:\n%swant:\n%s", i+1, got, want)
				}
			}
			if got := fates(g); got != c.fates {
				t.Errorf("the fates are %q, want %q", got, c.fates)
			}
		})
	}
}

func sideBySide(text string) [][]string {
	lines := strings.Split(strings.TrimSpace(text), "\n")
	boards := make([][]string, len(strings.Fields(lines[0])))
	for _, line := range lines {
		for i, row := range strings.Fields(line) {
			boards[i] = append(boards[i], row)
		}
	}
	return boards
}

func fates(g *arena.Game) string {
	causes := [...]string{arena.HitWall: "wall", arena.HitSelf: "self", arena.HitRival: "rival", arena.HeadOn: "head", arena.Quit: "quit"}
	var all []string
	for seat := range g.Seats() {
		if fate, out := g.Snake(seat).Fate(); out {
			all = append(all, fmt.Sprintf("%c %s %c", 'A'+seat, causes[fate.Cause], 'A'+fate.By))
		}
	}
	return strings.Join(all, ", ")
}

func TestFoodFillsTheQuotaOrTheRoomThatIsLeft(t *testing.T) {
	for quota, want := range map[int]int{2: 2, 9: 4} {
		g := parse(t, ">>A*.", ">>B..")
		g.SetFood(quota, g.Food()...)
		if step(g); strings.Count(draw(g), "*") != want || len(g.Food()) != want {
			t.Errorf("with a quota of %d:\n%s", quota, draw(g))
		}
	}
}

func TestWhatAScreenReads(t *testing.T) {
	g := parse(t, ">>A*.", ">>B..")
	var events []arena.Event
	g.Listen(func(e arena.Event) { events = append(events, e) })
	a := g.Snake(0)
	step(g)
	if trail, left := a.Trail(); trail.Cell() != 0 || !left || a.Length() != 4 || len(a.Segments()) != 3 {
		t.Errorf("after the meal the body is %v and the trail %v, %t", a.Body(), trail, left)
	}
	up, _ := flat.Rules.Action("up")
	g.Apply(0, up)
	if g.Tick(); g.Progress(0.5) != 1.5/4 || a.NextTurn() != arena.Left || g.TicksLeft() != 1795 {
		t.Errorf("progress %v, turn %v, %d ticks left", g.Progress(0.5), a.NextTurn(), g.TicksLeft())
	}
	step(g)
	meal, wall := arena.Cell(3).Facing(0), arena.Cell(3).Facing(1)
	want := []arena.Event{{Kind: arena.Ate, At: meal}, {Kind: arena.Turned, At: wall}, {Kind: arena.WentOut, At: wall}}
	if fate, _ := a.Fate(); fmt.Sprint(events) != fmt.Sprint(want) || fate != (arena.Fate{Cause: arena.HitWall, At: wall, Tick: 8}) {
		t.Errorf("the events are %v and the fate %+v", events, fate)
	}
}
