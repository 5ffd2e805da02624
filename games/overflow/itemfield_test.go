package overflow

import (
	"math"
	"slices"
	"strings"
	"testing"

	"gridcade/games/overflow/terrain"
	"gridcade/games/overflow/terrain/terraintest"
)

// slab returns a square one block thick.
func slab(t testing.TB, side int) *terrain.Terrain {
	t.Helper()
	world, err := terraintest.Parse(strings.Repeat(strings.Repeat("#", side)+" ", side))
	if err != nil {
		t.Fatal(err)
	}
	return world
}

type failer interface {
	Fatalf(format string, args ...any)
}

// checkItems holds what is true of the items between any two ticks.
func checkItems(t failer, g *Game) {
	taken := map[terrain.Face]bool{}
	for i := range g.Segments() {
		taken[g.Segment(i).Face] = true
	}
	hasRoom := len(taken) < len(g.world.Reachable())
	for _, item := range g.Items() {
		if taken[item.Face] || !slices.Contains(g.world.Reachable(), int32(g.world.Index(item.Face))) {
			t.Fatalf("%v is not on a free face that the snake can reach", item)
		}
		taken[item.Face] = true
	}
	if hasRoom && !slices.ContainsFunc(g.Items(), func(item Item) bool { return item.Kind == Fruit }) {
		t.Fatalf("no fruit among %v", g.Items())
	}
	if len(g.Items()) > g.items.quota {
		t.Fatalf("%d items, with a quota of %d", len(g.Items()), g.items.quota)
	}
}

func TestAGameOpensWithItsQuota(t *testing.T) {
	expect(t, "on 70 faces", len(New(1, slab(t, 5)).Items()), 3)
	expect(t, "on 2,400 faces", len(New(1, world("rubik")).Items()), 12)
	expect(t, "on 65,520 faces", len(New(1, slab(t, 180)).Items()), 300)
}

// span is the least and the greatest of some numbers.
type span struct{ low, high int }

func spanOf(numbers []int) span { return span{slices.Min(numbers), slices.Max(numbers)} }

func TestSharesLifetimesAndValues(t *testing.T) {
	const rolls = 400_000
	dice := bare().items.dice
	var lifetimes, values [len(kinds)][]int
	for range rolls {
		item := rollItem(&dice, rollKind(&dice), terrain.Face{}, 7)
		lifetimes[item.Kind] = append(lifetimes[item.Kind], item.Expires-7)
		values[item.Kind] = append(values[item.Kind], item.Value)
	}
	for kind, want := range map[Kind]struct {
		percent         float64
		lifetime, value span
	}{
		Fruit: {80, span{600, 1800}, span{1, 5}}, Pill: {11, span{480, 1200}, span{}},
		Booster: {6, span{480, 900}, span{}}, Shield: {3, span{480, 900}, span{}},
	} {
		expect(t, kind.String()+" share", math.Round(100*float64(len(values[kind]))/rolls), want.percent)
		expect(t, kind.String()+" lifetime", spanOf(lifetimes[kind]), want.lifetime)
		expect(t, kind.String()+" value", spanOf(values[kind]), want.value)
	}
}

func TestWaitsBelowTheQuota(t *testing.T) {
	for terrain, want := range map[*terrain.Terrain]span{world("rubik"): {18, 90}, slab(t, 180): {1, 6}} {
		f := &New(1, terrain).items
		var waits []int
		for range 1000 {
			f.remove(slices.IndexFunc(f.list, func(item Item) bool { return item.Kind != Fruit || f.fruits > 1 }))
			wait := 0
			for ; len(f.list) < f.quota; wait++ {
				f.tick(0)
			}
			waits = append(waits, wait)
		}
		expect(t, "ticks until a new item", spanOf(waits), want)
	}
}

func TestAnItemVanishesOnTime(t *testing.T) {
	g := bare()
	g.put(Item{Face: g.world.Faces()[0], Kind: Pill, Expires: 25})
	g.run(24)
	expect(t, "items in its last tick", len(g.Items()), 1)
	g.Tick()
	expect(t, "items after it", len(g.Items()), 0)
}
