package overflow

import (
	"math"
	"slices"
	"testing"

	"gridcade/games"
	"gridcade/games/overflow/terrain"
	"gridcade/games/overflow/terrain/terraintest"
	"gridcade/games/overflow/worlds"
)

func world(name string) *terrain.Terrain {
	built, _ := worlds.Build(name)
	return built
}

// bare returns a game on rubik with no items but those that a test places.
func bare() *Game {
	g := New(1, world("rubik"))
	for len(g.Items()) > 0 {
		g.items.remove(0)
	}
	g.items.wait, g.items.fruits = math.MaxInt, 1
	return g
}

func (g *Game) run(ticks int) {
	for range ticks {
		g.Tick()
	}
}

// step makes one move.
func (g *Game) step() {
	for before := g.moves; g.moves == before && g.status == games.Playing; {
		g.Tick()
	}
}

// steer makes a move for each letter: l and r turn first.
func (g *Game) steer(path string) {
	for _, letter := range path {
		if turn, ok := map[rune]games.Action{'l': Left, 'r': Right}[letter]; ok {
			g.Apply(turn)
		}
		g.step()
	}
}

func (g *Game) put(item Item) { g.items.put(item, g.world.Index(item.Face)) }

// eat moves onto an item.
func (g *Game) eat(kind Kind, value int) {
	g.put(Item{Face: g.world.Crawl(g.Segment(0)).Face, Kind: kind, Value: value, Expires: math.MaxInt})
	g.step()
}

func expect[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}

func TestStart(t *testing.T) {
	g := bare()
	expect(t, "head", g.Segment(0), g.world.Start())
	expect(t, "segments", g.Segments(), 3)
	expect(t, "length", g.Length(), 3)
	expect(t, "the neck leads to", g.world.Crawl(g.Segment(1)), g.Segment(0))
	g.run(5)
	expect(t, "progress", g.Progress(), 0.5)
	g.run(4)
	expect(t, "moves after 9 ticks", g.moves, 0)
	g.run(51)
	expect(t, "moves after a second", g.moves, 6)
}

func TestAStraightRunRoundRubikReturnsAfter80Moves(t *testing.T) {
	g := bare()
	for move := 1; move <= 80; move++ {
		g.step()
		expect(t, "back at the start", g.Segment(0) == g.world.Start(), move == 80)
	}
}

func TestThreeTurnsWaitAndOneIsUsedEachMove(t *testing.T) {
	g := bare()
	for _, turn := range []games.Action{Left, Right, Right, Left} {
		g.Apply(turn)
	}
	ahead := g.Segment(0)
	for _, want := range []terrain.Pose{ahead.Left(), ahead, ahead.Right(), ahead.Right()} {
		g.step()
		expect(t, "heading", g.Segment(0).Heading, want.Heading)
	}
}

func TestFruitGrowsAFaceAMove(t *testing.T) {
	g := bare()
	var events []Event
	g.Listen(func(e Event) { events = append(events, e) })
	g.eat(Fruit, 2)
	expect(t, "score", g.Score(), 2)
	expect(t, "length", g.Length(), 5)
	for i, want := range []int{4, 5, 5} {
		g.step()
		_, tailMoved := g.Trail()
		expect(t, "segments", g.Segments(), want)
		expect(t, "the tail moved", tailMoved, i == 2)
	}
	if len(events) != 1 || events[0].Item.Value != 2 || events[0].Status != games.Playing {
		t.Errorf("events: %v", events)
	}
}

func TestPill(t *testing.T) {
	g := bare()
	g.eat(Fruit, 5)
	g.eat(Fruit, 1)
	for _, want := range []int{4, 2, 2} {
		g.eat(Pill, 0)
		expect(t, "length", g.Length(), want)
		expect(t, "segments", g.Segments(), want)
	}
	expect(t, "score", g.Score(), 6)
}

func TestBoostersStackToThreeOnTheirOwnTimers(t *testing.T) {
	g := bare()
	var taken []int
	for _, want := range []int{8, 10, 12, 12} {
		g.eat(Booster, 0)
		taken = append(taken, g.Ticks())
		expect(t, "speed", g.Speed(), want)
	}
	expect(t, "newest boost", g.BoostsLeft()[0], 900)
	before := g.moves
	g.run(60)
	expect(t, "moves in a second", g.moves-before, 12)
	for i, speeds := range [][2]int{{12, 12}, {12, 10}, {10, 8}, {8, 6}} {
		g.run(taken[i] + 899 - g.Ticks())
		expect(t, "speed in a boost's last tick", g.Speed(), speeds[0])
		g.Tick()
		expect(t, "speed after it", g.Speed(), speeds[1])
	}
}

func TestBites(t *testing.T) {
	tests := []struct {
		name  string
		fruit int
		path  string
		want  games.Status
	}{
		{"the face that the tail is leaving is free", 1, ".llllllll", games.Playing},
		{"the body is not", 2, "..lll", games.Over},
		{"nor is a tail that stays to grow", 4, "lll", games.Over},
	}
	for _, test := range tests {
		g := bare()
		g.eat(Fruit, test.fruit)
		g.steer(test.path)
		expect(t, test.name, g.Status(), test.want)
	}
}

func TestNothingChangesAfterTheEnd(t *testing.T) {
	g := bare()
	g.eat(Fruit, 5)
	var events []Event
	g.Listen(func(e Event) { events = append(events, e) })
	g.steer("lll")
	before := summary(t, g)
	g.Apply(Left)
	g.run(100)
	expect(t, "summary", summary(t, g), before)
	expect(t, "one event", slices.Equal(events, []Event{{Status: games.Over}}), true)
}

func TestShieldLastsEightSecondsFromTheLastOne(t *testing.T) {
	g := bare()
	g.eat(Fruit, 5)
	g.eat(Shield, 0)
	g.run(100)
	g.eat(Shield, 0)
	expect(t, "shield", g.ShieldLeft(), 480)
	for g.Status() == games.Playing {
		expect(t, "shielded while biting", g.ShieldLeft() > 0, true)
		g.steer("l")
	}
	expect(t, "shield at the fatal bite", g.ShieldLeft(), 0)
}

func TestALongSnakeKeepsItsShape(t *testing.T) {
	g := bare()
	g.shieldEnd = math.MaxInt
	g.eat(Fruit, 2*initialRingSize)
	g.run(30 * initialRingSize)
	expect(t, "segments", g.Segments(), 2*initialRingSize+3)
	for i := 1; i < g.Segments(); i++ {
		expect(t, "next segment", g.world.Crawl(g.Segment(i)), g.Segment(i-1))
	}
}

func TestCoveringEveryReachableFaceWins(t *testing.T) {
	small, err := terraintest.Parse("##..# ##...", "## ##")
	if err != nil {
		t.Fatal(err)
	}
	g := New(3, small)
	for tour := findTour(g); g.Status() == games.Playing && g.moves < 10_000; g.step() {
		if turn, ok := turnTowards(g, tour[g.Segment(0).Face]); ok {
			g.Apply(turn)
		}
		checkItems(t, g)
	}
	expect(t, "status", g.Status(), games.Won)
	expect(t, "segments", g.Segments(), 24)
}
