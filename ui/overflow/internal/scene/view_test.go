package scene

import (
	"image"
	"math"
	"math/rand/v2"
	"runtime"
	"slices"
	"testing"
	"time"
	"weak"

	"go.uber.org/goleak"

	"gridcade/games"
	"gridcade/games/overflow"
	"gridcade/games/overflow/terrain"
	"gridcade/games/overflow/worlds"
	"gridcade/ui/internal/motion"
	"gridcade/ui/render3d"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

// playing returns a view of a new game on a cube, with the camera at rest.
func playing(t *testing.T) *View {
	ground := cube(t, 8)
	v := openView(t)
	v.Play(sketchWorld(ground), overflow.New(1, ground))
	wait(v, 6*time.Second)
	return v
}

// redraws runs a view as a screen would, and counts the pictures drawn.
func redraws(v *View, d time.Duration) (n int) {
	for range d / frameTime {
		if advance(v, frameTime) {
			v.Draw(32, 24)
			n++
		}
	}
	return n
}

func TestEachChangeIsDrawnAndThenThePictureRests(t *testing.T) {
	for name, change := range map[string]func(v *View){
		"a tick":         func(v *View) { v.game.Tick() },
		"part of a tick": func(v *View) { v.SetFraction(0.5) },
		"a flick":        func(v *View) { v.Drag(30, 20); advance(v, frameTime); v.Release() },
		"a zoom":         func(v *View) { v.Zoom(1) },
		"following":      func(v *View) { v.SetMode(Follow) },
		"chasing":        func(v *View) { v.SetMode(Chase) },
		"a pop":          func(v *View) { v.Pop(v.game.Items()[0]) },
		"reduced motion": func(v *View) { v.clock.Reduced = true },
		"a seek":         func(v *View) { v.Show(overflow.New(2, v.game.Terrain())) },
		"no world":       func(v *View) { v.Browse(nil) },
	} {
		v := playing(t)
		redraws(v, time.Second)
		if change(v); redraws(v, 12*time.Second) == 0 {
			t.Errorf("%s is not drawn", name)
		}
		if n := redraws(v, 5*time.Second); n > 0 {
			t.Errorf("long after %s, %d more pictures are drawn", name, n)
		}
	}
}

func TestTheChooserTurnsUnlessMotionIsReduced(t *testing.T) {
	v := openView(t)
	v.Browse(sketchWorld(cube(t, 4)))
	if n := redraws(v, time.Second); n != 60 {
		t.Errorf("%d pictures in a second", n)
	}
	if v.clock.Reduced = true; redraws(v, time.Second) != 1 {
		t.Error("it turns with motion reduced")
	}
}

func TestSlowFramesAreSmallerAndAStillOneIsSharp(t *testing.T) {
	v, slow := playing(t), costing(4, 60)
	width := 100
	for range 200 {
		v.Drag(1, 0)
		advance(v, slow(float64(width)/100))
		width = v.Draw(100, 50).Rect.Dx()
	}
	if width > 60 {
		t.Fatalf("slow pictures are %d wide", width)
	}
	for range 30 {
		if advance(v, frameTime) {
			width = v.Draw(100, 50).Rect.Dx()
		}
	}
	if width != 100 {
		t.Errorf("the still picture is %d wide", width)
	}
}

func TestANewSizeStartsSharp(t *testing.T) {
	v := playing(t)
	v.Draw(200, 100)
	v.governor.run(costing(4, 60), time.Minute)
	v.Drag(1, 0)
	advance(v, frameTime)
	if width := v.Draw(100, 50).Rect.Dx(); width != 100 {
		t.Errorf("the picture is %d wide", width)
	}
}

func TestDraggingGoesOverThePolesAndCoasts(t *testing.T) {
	v := playing(t)
	start, upsideDown := v.rig.eye(), false
	for range 100 {
		v.Drag(0, 2*math.Pi/dragRadians/100)
		advance(v, frameTime)
		upsideDown = upsideDown || v.rig.axes.Y.Z < -0.99
	}
	if off := v.rig.eye().Sub(start).Len(); !upsideDown || off > 0.2 {
		t.Errorf("after a full turn the eye is %.2f from its start; upside down on the way: %v", off, upsideDown)
	}
	v.Release()
	if wait(v, time.Second); v.rig.eye().Sub(start).Len() < 5 {
		t.Error("the camera does not coast")
	}
}

func TestFollowingIgnoresTheMouse(t *testing.T) {
	v, untouched := playing(t), playing(t)
	for _, view := range []*View{v, untouched} {
		view.SetMode(Follow)
	}
	v.Drag(200, 50)
	for _, view := range []*View{v, untouched} {
		wait(view, time.Second)
		view.SetMode(Free)
		wait(view, time.Second)
	}
	if v.rig != untouched.rig {
		t.Error("the drag moved the camera")
	}
}

func TestZoomHasLimits(t *testing.T) {
	v := playing(t)
	v.Zoom(1e6)
	if wait(v, 2*time.Second); v.rig.distance < v.world.radius {
		t.Errorf("the camera gets within %.1f of the centre", v.rig.distance)
	}
	v.Zoom(-1e6)
	if wait(v, 2*time.Second); v.rig.distance > 2*v.world.fittingDistance() || v.rig.distance < v.world.fittingDistance() {
		t.Errorf("the camera goes %.1f away", v.rig.distance)
	}
}

func TestTheCountdownTurnsToTheSnake(t *testing.T) {
	for _, name := range worlds.Names() {
		ground, _ := worlds.Build(name)
		v, w, g := openView(t), sketchWorld(ground), overflow.New(1, ground)
		v.Browse(w)
		v.Drag(300, -350) // to the underside, and upside down
		advance(v, frameTime)
		v.Release()
		v.Play(w, g)
		wait(v, 2*time.Second)
		if hidden(ground, v.followed().headAt(), v.rig.eye()) || v.rig.axes.Y.Z < 0 || math.Abs(v.rig.axes.X.Z) > 0.01 {
			t.Errorf("%s: the head is hidden, or the camera is not upright: %+v", name, v.rig.axes)
		}
	}
}

func TestAContinuedGameIsTurnedToAsWell(t *testing.T) {
	ground, dice := largestWorld(), rand.New(rand.NewPCG(1, 1))
	v, w, missed := openView(t), sketchWorld(ground), 0
	for seed := range games.Seed(100) {
		g := overflow.New(seed, ground)
		for range 600 {
			wander(g, dice)
		}
		v.Play(w, g)
		if wait(v, 3*time.Second); hidden(ground, overFace(g.Segment(0).Face).at, v.rig.eye()) {
			missed++
		}
	}
	// Deep in a tunnel, no side has a view.
	if missed > 4 {
		t.Errorf("the head is hidden in %d games of 100", missed)
	}
}

func TestPlayAllocatesNothing(t *testing.T) {
	ground := largestWorld()
	v, dice := openView(t), rand.New(rand.NewPCG(1, 1))
	v.Play(sketchWorld(ground), grownGame(t, ground, 30))
	v.SetMode(Chase)
	frame := func() {
		wander(v.game, dice)
		nextFrame(v, 320, 180)
	}
	// Buffers do grow now and then, as more comes into view; this counts what every frame does.
	if n := testing.AllocsPerRun(60, frame); n != 0 {
		t.Errorf("%v allocations a frame", n)
	}
}

func TestTheCameraMayBeInsideTheTerrain(t *testing.T) {
	ground := sculpt(t, 90, func(p terrain.Vec) terrain.Material {
		if p.Z < 12 && p.Y < 12 {
			return terrain.Stone
		}
		return terrain.Air
	})
	v := openView(t)
	v.Browse(sketchWorld(ground))
	v.rig.axes = basis{X: vec{Y: 1}, Y: zenith, Z: vec{X: 1}}
	v.Zoom(100)
	v.clock.Reduced = true
	wait(v, 2*time.Second)
	if eye := v.rig.eye(); clearance(ground, eye, zenith, 1) != 0 {
		t.Fatalf("the eye at %v is in the open", eye)
	}
	if !v.Draw(64, 48).Opaque() {
		t.Error("the picture has holes")
	}
}

func TestStillShowsTheSnake(t *testing.T) {
	picture := Still(overflow.New(1, cube(t, 8)), 320, 200)
	if picture.Rect != image.Rect(0, 0, 320, 200) || count(picture, isViolet) < 50 {
		t.Errorf("a picture of %v has %d pixels of snake", picture.Rect, count(picture, isViolet))
	}
}

func count(picture *image.RGBA, is func(r, g, b int) bool) (n int) {
	for p := range slices.Chunk(picture.Pix, 4) {
		if is(int(p[0]), int(p[1]), int(p[2])) {
			n++
		}
	}
	return n
}

func isViolet(r, g, b int) bool { return r > g+30 && b > r+30 }

func TestEffectsGoByTheClock(t *testing.T) {
	v := playing(t)
	v.Pop(v.game.Items()[0])
	v.clock.Advance(motion.Brief / 2)
	if v.Advance(0); len(v.stage.pops) != 1 || v.stage.pops[0].progress != 0.5 {
		t.Errorf("half way through, the pops are %+v", v.stage.pops)
	}

	// Eight ticks in a frame are a fast replay, and a wait is a pause.
	cycleAfter := func(ticks int) float64 {
		for range ticks {
			v.game.Tick()
		}
		advance(v, cycleLength/4)
		return v.stage.cycle
	}
	if got := []float64{cycleAfter(1), cycleAfter(8), cycleAfter(0), cycleAfter(1)}; !slices.Equal(got, []float64{0, 0.25, 0.25, 0.5}) {
		t.Errorf("the cycle goes %v", got)
	}

	v.clock.Reduced = true
	v.Pop(v.game.Items()[0])
	if v.Advance(0); len(v.stage.pops) != 0 {
		t.Error("an item pops with motion reduced")
	}
}

func TestAClosedViewKeepsItsCameraButNoPicture(t *testing.T) {
	v := playing(t)
	picture, game, rig := weak.Make(&v.Draw(64, 48).Pix[0]), weak.Make(v.game), v.rig
	v.Close()
	if runtime.GC(); picture.Value() != nil || game.Value() != nil {
		t.Error("the picture or the game is kept")
	}
	if v.rig != rig || !v.Draw(64, 48).Opaque() {
		t.Error("the view does not go on where it was")
	}
}

func TestBrowsingTurnsAWorldUprightAgain(t *testing.T) {
	for name, axes := range map[string]basis{
		"from below":  render3d.Facing(vec{X: 0.2, Z: -1}, zenith),
		"upside down": render3d.Facing(homeView, zenith.Scale(-1)),
		"on its side": render3d.Facing(homeView, vec{X: 1, Y: 0.7}),
	} {
		v := playing(t)
		v.rig.axes = axes
		v.Browse(v.world)
		if wait(v, 4*time.Second); v.rig.axes.Y.Z < 0.8 || v.rig.axes.Z.Z < 0.3 {
			t.Errorf("%s: the camera's axes are %+v", name, v.rig.axes)
		}
	}
}
