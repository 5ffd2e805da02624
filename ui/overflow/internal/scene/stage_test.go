package scene

import (
	"image"
	"image/draw"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"gridcade/games"
	"gridcade/games/overflow"
	"gridcade/games/overflow/terrain"
	"gridcade/ui/render3d"
)

func TestTheSnakeGlidesAboveTheGround(t *testing.T) {
	ground, dice := largestWorld(), rand.New(rand.NewPCG(1, 1))
	var c cast
	var tube body
	for seed := range games.Seed(6) {
		g := overflow.New(seed, ground)
		c.readSolo(g, 0)
		now := &c.snakes[0].track
		for g.Status() == games.Playing && g.Ticks() < 2000 {
			head, segments := now.at(now.head).at, g.Segments()
			tail, speed := now.at(now.tail).at, float64(g.Speed())/games.TicksPerSecond
			wander(g, dice)
			c.readSolo(g, 0)
			// A move round an outer edge is the longest, at 1.72 blocks.
			if now.at(now.head).at.Sub(head).Len() > 1.75*speed {
				t.Fatalf("seed %d, tick %d: the head jumps", seed, g.Ticks())
			}
			if g.Segments() >= segments && now.at(now.tail).at.Sub(tail).Len() > 3*speed {
				t.Fatalf("seed %d, tick %d: the tail jumps", seed, g.Ticks())
			}
			tube.traceSpine(now)
			if slices.ContainsFunc(tube.spine, func(s spinePoint) bool { return clearance(ground, s.at, s.up, 0.1) < 0.1 }) {
				t.Fatalf("seed %d, tick %d: the spine is underground", seed, g.Ticks())
			}
		}
	}
}

func TestAHiddenHeadShowsItsOutline(t *testing.T) {
	v := playing(t)
	v.clock.Reduced = true
	advance(v, 0)
	v.rig.axes = render3d.Facing(vec{X: 0.2, Z: -1}, zenith)
	isWhite := func(r, g, b int) bool { return min(r, g, b) > 245 }
	middle := func() *image.RGBA {
		picture := image.NewRGBA(image.Rect(0, 0, 80, 80))
		draw.Draw(picture, picture.Rect, v.Draw(300, 300), image.Pt(110, 110), draw.Src)
		return picture
	}
	with := count(middle(), isWhite)
	v.Show(nil)
	if without := count(middle(), isWhite); with < 20 || without > 0 {
		t.Errorf("%d white pixels with the snake behind the cube, %d without", with, without)
	}
}

func TestAnOutlineDoesNotSwellAsItLeavesThePicture(t *testing.T) {
	v := playing(t)
	advance(v, 0)
	head, outlines := v.followed().headAt(), 0
	for aside := 0.0; aside < 20; aside += 0.1 {
		camera := v.rig.camera()
		camera.Axes = render3d.Facing(vec{X: 0.01, Z: -1}, zenith)
		camera.Eye = head.Along(camera.Axes.Z, 20).Along(camera.Axes.X, aside)
		var s stage
		s.set(v.world, v.cast, camera, image.Pt(900, 900))
		for _, ghost := range s.Ghosts[1:] { // after the body's
			if outlines++; ghost.Scale > 2 {
				t.Fatalf("%.1f blocks aside, the head is drawn %.1f times its size", aside, ghost.Scale)
			}
		}
	}
	if outlines == 0 {
		t.Error("the head was never hidden")
	}
}

func TestTheShieldPulsesRed(t *testing.T) {
	ground := cube(t, 12)
	v, g := openView(t), grownGame(t, ground, 8)
	v.Play(sketchWorld(ground), g)
	v.SetMode(Follow)
	wait(v, 4*time.Second)
	var violet []int
	for range 48 {
		g.Tick()
		advance(v, frameTime)
		violet = append(violet, count(v.Draw(160, 160), isViolet))
	}
	if least, most := slices.Min(violet), slices.Max(violet); least > 5 || most < 50 {
		t.Errorf("during a pulse there are from %d to %d violet pixels", least, most)
	}
}

