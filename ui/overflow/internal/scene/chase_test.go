package scene

import (
	"image"
	"math"
	"testing"
	"time"

	"gridcade/games"
	"gridcade/games/overflow"
	"gridcade/games/overflow/library"
	"gridcade/games/overflow/terrain"
	"gridcade/games/overflow/worlds"
	"gridcade/games/replay"
)

func (r *ride) recordHeading(camera basis, pose terrain.Pose) {
	right := pose.Right().Heading
	if r.askewFor++; right != r.right || unit(right).Dot(camera.X) > math.Cos(math.Pi/4) {
		r.askewFor = 0
	}
	r.right, r.askewMost = right, max(r.askewMost, r.askewFor)
	if unit(right).Dot(camera.X) > -0.1 {
		r.unswapped++
	}
	if unit(pose.Heading).Dot(camera.Y) > -0.1 {
		r.upwards++
	}
}

func (r ride) checkChase(t *testing.T, leastSeen float64) {
	t.Helper()
	share := func(frames int) float64 { return float64(frames) / float64(r.frames) }
	t.Logf("of %d frames: head seen %.1f%%, cramped %.1f%%, heading not down %.1f%%, sides not swapped %.1f%%; askew for %d frames, roll %.1f°, swing %.1f° at most",
		r.frames, 100*share(r.seen), 100*share(r.cramped), 100*share(r.upwards), 100*share(r.unswapped), r.askewMost, r.roll, r.swing)
	if share(r.seen) < leastSeen {
		t.Error("the head is hidden too often")
	}
	if share(r.upwards) < 0.9 || share(r.unswapped) < 0.97 {
		t.Error("the snake too often heads down the picture")
	}
	if r.askewMost > 30 {
		t.Error("the camera takes over half a second to get behind a turn")
	}
	if max(r.roll, r.swing) > chaseFastest*frameTime.Seconds()*180/math.Pi {
		t.Error("the camera jumps")
	}
}

func TestChasingRandomGamesOnEveryWorld(t *testing.T) {
	for _, name := range worlds.Names() {
		t.Run(name, func(t *testing.T) {
			ground, _ := worlds.Build(name)
			followRandomGames(t, Chase, ground, 5*time.Minute).checkChase(t, 0.93)
		})
	}
	t.Run("tunnels", func(t *testing.T) { followRandomGames(t, Chase, warren(t), 3*time.Minute).checkChase(t, 0.85) })
}

func TestChasingRecordedGames(t *testing.T) {
	for _, name := range []string{"rubik", "beacon", "seasons", "highlands"} {
		t.Run(name, func(t *testing.T) {
			file, err := replay.ReadFile("../../../../games/overflow/testdata/" + name + ".json")
			if err != nil {
				t.Fatal(err)
			}
			player, err := replay.NewPlayer(overflow.Rules(library.New(t.TempDir())), file)
			if err != nil {
				t.Fatal(err)
			}
			v, r := openView(t), ride{}
			v.SetMode(Chase)
			v.Play(sketchWorld(player.Engine().Terrain()), player.Engine())
			for wait(v, 2*time.Second); !player.Ended(); {
				before := v.rig.axes
				player.RunTo(player.Ticks() + 1)
				advance(v, frameTime)
				r.record(v, before)
			}
			r.checkChase(t, 0.93)
		})
	}
}

func TestOnOpenGroundTheChaseIsFromBehindAndAbove(t *testing.T) {
	ground := cube(t, 40)
	v, g := openView(t), overflow.New(1, ground)
	v.SetMode(Chase)
	v.Play(sketchWorld(ground), g)
	wait(v, 1800*time.Millisecond) // the countdown
	for _, turn := range []games.Action{overflow.Left, overflow.Right, overflow.Right, overflow.Left} {
		pose, back := g.Segment(0), v.rig.eye().Sub(v.followed().headAt()).Unit()
		x, y := v.HeadPlace(image.Pt(100, 100))
		if unit(pose.Right().Heading).Dot(v.rig.axes.X) < 0.99 || back.Dot(unit(pose.Heading)) > -0.4 || back.Z < 0.6 ||
			math.Abs(x-50) > 5 || y < 50 || y > 75 {
			t.Fatalf("heading %v, the camera is towards %.2f and has the head at %.0f, %.0f", pose.Heading, back, x, y)
		}
		g.Apply(turn)
		for range 50 {
			g.Tick()
			advance(v, frameTime)
		}
	}
}

func TestACameraThatIsSetFreeLeavesTheHeadInSight(t *testing.T) {
	for _, name := range []string{"daisyhill", "fourcourt", "rubik"} {
		ground, _ := worlds.Build(name)
		world, seen := sketchWorld(ground), 0
		const tries = 40
		for try := range tries {
			v, g := openView(t), overflow.New(1, ground)
			run := func(ticks int) {
				for range ticks {
					g.Tick()
					advance(v, frameTime)
				}
			}
			v.Play(world, g)
			v.SetMode(Chase)
			run(60 + 17*try)
			v.SetMode(Free)
			run(swingSeconds * games.TicksPerSecond)
			if inSight(ground, v.followed().headAt(), v.rig.eye()) {
				seen++
			}
		}
		if seen < tries*9/10 { // it may just have gone round an edge
			t.Errorf("%s: the head is in sight in %d of %d games", name, seen, tries)
		}
	}
}
