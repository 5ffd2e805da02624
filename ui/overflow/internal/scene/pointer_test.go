package scene

import (
	"image"
	"testing"
	"time"

	"gridcade/games"
	"gridcade/games/overflow"
	"gridcade/games/overflow/terrain"
)

// slab is a square two blocks thick.
func slab(t *testing.T, side int) *terrain.Terrain {
	return sculpt(t, side, func(p terrain.Vec) terrain.Material {
		if p.Z < 2 {
			return terrain.Plain
		}
		return terrain.Air
	})
}

func TestTheScentLeadsToTheFruitThatIsNearestToCrawlTo(t *testing.T) {
	top := func(x, y int) terrain.Face {
		return terrain.Face{Block: terrain.Vec{X: x, Y: y, Z: 1}, Normal: terrain.Up}
	}
	beneath := terrain.Face{Block: terrain.Vec{X: 10, Y: 10}, Normal: terrain.Down}
	ground, pill := slab(t, 21), overflow.Item{Face: top(11, 10), Kind: overflow.Pill}
	var s scent
	for _, c := range []struct {
		fruit []terrain.Face // the first is the one to find
		moves int
	}{
		{[]terrain.Face{beneath}, 23},
		{[]terrain.Face{top(15, 16), beneath}, 11},
		{[]terrain.Face{top(15, 16), top(10, 1)}, 11}, // a little nearer is not worth a change
		{[]terrain.Face{top(10, 4), top(15, 16)}, 6},
		{nil, 0},
	} {
		items := []overflow.Item{pill}
		for _, face := range c.fruit {
			items = append(items, overflow.Item{Face: face})
		}
		if s.follow(ground, top(10, 10), items); len(s.way) != c.moves || c.moves > 0 && s.way[c.moves-1] != c.fruit[0] {
			t.Errorf("with fruit on %v the way is %v", c.fruit, s.way)
		}
	}
}

func TestFruitBehindTerrainOrOutsideThePictureIsNotInView(t *testing.T) {
	v := playing(t)
	head := v.game.Segment(0).Face
	under := terrain.Face{Block: terrain.Vec{X: 4, Y: 4}, Normal: terrain.Down}
	outside := terrain.Face{Block: terrain.Vec{X: 4, Y: 4, Z: 30}, Normal: terrain.Up}
	for item, want := range map[overflow.Item]bool{
		{Face: head}: true, {Face: head, Kind: overflow.Pill}: false, {Face: under}: false, {Face: outside}: false,
	} {
		if v.cast.items = []overflow.Item{item}; v.seesFruit() != want {
			t.Errorf("%+v is a fruit in view: %v", item, !want)
		}
	}
}

func TestThePointerIgnoresAGlimpse(t *testing.T) {
	var p pointer
	for i, step := range []struct {
		wanted bool
		frames int
		size   float64
	}{{true, 20, 0}, {false, 1, 0}, {true, 20, 0}, {true, 30, 1}, {false, 20, 1}, {true, 1, 1}, {false, 20, 1}, {false, 30, 0}} {
		for range step.frames {
			p.fade(step.wanted, frameTime.Seconds())
		}
		if p.size != step.size {
			t.Fatalf("after step %d the size is %v", i, p.size)
		}
	}
}

// pointing plays on a cube until the pointer shows.
func pointing(t *testing.T, mode Mode) *View {
	t.Helper()
	ground, v := cube(t, 10), openView(t)
	v.Play(sketchWorld(ground), overflow.New(1, ground))
	v.SetMode(mode)
	for frames := 0; v.cast.pointer.size < 1 || v.seesFruit(); frames++ {
		if frames > 10_000 {
			t.Fatalf("the pointer never shows in mode %v", mode)
		}
		v.game.Tick()
		advance(v, frameTime)
	}
	return v
}

func TestThePointerIsDrawnInEveryModeAndThenRests(t *testing.T) {
	for _, mode := range []Mode{Free, Follow, Chase} {
		v := pointing(t, mode)
		yellow := func() (n int) {
			picture := v.Draw(400, 300)
			for i := range 400 * 300 {
				if c := picture.RGBAAt(i%400, i/400); min(c.R, c.G) > 0xC0 && c.B < 0x80 {
					n++
				}
			}
			return n
		}
		with := yellow()
		if v.cast.pointer.size = 0; with-yellow() < 50 {
			t.Errorf("mode %v: %d yellow pixels with the pointer, %d without", mode, with, yellow())
		}
		for range 2 { // the second time, all must have come to rest
			wait(v, 6*time.Second)
			v.Draw(400, 300)
		}
		if advance(v, frameTime) {
			t.Errorf("mode %v: a game that stands still is drawn again", mode)
		}
	}
}

func TestSteeringByThePointerReachesAFruit(t *testing.T) {
	for seed := range games.Seed(8) {
		for name, ground := range map[string]*terrain.Terrain{"slab": slab(t, 16), "hills": largestWorld()} {
			g, p := overflow.New(seed, ground), pointer{}
			for g.Score() == 0 && g.Ticks() < 30*games.TicksPerSecond && g.Status() == games.Playing {
				head := g.Segment(0)
				p.aim(g, faceCentre(head.Face).Along(unit(head.Normal), bodyRadius), 1)
				ahead, left := p.way.Dot(unit(head.Heading)), p.way.Dot(unit(head.Left().Heading))
				if left > max(ahead, 0) {
					g.Apply(overflow.Left)
				} else if -left > ahead {
					g.Apply(overflow.Right)
				}
				for g.Segment(0) == head && g.Status() == games.Playing {
					g.Tick()
				}
			}
			if g.Score() == 0 {
				t.Errorf("on the %s with seed %d it finds no fruit in half a minute", name, seed)
			}
		}
	}
}

func TestThePointerAllocatesNothing(t *testing.T) {
	v := pointing(t, Chase)
	p := &v.cast.pointer
	allocations := testing.AllocsPerRun(10, func() {
		p.from = terrain.Pose{} // as after a move
		advance(v, frameTime/100)
		v.stage.set(v.world, v.cast, v.rig.camera(), image.Pt(400, 300))
	})
	if allocations > 0 || p.from != v.game.Segment(0) {
		t.Errorf("%v allocations, and the scent was followed from %v", allocations, p.from)
	}
}

func BenchmarkScent(b *testing.B) {
	g := overflow.New(1, cube(b, 280))
	var s scent
	for i := 0; b.Loop(); i += 997 {
		s.follow(g.Terrain(), g.Terrain().Faces()[i%len(g.Terrain().Faces())], g.Items())
	}
}