// shown returns what is put on the stage for an item at a time.
func shown(item overflow.Item, now float64, reducedMotion bool) []render3d.Object {
	r := rig{axes: render3d.Facing(homeView, zenith), distance: 8}
	s := stage{reducedMotion: reducedMotion, cycle: now / 600, ruler: r.camera().Ruler(600, 600)}
	s.Camera = r.camera()
	s.addItem(item, now)
	return s.Objects
}

func TestItemsMoveAndBlinkUnlessMotionIsReduced(t *testing.T) {
	item := overflow.Item{Face: terrain.Face{Normal: terrain.Up}, Kind: overflow.Booster, Expires: 600}
	for _, reducedMotion := range []bool{false, true} {
		first, later := shown(item, 100, reducedMotion)[0], shown(item, 110, reducedMotion)[0]
		if (first.At == later.At) != reducedMotion || (first.Axes == later.Axes) != reducedMotion {
			t.Errorf("reduced motion %v: from %v to %v", reducedMotion, first.At, later.At)
		}
		var absent []int
		for now := range item.Expires {
			if len(shown(item, float64(now), reducedMotion)) == 0 {
				absent = append(absent, now)
			}
		}
		if (len(absent) == 0) != reducedMotion || !reducedMotion && absent[0] < item.Expires-blinkTicks {
			t.Errorf("reduced motion %v: missing at ticks %v", reducedMotion, absent)
		}
	}
}

func TestAFruitsSizeShowsItsValue(t *testing.T) {
	smaller := 0.0
	for value := 1; value <= overflow.MaxFruitValue; value++ {
		size := shown(overflow.Item{Value: value, Expires: 600}, 0, false)[0].Scale
		if size < 1.1*smaller {
			t.Errorf("a fruit of %d has radius %.2f, after %.2f", value, size, smaller)
		}
		smaller = size
	}
}

func TestModelsAreClosedAndFaceOutwards(t *testing.T) {
	for kind, model := range models {
		for _, shape := range []render3d.Shape{model().fine, model().coarse, model().tiny} {
			var area vec
			volume := 0.0
			for _, tri := range shape {
				normal := tri.B.At.Sub(tri.A.At).Cross(tri.C.At.Sub(tri.A.At))
				area, volume = area.Add(normal), volume+normal.Dot(tri.A.At)/6
				if normal.Dot(tri.A.Normal.Add(tri.B.Normal).Add(tri.C.Normal)) <= 0 {
					t.Fatalf("%v: a triangle's normals point inwards", overflow.Kind(kind))
				}
			}
			if area.Len() > 1e-6 || volume < 0.2 {
				t.Errorf("%v: an opening of %v, and a volume of %.2f", overflow.Kind(kind), area, volume)
			}
		}
	}
}

func TestTerrainCastsShadowsAndDarkensCorners(t *testing.T) {
	// A pillar on a floor. The sun is in the south-west.
	ground := sculpt(t, 9, func(p terrain.Vec) terrain.Material {
		if p.Z == 0 || p.X == 4 && p.Y == 4 {
			return terrain.Plain
		}
		return terrain.Air
	})
	light := func(x, y int, u float64) float64 {
		var m lightMap
		floor := findTile(ground, terrain.Face{Block: terrain.Vec{X: x, Y: y}, Normal: terrain.Up}, quality{rays: sunGrid})
		m.fill(terrain.Up, floor.sun, floor.walls, sunGrid)
		return m.at(u, 0.5).G
	}
	open, shadow, corner := light(1, 1, 0.5), light(7, 6, 0.2), light(3, 4, 1)
	if shadow > 0.7*open || corner > 0.7*open || light(3, 4, 0) != open {
		t.Errorf("light in the open %.2f, in the shadow %.2f, at the pillar's sunny foot %.2f", open, shadow, corner)
	}
}
