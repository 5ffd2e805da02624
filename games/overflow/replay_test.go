package overflow

import (
	"encoding/json"
	"path/filepath"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"gridcade/games"
	"gridcade/games/overflow/library"
	"gridcade/games/overflow/terrain"
	"gridcade/games/overflow/terrain/terraintest"
	"gridcade/games/overflow/vox/voxtest"
	"gridcade/games/replay"
)

func summary(t failer, g *Game) string {
	data, err := json.Marshal(g)
	if err != nil {
		t.Fatalf("%v", err)
	}
	return string(data)
}

func TestSummary(t *testing.T) {
	g := bare()
	g.eat(Fruit, 1)
	g.put(Item{Face: g.world.Faces()[0], Kind: Fruit, Value: 4})
	const want = `{"body":[{"block":[10,9,19],"normal":[0,0,1]},{"block":[9,9,19],"normal":[0,0,1]},` +
		`{"block":[8,9,19],"normal":[0,0,1]}],"heading":[1,0,0],"length":4,"moves":1,"speed":6,"invulnerable":false,` +
		`"items":[{"kind":"fruit","block":[0,0,0],"normal":[-1,0,0],"value":4}]}`
	expect(t, "summary", summary(t, g), want)
}

func TestRandomGamesKeepTheirItemsAndResume(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		world := terraintest.Random().Draw(t, "world")
		rules := Rules(nil)
		rules.New = func(seed games.Seed, _ Options) (*Game, error) { return New(seed, world), nil }
		seed := games.Seed(rapid.Uint64().Draw(t, "seed"))
		stop := rapid.IntRange(0, 1199).Draw(t, "stop")

		play := func(stop int) *Game {
			recorder, err := replay.Record(rules, seed, Options{})
			for dice, tick := (seed + 1).Dice(), 0; err == nil && tick < 1200; tick++ {
				if roll := dice.Below(40); roll < len(rules.Actions) {
					recorder.Apply(games.Action(roll))
				}
				recorder.Tick()
				if tick%10 == 9 {
					checkItems(t, recorder.Engine())
				}
				if tick == stop {
					recorder, err = replay.Resume(rules, recorder.File())
				}
			}
			if err != nil {
				t.Fatal(err)
			}
			return recorder.Engine()
		}
		if straight, resumed := summary(t, play(-1)), summary(t, play(stop)); straight != resumed {
			t.Fatalf("straight through: %s\nresumed: %s", straight, resumed)
		}
	})
}

// A failure here means that released replays no longer play as they did.
func TestRecordedGames(t *testing.T) {
	type outcome struct {
		Status               string
		Ticks, Score, Length int
	}
	for name, want := range map[string]outcome{
		"beacon":    {"over", 5440, 126, 89},
		"highlands": {"over", 5450, 117, 95},
		"rubik":     {"playing", 5410, 157, 135},
		"seasons":   {"over", 5440, 116, 104},
	} {
		file, err := replay.ReadFile(filepath.Join("testdata", name+".json"))
		if err != nil {
			t.Fatal(err)
		}
		data, err := replay.Summarize(Rules(library.New(t.TempDir())), file)
		if err != nil {
			t.Fatal(err)
		}
		var got outcome
		if err := json.Unmarshal(data, &got); err != nil {
			t.Fatal(err)
		}
		expect(t, name, got, want)
	}
}

func TestOptions(t *testing.T) {
	maps := library.New(t.TempDir())
	if _, err := maps.Add(voxtest.Write(t, t.TempDir(), "mine.vox", voxtest.Cube(3)), nil); err != nil {
		t.Fatal(err)
	}
	for options, want := range map[string]string{
		`{}`:                                 `"block":[9,9,19]`,
		`{"map":"mine"}`:                     `"block":[1,1,2]`,
		`{"pace":"normal"}`:                  `"speed":6`,
		`{"pace":"gentle"}`:                  `"speed":4`,
		`{"pace":"fast"}`:                    `pace "fast" is unknown: it must be normal or gentle`,
		`{"map":"lost"}`:                     `the map "lost" is missing`,
		`{"map":"mine","map_sha256":"00ff"}`: `the map "mine" has changed`,
	} {
		got, err := replay.Summarize(Rules(maps), replay.File{Game: ID, Options: []byte(options)})
		if err != nil {
			got = []byte(err.Error())
		}
		if !strings.Contains(string(got), want) {
			t.Errorf("%s gives %s, want %s", options, got, want)
		}
	}
}

func TestTheGentlePaceIsFourMovesASecond(t *testing.T) {
	g := bare()
	g.pace = games.Gentle
	g.run(10 * second)
	expect(t, "moves", g.moves, 40)
	g.eat(Booster, 0)
	expect(t, "boosted speed", g.Speed(), 6)
}

func TestACloneAndItsOriginalPlayOnAlikeAndApart(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		seed := games.Seed(rapid.Uint64().Draw(t, "seed"))
		play := func(g *Game, ticks int) string {
			for dice := seed.Dice(); ticks > 0; ticks-- {
				g.Tick()
				if roll := dice.Below(20); roll <= int(Right) {
					g.Apply(games.Action(roll))
				}
			}
			return summary(t, g)
		}
		original := New(seed, terraintest.Random().Draw(t, "world"))
		original.pace, original.shieldEnd = games.Gentle, 1500
		before := play(original, rapid.IntRange(0, 600).Draw(t, "ticks"))
		original.Listen(func(Event) { t.Fatal("the original's listener heard the clone") })
		got := play(original.Clone(), 1200)
		if after := summary(t, original); after != before {
			t.Fatalf("the clone changed the original from %s to %s", before, after)
		}
		original.Listen(func(Event) {})
		if want := play(original, 1200); got != want {
			t.Fatalf("clone: %s\noriginal: %s", got, want)
		}
	})
}

func TestSteadyPlayAllocatesNothing(t *testing.T) {
	g := New(1, world("highlands"))
	g.shieldEnd = replay.MaxTicks
	allocations := testing.AllocsPerRun(1, func() {
		for range 20 {
			g.Apply(Left)
			g.run(170)
		}
	})
	expect(t, "allocations", allocations, 0)
	expect(t, "still playing", g.Status(), games.Playing)
}

func BenchmarkReplayAnHour(b *testing.B) {
	const hour = 60 * 60 * second
	for name, ground := range map[string]*terrain.Terrain{"highlands": world("highlands"), "largest": slab(b, 495)} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				g := New(1, ground)
				for g.Ticks() < hour {
					g.shieldEnd = hour + second // so that it lasts the hour
					g.Apply(games.Action(g.moves / 7 % 2))
					g.run(second)
				}
			}
		})
	}
}

func BenchmarkNew(b *testing.B) {
	highlands := world("highlands")
	for b.Loop() {
		New(1, highlands)
	}
}
