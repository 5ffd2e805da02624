package arena_test

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"gridcade/games"
	"gridcade/internal/arena"
	"gridcade/internal/arena/flat"
	"gridcade/internal/arena/voxel/voxeltest"
	"gridcade/internal/match"
)

// playAtRandom calls takeStep, with the inputs applied, until one snake is left. The
// surface is small, so that snakes eat and meet.
func playAtRandom(t *rapid.T, takeStep func(*arena.Game)) {
	var surface arena.Surface = flat.NewBoard(flat.MinSide, rapid.IntRange(flat.MinSide, 13).Draw(t, "rows"))
	if rapid.Bool().Draw(t, "on a world") {
		surface = voxeltest.Random().Draw(t, "world")
	}
	seed := games.Seed(rapid.Uint64().Draw(t, "seed"))
	g, dice := newGame(t, surface, rapid.IntRange(2, 4).Draw(t, "seats"), seed), seed.Dice()
	for left := g.Seats(); left > 1 && !g.TimeUp(); {
		left = 0
		for seat := range g.Seats() {
			if g.IsOut(seat) {
				continue
			}
			left++
			head, turn := g.Snake(seat).Head(), []arena.Turn{arena.Left, arena.Right}[dice.Below(2)]
			if roll := dice.Below(300); roll == 0 {
				g.Apply(seat, match.Quit)
			} else if roll < 90 || surface.Moves()[head] == arena.Off {
				g.Apply(seat, surface.Action(head.Heading(), turn))
			}
		}
		takeStep(g)
	}
}

func TestNothingOverlaps(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		playAtRandom(t, func(g *arena.Game) {
			step(g)
			taken := slices.Clone(g.Food())
			for seat := range g.Seats() {
				for _, pose := range g.Snake(seat).Segments() {
					if !g.IsOut(seat) {
						taken = append(taken, pose.Cell())
					}
				}
			}
			if slices.Sort(taken); len(slices.Compact(slices.Clone(taken))) != len(taken) {
				t.Fatalf("a cell is taken twice: %v", taken)
			}
			if len(g.Food()) < g.Seats() && len(taken) < g.Surface().Moves().Cells() {
				t.Fatalf("the food is %v", g.Food())
			}
		})
	})
}

func TestSwappingTwoSnakesSwapsTheirFates(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		playAtRandom(t, func(g *arena.Game) {
			a := g.Steps() % g.Seats()
			b := (a + 1 + g.Steps()/g.Seats()%(g.Seats()-1)) % g.Seats()
			swapped := g.Clone().(*arena.Game)
			swapped.Swap(a, b)
			step(g)
			step(swapped)
			swapped.Swap(a, b)
			for seat := range g.Seats() {
				want, _ := g.Snake(seat).Fate()
				got, _ := swapped.Snake(seat).Fate()
				if got.Cause != want.Cause || !slices.Equal(swapped.Snake(seat).Body(), g.Snake(seat).Body()) {
					t.Fatalf("with %d and %d swapped, seat %d ends as %+v, not %+v", a, b, seat, swapped.Snake(seat), g.Snake(seat))
				}
			}
		})
	})
}
