package scene

import (
	"image"
	"math"
	"math/rand/v2"
	"testing"
	"time"

	"gridcade/games"
	"gridcade/games/overflow"
	"gridcade/games/overflow/terrain"
	"gridcade/games/overflow/worlds"
)

// hidden walks from the head to the eye in small steps, which is not how the
// camera itself looks.
func hidden(t *terrain.Terrain, head, eye vec) bool {
	steps := int(eye.Sub(head).Len() / 0.08)
	for i := range steps {
		p := head.Mix(eye, float64(i)/float64(steps))
		if t.Solid(terrain.Vec{X: int(math.Floor(p.X)), Y: int(math.Floor(p.Y)), Z: int(math.Floor(p.Z))}) {
			return true
		}
	}
	return false
}

// ride is what the camera did while it followed a snake.
type ride struct {
	frames, seen, cramped int
	upwards, unswapped    int // frames with the heading up the picture, and with left on its left
	askewFor, askewMost   int // frames in a row, with no turn, in which left is not on the left
	right                 terrain.Dir
	roll, swing           float64 // the most in one frame, in degrees
}

func (r *ride) record(v *View, before basis) {
	camera, head := v.rig.camera(), v.followed().headAt()
	r.frames++
	central := head.Sub(camera.Eye).Unit().Dot(camera.Axes.Z) < -math.Cos(0.4*camera.Angle)
	if central && !hidden(v.game.Terrain(), head, camera.Eye) {
		r.seen++
	}
	if v.rig.distance < 5 {
		r.cramped++
	}
	after := v.rig.axes
	r.recordHeading(camera.Axes, v.game.Segment(0))
	r.roll = max(r.roll, math.Abs(after.X.Dot(before.Y)-after.Y.Dot(before.X))/2*180/math.Pi)
	r.swing = max(r.swing, after.Z.Sub(before.Z).Len()*180/math.Pi)
}

// followRandomGames plays for so long, starting again after each bite.
func followRandomGames(t *testing.T, mode Mode, ground *terrain.Terrain, length time.Duration) (r ride) {
	v, w, dice := openView(t), sketchWorld(ground), rand.New(rand.NewPCG(1, 2))
	v.SetMode(mode)
	for seed := games.Seed(0); r.frames < int(length/frameTime); seed++ {
		g := overflow.New(seed, ground)
		v.Play(w, g)
		wait(v, 2*time.Second)
		for g.Status() == games.Playing && r.frames < int(length/frameTime) {
			before := v.rig.axes
			wander(g, dice)
			advance(v, frameTime)
			r.record(v, before)
		}
	}
	return r
}

func (r ride) check(t *testing.T, leastSeen, mostCramped float64) {
	t.Helper()
	seen, cramped := float64(r.seen)/float64(r.frames), float64(r.cramped)/float64(r.frames)
	t.Logf("head seen in %.1f%% of frames, from under 5 blocks in %.1f%%; roll %.2f°, swing %.2f° a frame at most",
		100*seen, 100*cramped, r.roll, r.swing)
	if seen < leastSeen {
		t.Error("the head is hidden too often")
	}
	if cramped > mostCramped {
		t.Error("the camera is too often too close to play by")
	}
	if r.roll > 1 || r.swing > 4.5 {
		t.Error("the camera jerks")
	}
}

func TestFollowKeepsTheHeadInSightOnEveryWorld(t *testing.T) {
	for _, name := range worlds.Names() {
		t.Run(name, func(t *testing.T) {
			ground, _ := worlds.Build(name)
			followRandomGames(t, Follow, ground, 5*time.Minute).check(t, 0.95, 0.02)
		})
	}
}

// warren is a cube riddled with tunnels two blocks wide.
func warren(t *testing.T) *terrain.Terrain {
	bore := func(a, b int) bool { return a%6/2 == 1 && b%6/2 == 1 }
	return sculpt(t, 18, func(p terrain.Vec) terrain.Material {
		if bore(p.X, p.Z) || bore(p.Y, p.Z) {
			return terrain.Air
		}
		return terrain.Stone
	})
}

func TestFollowEntersNarrowTunnels(t *testing.T) {
	followRandomGames(t, Follow, warren(t), 3*time.Minute).check(t, 0.9, 0.15)
}

func TestFollowComesToRestSoonAfterAPause(t *testing.T) {
	ground, dice := largestWorld(), rand.New(rand.NewPCG(3, 3))
	v, w := openView(t), sketchWorld(ground)
	v.SetMode(Follow)
	for seed := range games.Seed(20) {
		v.Play(w, overflow.New(seed, ground))
		for range 400 {
			wander(v.game, dice)
			advance(v, frameTime)
		}
		redraws(v, 4*time.Second)
		if n := redraws(v, 3*time.Second); n > 1 {
			t.Errorf("seed %d: %d more pictures are drawn", seed, n)
		}
	}
}

func TestTheCameraTurnsToASnakeWhereverItIs(t *testing.T) {
	for _, name := range worlds.Names() {
		ground, _ := worlds.Build(name)
		v, w, dice := openView(t), sketchWorld(ground), rand.New(rand.NewPCG(1, 2))
		tries, missed := 0, 0
		for seed := range games.Seed(40) {
			g := overflow.New(seed, ground)
			for range 30 * seed {
				wander(g, dice)
			}
			v.Play(w, g)
			wait(v, 3*time.Second)
			head := overFace(g.Segment(0).Face).at
			if inSight(ground, head, w.centre.Along(v.orbit.swingTo, v.rig.distance)) { // not so in a tunnel
				if tries++; hidden(ground, head, v.rig.eye()) {
					missed++
				}
			}
		}
		if tries < 30 || missed > 0 {
			t.Errorf("%s: of 40 heads %d can be seen from outside, and %d of those are not", name, tries, missed)
		}
	}
}

func TestAHeadIsPointedOutOnlyWhenHardToFind(t *testing.T) {
	ground, _ := worlds.Build("beacon")
	v := openView(t)
	v.Play(sketchWorld(ground), overflow.New(1, ground))
	large, small := image.Pt(1600, 1200), image.Pt(200, 150)
	if _, _, lost := v.LostHead(large); !lost {
		t.Error("it is not pointed out while the camera turns to it")
	}
	wait(v, 3*time.Second)
	if _, _, lost := v.LostHead(large); lost {
		t.Error("it is pointed out in plain view")
	}
	if x, y, lost := v.LostHead(small); !lost || x < 50 || x > 150 || y < 0 || y > 75 {
		t.Errorf("tiny on the top of the world it is at %.0f, %.0f and pointed out: %v", x, y, lost)
	}
	v.SetMode(Follow)
	if _, _, lost := v.LostHead(small); lost {
		t.Error("it is pointed out while the camera follows it")
	}
}
