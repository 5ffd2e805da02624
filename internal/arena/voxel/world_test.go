package voxel

import (
	"encoding/json"
	"fmt"
	"hash/crc32"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"gridcade/games/overflow/terrain/terraintest"
	"gridcade/games/overflow/worlds"
	"gridcade/internal/arena"
)

func builtIn(name string) *World {
	ground, _ := worlds.Build(name)
	return NewWorld(ground)
}

func TestMovesAndTurnsAreTheSoloGames(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		w := NewWorld(terraintest.Random().Draw(t, "terrain"))
		for i, to := range w.Moves() {
			from := arena.Pose(i)
			if p := w.Pose(from); w.Pose(to) != w.terrain.Crawl(p) ||
				w.Pose(from.Turned(arena.Left)) != p.Left() || w.Pose(from.Turned(arena.Right)) != p.Right() {
				t.Fatalf("%v leads to %v", p, w.Pose(to))
			}
		}
	})
}

func checkFirstStep(t interface{ Errorf(string, ...any) }, w *World) {
	for seats := 2; seats <= 4; seats++ {
		starts, err := w.Starts(seats)
		cells := map[arena.Cell]bool{}
		for _, start := range starts {
			cells[start.Cell()], cells[w.moves[start].Cell()] = true, true
		}
		if err != nil || len(cells) != 2*seats {
			t.Errorf("%d seats on %d faces start at %v, %v", seats, w.moves.Cells(), starts, err)
		}
	}
}

func TestTinyAndOddWorldsSeatFour(t *testing.T) {
	for _, layers := range [][]string{{"## ##", "## ##"}, {"######"}, {"### #.# ###"}, {"#.#. .#.#"}, slices.Repeat([]string{"#"}, 6)} {
		ground, err := terraintest.Parse(layers...)
		if err != nil {
			t.Fatal(err)
		}
		checkFirstStep(t, NewWorld(ground))
	}
	rapid.Check(t, func(t *rapid.T) { checkFirstStep(t, NewWorld(terraintest.Random().Draw(t, "terrain"))) })
}

func TestStartsOnBuiltInWorlds(t *testing.T) {
	var all, daisyhill []arena.Pose
	for _, name := range worlds.Names() {
		w := builtIn(name)
		for seats := 2; seats <= 4; seats++ {
			starts, _ := w.Starts(seats)
			if name == "daisyhill" {
				daisyhill = append(daisyhill, starts...)
			} else {
				all = append(all, starts...)
			}
			var gaps, runs []int
			for i, start := range starts {
				_, run := w.mostOpen(start.Cell())
				runs = append(runs, run)
				gaps = append(gaps, int(w.distances(slices.Delete(slices.Clone(starts), i, i+1))[start.Cell()]))
			}
			t.Logf("%s: gaps %v, runs %v", name, gaps, runs)
			if slices.Min(gaps) < 12 || 2*slices.Max(gaps) > 3*slices.Min(gaps) || slices.Min(runs) < runway/2 {
				t.Errorf("%s: the nearest rivals are %v away, and the ground is open for %v", name, gaps, runs)
			}
		}
	}
	for frozen, starts := range map[uint32][]arena.Pose{0x78a2f7b8: all, 0xafa09997: daisyhill} {
		if got := crc32.ChecksumIEEE(fmt.Append(nil, starts)); got != frozen {
			t.Errorf("the starts have changed, to %#x, and with them every replay", got)
		}
	}
}

// Two starts are alike if every sequence of moves from one mirrors that from the other.
func TestFourStartAsEquals(t *testing.T) {
	for _, name := range []string{Defaults.Map, "rubik"} {
		w := builtIn(name)
		starts, _ := w.Starts(4)
		round := []arena.Pose{starts[0], starts[2], starts[1], starts[3], starts[0]}
		for i, start := range round[:4] {
			if turned, _ := w.quarterTurned(start); turned != round[i+1] {
				t.Errorf("%s: %v turns into %v, not the next start", name, w.Pose(start), w.Pose(turned))
			}
		}
		for from, to := range w.moves {
			turnedFrom, ok := w.quarterTurned(arena.Pose(from))
			if turnedTo, _ := w.quarterTurned(to); !ok || w.moves[turnedFrom] != turnedTo {
				t.Fatalf("%s: the move from %v has no like after a quarter turn", name, w.Pose(arena.Pose(from)))
			}
		}
	}
}

func TestFoodQuota(t *testing.T) {
	for side, want := range map[int]int{4: 4, 20: 8, 130: 300} {
		ground, _ := terraintest.Parse(strings.Repeat(strings.Repeat("#", side)+" ", side))
		if got := NewWorld(ground).FoodQuota(4); got != want {
			t.Errorf("on %d faces: %d, want %d", len(ground.Faces()), got, want)
		}
	}
}

func TestOnlyBuiltInMapsSuitTheNetwork(t *testing.T) {
	for options, want := range map[string]bool{
		`{}`: true, `{"map":"rubik"}`: true, `{"map":"castle"}`: false, `{"step":1}`: false,
		`{"map":"rubik","map_sha256":"` + strings.Repeat("0", 64) + `"}`: false,
	} {
		if err := CheckForNetwork(json.RawMessage(options)); (err == nil) != want {
			t.Errorf("%s: %v", options, err)
		}
	}
}
