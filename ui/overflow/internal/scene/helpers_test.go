package scene

import (
	imagecolor "image/color"
	"math/rand/v2"
	"testing"
	"time"

	"gridcade/games"
	"gridcade/games/overflow"
	"gridcade/games/overflow/terrain"
	"gridcade/games/overflow/worlds"
	"gridcade/ui/internal/motion"
)

const frameTime = time.Second / 60

// sculpt makes a terrain of the cells of a cube for which shape gives a material.
func sculpt(tb testing.TB, side int, shape func(p terrain.Vec) terrain.Material) *terrain.Terrain {
	tb.Helper()
	grid, err := terrain.NewGrid(terrain.Vec{X: side, Y: side, Z: side})
	if err != nil {
		tb.Fatal(err)
	}
	for i := range side * side * side {
		p := terrain.Vec{X: i % side, Y: i / side % side, Z: i / side / side}
		grid.Set(p, uint8(shape(p)))
	}
	var palette terrain.Palette
	for m := range terrain.Materials {
		palette[m] = terrain.Painted(m, imagecolor.RGBA{R: 110, G: 150, B: 110, A: 255})
	}
	t, err := terrain.New(grid, &palette)
	if err != nil {
		tb.Fatal(err)
	}
	return t
}

func cube(tb testing.TB, side int) *terrain.Terrain {
	return sculpt(tb, side, func(terrain.Vec) terrain.Material { return terrain.Plain })
}

func largestWorld() (largest *terrain.Terrain) {
	for _, name := range worlds.Names() {
		if t, _ := worlds.Build(name); largest == nil || len(t.Faces()) > len(largest.Faces()) {
			largest = t
		}
	}
	return largest
}

// sketchWorld is quick to make, for tests that do not look closely.
func sketchWorld(t *terrain.Terrain) *World {
	return newWorld(t, t.Faces(), quality{rays: 1}, clearSky())
}

func openView(tb testing.TB) *View {
	v := NewView()
	v.Open(&motion.Clock{})
	tb.Cleanup(v.Close)
	return v
}

// advance runs one frame, as the shell would.
func advance(v *View, elapsed time.Duration) bool {
	v.clock.Advance(elapsed)
	return v.Advance(elapsed)
}

// wait lets time pass with no tick of the game.
func wait(v *View, d time.Duration) {
	for range d / frameTime {
		advance(v, frameTime)
	}
}

// wander runs one tick of a game, turning about every fifth move.
func wander(g *overflow.Game, dice *rand.Rand) {
	if dice.IntN(50) == 0 {
		g.Apply(games.Action(dice.IntN(2)))
	}
	g.Tick()
}

// grownGame plays until the snake has so many segments and a shield.
func grownGame(tb testing.TB, t *terrain.Terrain, segments int) *overflow.Game {
	tb.Helper()
	for seed := range games.Seed(20) {
		g := overflow.New(seed, t)
		for g.Status() == games.Playing && g.Segments() < segments+25 && g.Ticks() < 100_000 {
			if g.Segments() >= segments && g.ShieldLeft() > 0 {
				return g
			}
			hunt(g, func(item overflow.Item) bool {
				return item.Kind == overflow.Fruit == (g.Length() < segments) && item.Kind != overflow.Pill
			})
		}
	}
	tb.Fatalf("no snake grew to %d", segments)
	return nil
}

// hunt makes one move along the shortest free way to a wanted item.
func hunt(g *overflow.Game, wanted func(overflow.Item) bool) {
	type step struct {
		pose  terrain.Pose
		first int // the turn that the way begins with
	}
	targets, seen := map[terrain.Face]bool{}, map[terrain.Face]bool{}
	for _, item := range g.Items() {
		targets[item.Face] = wanted(item)
	}
	for i := range g.Segments() {
		seen[g.Segment(i).Face] = true
	}
	const straight, farthest = 2, 1200
	head, best := g.Segment(0), step{first: straight}
	for queue := []step{{head, -1}}; len(queue) > 0 && len(seen) < farthest && !targets[best.pose.Face]; queue = queue[1:] {
		from := queue[0]
		for turn, pose := range []terrain.Pose{overflow.Left: from.pose.Left(), overflow.Right: from.pose.Right(), straight: from.pose} {
			next := step{g.Terrain().Crawl(pose), from.first}
			if next.first < 0 {
				next.first = turn
			}
			if !seen[next.pose.Face] && !targets[best.pose.Face] {
				seen[next.pose.Face], best, queue = true, next, append(queue, next)
			}
		}
	}
	if best.first != straight {
		g.Apply(games.Action(best.first))
	}
	for g.Segment(0) == head && g.Status() == games.Playing {
		g.Tick()
	}
}
