package terrain_test

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"gridcade/games/overflow/terrain"
	"gridcade/games/overflow/terrain/terraintest"
)

const (
	east, west, north, south = terrain.East, terrain.West, terrain.North, terrain.South
	up, down                 = terrain.Up, terrain.Down
)

func parse(t *testing.T, layers ...string) *terrain.Terrain {
	t.Helper()
	world, err := terraintest.Parse(layers...)
	if err != nil {
		t.Fatal(err)
	}
	return world
}

func pose(x, y, z int, normal, heading terrain.Dir) terrain.Pose {
	return terrain.Pose{Face: terrain.Face{Block: terrain.Vec{X: x, Y: y, Z: z}, Normal: normal}, Heading: heading}
}

func TestTurns(t *testing.T) {
	for normal := range terrain.Dirs {
		for heading := range terrain.Dirs {
			if normal.Axis() == heading.Axis() {
				continue
			}
			n, d, p := normal.Vec(), heading.Vec(), pose(0, 0, 0, normal, heading)
			left := terrain.Vec{X: n.Y*d.Z - n.Z*d.Y, Y: n.Z*d.X - n.X*d.Z, Z: n.X*d.Y - n.Y*d.X}
			if p.Left().Heading.Vec() != left || p.Right().Heading.Vec() != left.Scale(-1) {
				t.Errorf("on %v heading %v: left is %v and right %v", n, d, p.Left().Heading.Vec(), p.Right().Heading.Vec())
			}
		}
	}
}

func TestCrawl(t *testing.T) {
	world := parse(t, "#####", "#~##.", "...#.", "....#")
	tests := []struct {
		name     string
		from, to terrain.Pose
	}{
		{"straight on", pose(0, 0, 0, down, east), pose(1, 0, 0, down, east)},
		{"up a wall", pose(2, 0, 1, up, east), pose(3, 0, 2, west, up)},
		{"round an edge", pose(0, 0, 1, up, west), pose(0, 0, 1, west, down)},
		{"underneath", pose(0, 0, 0, south, down), pose(0, 0, 0, down, north)},
		{"down a shore", pose(0, 0, 1, up, east), pose(0, 0, 1, east, down)},
		{"onto the bed", pose(0, 0, 1, east, down), pose(1, 0, 0, up, east)},
		{"to a block that shares only an edge", pose(3, 0, 2, up, east), pose(4, 0, 3, west, up)},
	}
	for _, test := range tests {
		if got := world.Crawl(test.from); got != test.to {
			t.Errorf("%s: got %v, want %v", test.name, got, test.to)
		}
	}
}

func TestFigures(t *testing.T) {
	world := parse(t, "", "... .## .##", "... .## .##", "... .~. ...")
	if got, want := world.Size(), (terrain.Vec{X: 2, Y: 2, Z: 3}); got != want {
		t.Errorf("size is %v, want %v", got, want)
	}
	if world.Blocks() != 8 || len(world.Faces()) != 24 || len(world.WaterFaces()) != 5 {
		t.Errorf("%d blocks, %d faces, %d of water; want 8, 24, 5", world.Blocks(), len(world.Faces()), len(world.WaterFaces()))
	}
	if world.At(terrain.Vec{Z: 2}).Material != terrain.Water || world.At(terrain.Vec{X: -1}).Material != terrain.Air {
		t.Error("the blocks were not moved to the origin")
	}
}

func TestStartIsOnTheLargestOpenSurface(t *testing.T) {
	world := parse(t, "###.. ###.. ###..", "###.. ###.. ###..", "", "....#")
	if got := world.Start().Face; got != pose(2, 1, 1, up, east).Face || len(world.Reachable()) != 42 {
		t.Errorf("starts at %v with %d faces", got, len(world.Reachable()))
	}
}

func TestAMoveLandsOnAFaceAndCanBeRetraced(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		world := terraintest.Random().Draw(t, "world")
		for _, face := range world.Faces() {
			from := terrain.Pose{Face: face, Heading: (face.Normal + 2) % terrain.Dirs}
			for range 4 {
				to := world.Crawl(from)
				if !world.Solid(to.Block) || world.Solid(to.Block.Step(to.Normal)) || world.Faces()[world.Index(to.Face)] != to.Face {
					t.Fatalf("%v leads to %v, which is not an exposed face", from, to)
				}
				if back := world.Crawl(to.Reversed()); back != from.Reversed() {
					t.Fatalf("%v leads to %v, but the way back to %v", from, to, back)
				}
				from = from.Left()
			}
		}
	})
}

func TestReachableIsWhatCrawlingFinds(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		world := terraintest.Random().Draw(t, "world")
		start := world.Start()
		for above := start.Block.Step(up); above.Z < world.Size().Z; above.Z++ {
			if world.Solid(above) || start.Normal != up {
				t.Fatalf("the start %v does not see the sky", start)
			}
		}
		var found []int32
		seen := map[terrain.Pose]bool{}
		for queue := []terrain.Pose{start}; len(queue) > 0; queue = queue[1:] {
			if p := queue[0]; !seen[p] {
				seen[p] = true
				found = append(found, int32(world.Index(p.Face)))
				queue = append(queue, world.Crawl(p), p.Left())
			}
		}
		slices.Sort(found)
		if found = slices.Compact(found); !slices.Equal(found, world.Reachable()) {
			t.Fatalf("crawling finds %v, not %v", found, world.Reachable())
		}
	})
}
